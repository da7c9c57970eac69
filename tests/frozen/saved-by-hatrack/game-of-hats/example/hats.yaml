- name: Beekeeper's Veil
  aliases: [Bee Hat]
  powers: Commands swarms; immune to stings and to hurry
  art: art/veil.svg
  drawbacks:
    - Hums while thinking
    - Moves slowly, as if through honey
    - Gives directions as a little dance
    - Tells the bees all the news before anyone else
    - Asks to speak to the queen
