"""The card, and reading cards from text."""
