"""A game in play: its states, its actions and its events."""
