"""Builds a game again from its snapshot.

Each thing is made as it would be in play, and then given the fields that the snapshot has. So a
field that an old snapshot lacks keeps its starting value, and a table that it lacks is empty.
"""
