"""What there is to draw, as flat rows of floats, so that the view needs no Python for each thing.

Each export is `len(COLUMNS)` floats to a row. `interpolation` is how far the frame lies from the
last step but one to the last, from 0 to 1.
"""

from coven_rush.rules.view_rows.blows import (
    BEAM_COLUMNS,
    PATCH_COLUMNS,
    WARNING_COLUMNS,
    live_beams,
    slime_patches,
    warnings,
)
from coven_rush.rules.view_rows.creatures import (
    CREATURE_COLUMNS,
    Pose,
    creatures_in,
    leashed_creatures,
)
from coven_rush.rules.view_rows.ground import (
    BUSH_COLUMNS,
    RUNE_COLUMNS,
    WAY_COLUMNS,
    picked_bushes,
    placed_runes,
    travellers_ways,
)
from coven_rush.rules.view_rows.missiles import (
    LETTER_COLUMNS,
    SHOT_COLUMNS,
    letters_in_flight,
    shots_in_flight,
)

__all__ = [
    "BEAM_COLUMNS",
    "BUSH_COLUMNS",
    "CREATURE_COLUMNS",
    "LETTER_COLUMNS",
    "PATCH_COLUMNS",
    "RUNE_COLUMNS",
    "SHOT_COLUMNS",
    "WARNING_COLUMNS",
    "WAY_COLUMNS",
    "Pose",
    "creatures_in",
    "leashed_creatures",
    "letters_in_flight",
    "live_beams",
    "picked_bushes",
    "placed_runes",
    "shots_in_flight",
    "slime_patches",
    "travellers_ways",
    "warnings",
]
