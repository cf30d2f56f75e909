"""Favours: the party's level, the offers that it brings, and what favours do."""
