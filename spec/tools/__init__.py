"""Reading the spec, running its examples, and making the files that are drawn from it."""
