"""Small 3D models, sampled with one ray a pixel."""
