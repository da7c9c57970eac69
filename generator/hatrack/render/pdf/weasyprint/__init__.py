"""The WeasyPrint printer. Nothing outside this package imports WeasyPrint."""
