# A veteran is typed in as they stand, with the points that got them there.
name: Barnaby Quill
player: Priya
concept: Retired harbour pilot who has worn one hat too long
motivation: Take the Captain's Hat off for a whole afternoon.
hooks:
  - Bought his first hat here in 1961, and still has the receipt.
awesome: Once parked a ferry in a multi-storey.
secret: The Captain's Hat has begun signing his letters.
earned: 38
unspent: 2
extras: [Strong Will]
hats:
  - name: Captain's Hat
    rank: 5
    marks: 1
    extras: [Second Chance]
    drawbacks:
      - Begins with “This is your captain speaking”
      - Must be the last to leave any room
  - name: Pirate Hat
    rank: 4
    drawbacks:
      - Consults an invisible parrot
  - name: Beanie
    rank: 3
  - name: Santa Hat
    rank: 2
