"""The dancefloor at whatever size the tuning gives it."""

from msgspec.structs import replace

from coven_rush.content.art.home_props import Dancefloor
from coven_rush.content.art.props import props

PROP = "dancefloor"
SIZED_PROP = f"{PROP}@"
"""With a radius in metres after it, this names a floor of another size than the record's."""
RADII_M = (4.0, 40.0)
"""A smaller one would have no pattern, and a larger one would crowd the atlas."""


def dancefloor_of(radius_m: float) -> Dancefloor:
    """Its kerb stones and its margin keep their size."""
    usual, radius_m = props().dancefloor, min(max(radius_m, RADII_M[0]), RADII_M[1])
    return replace(
        usual,
        radius_m=radius_m,
        tiled_radius_m=usual.tiled_radius_m + radius_m - usual.radius_m,
        kerb_stones=round(usual.kerb_stones * radius_m / usual.radius_m),
    )


def dancefloor_prop(radius_m: float) -> str:
    return PROP if radius_m == props().dancefloor.radius_m else f"{SIZED_PROP}{radius_m}"
