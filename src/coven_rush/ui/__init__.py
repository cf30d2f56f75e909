"""What is drawn over the scene: the HUD, hints and menus."""
