"""Cards needed, best play, and sampling hidden cards."""
