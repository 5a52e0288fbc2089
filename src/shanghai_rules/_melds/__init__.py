"""The meld, the validators, and the one search for lay-downs."""
