"""What the pages, the cards and the terminal say about a sheet."""
