"""Skittunnan: draw from the ring until the suit is hit, then get rid of the hand."""
