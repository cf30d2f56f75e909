"""The turn by which a sunflower sets its seeds."""

from math import pi, sqrt

GOLDEN_ANGLE = pi * (3 - sqrt(5))
"""Things set this far apart round a circle never bunch, however many there are."""
SPIRAL_ANGLE = 2.4
"""Radians from one thing of a heap or a bunch to the next: the golden angle, rounded."""
