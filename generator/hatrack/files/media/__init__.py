"""A campaign's pictures, fonts and stylesheet, made safe to print and publish."""
