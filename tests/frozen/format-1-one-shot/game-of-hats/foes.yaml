- name: The Toll Keeper
  traits: Iron Ledger 4, Long Arm 2
