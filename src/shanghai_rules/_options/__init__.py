"""The options: each one's declaration, and reading and writing its values."""
