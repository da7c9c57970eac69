"""What `hatrack import` would write: files for new characters, and log entries for known ones."""
