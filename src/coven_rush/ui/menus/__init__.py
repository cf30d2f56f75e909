"""The pause menu, the settings and the tuning panel."""
