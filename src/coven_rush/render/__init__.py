"""Draws a DrawList with OpenGL, which no other package uses."""
