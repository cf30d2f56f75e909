"""Colours that the HUD and the view must agree on."""

from coven_rush.gfx.colour import rgb

BAR_BACKGROUND = rgb("#463c68")
"""The empty part of a bar."""
