# Names for pre-made characters. Any given name may meet any family name.
given: [
  Ada, Agnes, Alba, Amara, Anouk, Ansel, Arlo, Asha, Augie, Barnaby, Beatrix, Bram, Calla,
  Casimir, Cleo, Cosmo, Dara, Delphine, Desmond, Dot, Edie, Elio, Emeka, Esme, Ezra, Farah,
  Felix, Fern, Florian, Freya, Gideon, Greta, Gus, Hana, Hector, Hollis, Ida, Idris, Imani,
  Ines, Ivo, Jasper, Juno, Kasia, Keiko, Kit, Lazlo, Leona, Linus, Lotte, Mabel, Magnus,
  Marisol, Milo, Mina, Nadia, Nell, Nico, Noor, Olive, Omar, Orla, Otis, Paloma, Percy, Pia,
  Priya, Quincy, Rafa, Remy, Rosalind, Rufus, Sadie, Sanjay, Sunniva, Tamsin, Teo, Thea, Tobias,
  Uma, Vera, Wendell, Willa, Xavi, Yara, Yusuf, Zadie, Zeb]
family: [
  Abara, Ainsley, Alcott, Applewhite, Baptiste, Bellweather, Birdsall, Blackwood, Bramble,
  Brightwater, Calloway, Castellan, Chaudhry, Cobb, Crumb, Dalloway, Delacroix, Dimmock,
  Drummond, Eastwick, Fairweather, Farthing, Featherstone, Finch, Flint, Galloway, Garland,
  Goodfellow, Greaves, Haddad, Halloran, Hartigan, Hawthorne, Ibarra, Inkster, Ishikawa, Jessop,
  Jolliffe, Kapoor, Kettle, Kowalczyk, Larkin, Lindqvist, Lockhart, Loveday, Marchetti, Mbeki,
  Merriweather, Moreau, Nakamura, Nettles, Novak, Oakes, Obuya, Okonkwo, Ortega, Pennyworth,
  Petrakis, Pickering, Plum, Quill, Quintero, Rasmussen, Ravenscroft, Reyes, Rook, Sandoval,
  Sato, Sparrow, Stirling, Tanaka, Thistlewood, Tran, Trotter, Underhill, Upjohn, Valdez, Vance,
  Varga, Wainwright, Whitlock, Winterbottom, Wren, Xiang, Yarrow, Yilmaz, Zamora, Zielinski]
