"""`python -m gridfront` is the `gridfront` command."""

from _gridfront_command import main

if __name__ == "__main__":
    main("gridfront")
