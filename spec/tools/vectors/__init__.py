"""Choosing, answering and running the vectors of `spec/vectors/v2/`."""
