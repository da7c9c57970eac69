format: 1
title: The Toll Under the Hill
game: hat-bowler
