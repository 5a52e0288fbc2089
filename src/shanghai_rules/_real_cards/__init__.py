"""Keeping score for a game whose cards the library can't see."""
