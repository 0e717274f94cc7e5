"""The taught games card by card, and the guides, lessons and practice on top. No I/O."""
