"""A multiplayer Shanghai table that holds no rule of the game. Start at README.md."""
