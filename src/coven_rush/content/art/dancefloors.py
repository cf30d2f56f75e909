"""The dancefloor at whatever size the tuning gives it."""

from msgspec.structs import replace

from coven_rush.content.art.home_props import DancefloorRecord
from coven_rush.content.art.props import props

PROP = "dancefloor"
SIZED_PROP_PREFIX = f"{PROP}@"
"""With a radius in metres after it, this names a floor of another size than the record's."""
RADIUS_LIMITS_M = (4.0, 40.0)
"""A smaller one would have no pattern, and a larger one would crowd the atlas."""


def resized_dancefloor(radius_m: float) -> DancefloorRecord:
    """Its kerb stones and its margin keep their size."""
    default, radius_m = (
        props().dancefloor,
        min(max(radius_m, RADIUS_LIMITS_M[0]), RADIUS_LIMITS_M[1]),
    )
    return replace(
        default,
        radius_m=radius_m,
        tiled_radius_m=default.tiled_radius_m + radius_m - default.radius_m,
        kerb_stones=round(default.kerb_stones * radius_m / default.radius_m),
    )


def dancefloor_prop(radius_m: float) -> str:
    return PROP if radius_m == props().dancefloor.radius_m else f"{SIZED_PROP_PREFIX}{radius_m}"
