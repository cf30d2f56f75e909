"""Chooses the one line at the foot of the HUD: the objective, a lesson or a tip."""
