"""Draws gusts, skids on the ice, and vents."""
