"""Draws the party: home, the ley line, the soundsystems, and their decorations and guests."""
