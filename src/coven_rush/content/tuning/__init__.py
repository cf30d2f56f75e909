"""Schemas of the figures that the rules play by."""
