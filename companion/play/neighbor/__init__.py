"""Screw your neighbor: one card each, one chance to swap it, and the lowest loses."""
