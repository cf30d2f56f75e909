"""The poses and frame counts of props, icons, plants and floors, for both the art and the view."""

from math import tau

VENT_VARIANTS = 2
FOUNTAIN_FRAMES = 14
RELIC_POSES = ("amethyst", "ruby", "emerald", "sapphire", "amber", "rose")
"""The poses of the prop "relic", in the order of the frames of the icon."""

DIAL_STEPS = 24
"""Frame n of the icon "dial" is a ring filled n of these steps clockwise. Frame 0 is its face."""
ARROW_HEADINGS = 16

STONE_VARIANTS = 3
"""How many variants there are of a runestone, and of a stone in home's ring."""
PLANT_VARIANTS = 4
FLOOR_GROWTHS = ("lush", "plain", "worn")
"""The poses of a floor, from its thickest cover to its barest."""
FLOOR_TILE_PX = 128
DANCE_TILE_M = 2.0


def arrow_frame(angle: float) -> int:
    """The arrow that points at an angle on the canvas, anticlockwise from the right."""
    return round(angle / tau * ARROW_HEADINGS) % ARROW_HEADINGS
