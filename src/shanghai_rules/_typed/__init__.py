"""`parse_action`: the moves that players type."""
