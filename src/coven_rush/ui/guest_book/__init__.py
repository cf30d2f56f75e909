"""The guest book: every species that she has won over, and every prize."""
