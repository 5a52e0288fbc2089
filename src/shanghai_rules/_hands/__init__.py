"""The public questions about some cards under some rules, which need no game."""
