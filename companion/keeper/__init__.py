"""What screens and commands call: queries, and writes that check, save, then notify."""
