game: hat-bowler
name: Amara Finch
concept: Penniless aristocrat from the last farm before the ice, with singed eyebrows
story: Needs one famous deed to be let back in by the front door. Is under the same curse as Dara Ortega.
hp: 5
ac: 3
xp: 0
scores:
  Acumen: 2
  Stunt: 1
  Trick: 0
traits:
  - attribute: Intelligence
    modifier: 2
    adjectives:
      - Spots the Flaw!
  - ability: Firebrand
  - ability: Tumble
  - ability: Well Read
  - aspect: Disgraced Noble
