"""The words that art, the view and the renderer share."""
