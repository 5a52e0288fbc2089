"""Cards and melds as values, and reading cards from text."""
