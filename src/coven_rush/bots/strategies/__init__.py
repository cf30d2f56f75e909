"""One module for each bot that `--bot` can name."""
