"""`python -m hatrack`."""

from hatrack.cli import main

if __name__ == "__main__":
    main()
