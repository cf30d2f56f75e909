"""Draws the witches, and what they carry and put down."""
