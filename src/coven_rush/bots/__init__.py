"""Players that read a Game and return an Intent."""
