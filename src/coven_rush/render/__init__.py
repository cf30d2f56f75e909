"""The only OpenGL: a DrawList in, pixels out."""
