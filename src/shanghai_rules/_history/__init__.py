"""A game and its past: `Record`, which is just the actions, and `History`, which guards them."""
