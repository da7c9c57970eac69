"""The printer that uses an installed Edge, Chrome or Chromium, for machines without Pango."""
