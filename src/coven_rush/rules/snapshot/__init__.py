"""Packs all that changes in a game into bytes, hashes them, and restores a game from them.

A snapshot is a run of tables. Each starts with a line of text that gives its name, its number of
rows and its fields as `name:code`, where the code is the `struct` module's; the rows follow,
little-endian. Fields are named so that `storage/migrations.py` can convert an older snapshot.
"""
