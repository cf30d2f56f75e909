"""Draws the bedroom, and the witch who walks about in it."""
