format: 1
title: The Haunted Haberdashery
game: game-of-hats
