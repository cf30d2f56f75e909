"""The map of the island, with its markers, key and notes."""
