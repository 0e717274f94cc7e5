"""Backups, spreadsheets and paper results, on their way in and out. No I/O."""
