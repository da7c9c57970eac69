"""The Game of Hats, by Brandon Schmelz."""

RANKED_LISTS = ("hats", "traits")
NAME_LISTS = (*RANKED_LISTS, "aliases", "allow", "brings", "extras", "shared_with")
