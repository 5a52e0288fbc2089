"""Which actions are legal. Nothing here changes a state."""
