"""Cards, hearts, the felt, the barrel and charts, and where things go."""
