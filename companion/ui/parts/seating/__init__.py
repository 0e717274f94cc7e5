"""The dialogs that change who sits at a table."""
