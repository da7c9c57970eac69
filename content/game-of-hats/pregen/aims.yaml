Watch one sunrise all the way through.: watch one sunrise all the way through
Wants to be given a present, just once, by someone who guessed right.: be given one present by someone who guessed right
Be taken seriously, once, when it matters.: be taken seriously
Learn what the crew dug up before the site was sealed.: learn what the crew dug up
Find a nemesis worthy of the costume.: find a nemesis worthy of the costume
