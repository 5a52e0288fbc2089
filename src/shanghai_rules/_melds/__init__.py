"""Judging melds, lay-downs and lay-offs, and searching a hand for them."""
