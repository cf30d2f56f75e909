"""Draws the creatures and the legends, with their status icons and attacks."""
