"""The specification: its prose, its reference model, and the tools that read them."""
