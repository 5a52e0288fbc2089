"""The options, the three variants, and reading a rules file."""
