"""JSON, records and the rulebook."""
