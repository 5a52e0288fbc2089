"""`describe`: a sentence for any value, and the picture of a view."""
