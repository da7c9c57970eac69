"""Changes to a campaign's own files, worked out in full before anything is written."""
