"""Where commands print and write: the terminal, and the files that flags name."""
