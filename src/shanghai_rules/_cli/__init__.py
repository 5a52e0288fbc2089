"""The command line. Each command is thin: it reads arguments, asks the library, and prints."""
