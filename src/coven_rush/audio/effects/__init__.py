"""Sound effects: from records to samples, and the caps on how many play at once."""
