"""Builds a game again from its snapshot.

Each thing is made as it would be in play, and then given the fields that the snapshot has.
"""
