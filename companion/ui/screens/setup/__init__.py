"""Setting up: who plays, who deals first, and the options."""
