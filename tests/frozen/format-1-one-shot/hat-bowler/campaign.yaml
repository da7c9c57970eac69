game: hat-bowler
rules:
  task_level: 3
  evade_cost: 2
  hits_to_lose: 5
  conflict_xp: 2
  improvement: 2
  weapon_die: 12
