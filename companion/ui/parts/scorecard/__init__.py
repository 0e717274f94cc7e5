"""A game's rounds in rows and columns, and correcting them."""
