"""What players send back to the GM, and what a game must supply to read it."""
