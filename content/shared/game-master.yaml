# The words by which a page marks text as the game master's, in English, French, German, Spanish,
# Italian and Portuguese. Capitals don't matter, a full stop may be left out, and a space may be a
# hyphen or nothing.

names: [
  G.M., D.M., game master, dungeon master,
  MJ, maître du jeu, maître de jeu, maitre du jeu, maîtresse du jeu, meneur de jeu, maître du donjon,
  SL, Spielleiter, Spielleiterin, Spielleitung,
  director de juego, directora de juego, director del juego, amo del calabozo,
  maestro di gioco, direttore di gioco,
  mestre do jogo, mestre de jogo,
]
# Someone in the story may be called these too, so "The Milliner's Shop" is public.
also_characters: [
  Milliner, referee, Meister, máster, el master, il master, del master, al master,
  narrador, narratore, mestre,
]
# Those of the names above whose tags also pair among themselves, as if there were no others.
english: [G.M., D.M., game master, dungeon master, Milliner, referee]

# Beside a name, these say that the text is private.
private: [
  only, eyes, note, notes, secret, secrets, info,
  seulement, uniquement, réservé,
  nur, Notiz, Notizen, Hinweis, Hinweise, Geheimnis, Geheimnisse, Wissen,
  solo, sólo, nota, notas, secreto, secretos,
  appunti, segreto, segreti,
  só, apenas, somente, segredo, segredos,
]
for: [for, pour, au, für, para, per, ao]
of: [du, des, del, do]
the: [the, le, la, den, die, der, el, il, o]
