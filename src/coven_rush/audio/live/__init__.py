"""The live mix: the changes of speed, tone and volume that the game makes to the music."""
