"""Errors, prompts and plurals in each language."""
