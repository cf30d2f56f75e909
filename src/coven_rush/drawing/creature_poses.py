"""The frames of a creature that the art bakes and the view asks for."""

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
