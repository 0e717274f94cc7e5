"""Measures what the docs claim about speed."""
