"""The Game of Hats, by Brandon Schmelz."""
