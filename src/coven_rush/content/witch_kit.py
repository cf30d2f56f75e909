"""The parts that witches are dressed from."""

from coven_rush.content.witch_poses import witch_skeletons


def witch_records() -> list[object]:
    """All that any witch is baked from, but for her look."""
    return [witch_skeletons()]
