"""A table that plays by its own rules, and is taught them together."""

NAMES = ["Anna", "Bo", "Cilla"]
