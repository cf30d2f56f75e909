"""Turns a Game and its events into the scenes of a DrawList."""
