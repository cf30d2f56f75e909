"""A class for each move. `base.py` says what a move decides, and `registry.py` lists them."""
