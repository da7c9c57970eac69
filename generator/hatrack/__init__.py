"""Rules-checked printouts for two games about hats. Every module is internal."""

__version__ = "1.0.0"
