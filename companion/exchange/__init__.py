"""Backups, links, spreadsheets and results, on their way in and out. No I/O."""
