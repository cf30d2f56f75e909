"""The poses that the art bakes and the view asks for, each with its count of frames."""

WITCH_POSES = {
    "stand": 2,
    "cast": 4,
    "dj": 4,
    "hover": 4,
    "fly": 4,
    "fly-north": 4,
    "fly-south": 4,
    "strain": 4,
    "throw": 3,
    "hit": 1,
    "knocked-out": 2,
}
WITCH_SEEN_FROM_BEHIND = ("hover", "fly", "throw")
LOST_HAT = "lost-hat"
"""A pose in a hatted witch's sheet: her hat alone, lying on the ground."""

RELIC_POSES = ("amethyst", "ruby", "emerald", "sapphire", "amber", "rose")
"""The poses of the prop "relic", in the order of the frames of the icon."""

DIAL_STEPS = 24
"""Frame n of the icon "dial" is a ring filled n of these steps clockwise. Frame 0 is its face."""
ARROW_HEADINGS = 16

STONE_VARIANTS = 3
"""Of a runestone, and of a stone in home's ring."""
PLANT_VARIANTS = 4
FLOOR_GROWTHS = ("lush", "plain", "worn")
"""The poses of a floor, from its thickest cover to its barest."""
FLOOR_TILE_PX = 128
DANCE_TILE_M = 2.0
