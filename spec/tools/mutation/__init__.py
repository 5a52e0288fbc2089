"""Measuring the vectors by the wrong copies of the model that they catch."""
