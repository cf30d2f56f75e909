"""The user interface that is drawn over the scene: the HUD, the map, hints and menus."""
