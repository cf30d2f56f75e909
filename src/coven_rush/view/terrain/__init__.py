"""Draws the ground and the woods round the camera."""
