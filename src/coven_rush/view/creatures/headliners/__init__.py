"""How a headliner is shown: its marks, its blows, its presence and the camera round it."""
