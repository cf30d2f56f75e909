"""Schemas of the settings, the font, the icons and the HUD's text."""
