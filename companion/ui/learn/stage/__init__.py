"""A round drawn card by card, one module for each engine."""
