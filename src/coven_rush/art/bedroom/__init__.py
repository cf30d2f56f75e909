"""The sprites of the witch's bedroom, the game's title and the night outside."""
