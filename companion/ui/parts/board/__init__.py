"""A game in play, as its seats round the felt or under the barrel."""
