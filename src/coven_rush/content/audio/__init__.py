"""Schemas of the music, the sound effects and the ambience."""
