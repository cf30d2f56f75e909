"""The types and constants that the art, the view and the renderer share."""
