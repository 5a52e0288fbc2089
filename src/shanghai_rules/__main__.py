import sys

from ._cli.main import main

if __name__ == "__main__":  # a process pool's workers import this module too
    sys.exit(main())
