"""The poses that the art bakes and the view asks for, each with its count of frames."""

CREATURE_POSES = {
    "stand": 2,
    "walk": 6,
    "wind-up": 1,
    "attack": 1,
    "dance": 4,
    "dazed": 1,
    "asleep": 2,
    "guard": 1,
    "leap": 1,
    "roll": 4,
}
SEEN_FROM_BEHIND = ("stand", "walk", "wind-up", "attack")
"""The creature poses that are baked facing away too."""
TREETOP_CREATURE_POSES = {"stand": 2, "asleep": 2}
LEGEND_POSES = {"asleep": 2, "restless": 2}
WAKING_LEGEND_POSES = {"stand": 2, "walk": 4, "wind-up": 1, "attack": 1, "dance": 2}

FACES = ("neutral", "angry", "enraged", "happy", "dizzy", "shut")
"""Overlays in a creature's sheet. Frame n goes on the nth of the eye anchors."""
EYE_ANCHORS = ("near_eye", "far_eye")
PARTY_HATS = 3
"""Frames of the overlay "hat", which goes on the anchor "crown"."""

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
