"""Sentences for players, from a catalogue for each language."""
