"""A Game and its events in, a DrawList out."""
