"""Draws the creatures and the legends, with their marks and attacks."""
