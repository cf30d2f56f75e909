"""Draws short-lived effects: projectiles, particles, smoke and flashes."""
