"""Changes at the table between rounds."""
