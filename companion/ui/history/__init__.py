"""Nights and past games."""
