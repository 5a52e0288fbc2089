"""A table's rules as one checked value, the three variants, and rules files."""
