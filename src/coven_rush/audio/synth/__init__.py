"""The synthesiser: notes in, samples out. Nothing here knows of the game."""
