"""The catalogue of each language, from which every sentence about the game comes."""
