"""Draws what passes quickly: projectiles, particles, smoke and flashes."""
