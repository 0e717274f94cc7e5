"""The nights and their games, and the games that don't count."""
