"""Tells the terminal of trouble, in the game's name."""

import sys


def print_warning(words: str) -> None:
    print(f"coven-rush: {words}", file=sys.stderr)
