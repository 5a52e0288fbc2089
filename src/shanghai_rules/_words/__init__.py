"""Words for players, from a catalogue for each language, and the words that they type."""
