"""Buttons, fields, labels, dialogs and lists. They know no game and no keeper."""
