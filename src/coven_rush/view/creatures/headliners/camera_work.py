"""What a headliner does to the camera: a lean that keeps it in the picture, and a tremor."""

from typing import Final

from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.rules.maths import clamp, length
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

LEAN_SHARE: Final = 0.55
"""Of the way from her to the middle of its body."""
MOST_EAST_M: Final = 15.0
MOST_NORTH_M: Final = 21.0
"""Any more, and she would be behind its meter."""
HEADROOM_M: Final = 32.0
"""The ground this far north of where the camera looks is drawn just under the clock."""
MOST_SOUTH_M: Final = 12.0
MIDDLE_RADII: Final = 2.6
"""The middle of its body is drawn over the ground that is this far north of its feet."""
FULL_LEAN_M: Final = 42.0
NO_LEAN_M: Final = 58.0
BOW_S: Final = 4.0
"""The camera stays with one that is won over for this long."""
STRIDE_M: Final = 7.0
TREMOR_M: Final = 0.5
TREMOR_REACH_M: Final = 130.0


def lean_toward_headliner(frame: FrameContext) -> Pair:
    """How far east and north of the witch the camera should look."""
    game, witch = frame.game, frame.witch
    shown = [
        one
        for one in game.headliners
        if not one.won or game.seconds_since(one.stage_began_at) < BOW_S
    ]
    if not shown or game.party_over or not witch.on_ground:
        return 0.0, 0.0
    headliner = min(shown, key=lambda one: witch.gap_to(one.creature))
    creature = headliner.creature
    weight = smoothstep(witch.gap_to(creature), NO_LEAN_M, FULL_LEAN_M)
    east = (creature.x - witch.x) * LEAN_SHARE
    north = (creature.y + MIDDLE_RADII * creature.radius - witch.y) * LEAN_SHARE
    top_y = creature.y + headliner.act.stands_m * HEIGHT_SQUASH / GROUND_SQUASH
    north = max(north, top_y - HEADROOM_M - witch.y)
    return (
        weight * clamp(east, -MOST_EAST_M, MOST_EAST_M),
        weight * clamp(north, -MOST_SOUTH_M, MOST_NORTH_M),
    )


def footfall_fraction(headliner: Headliner) -> float:
    """From 0 as a foot comes down to 1 as the next does."""
    return headliner.creature.walked / STRIDE_M % 1.0


def march_tremor(frame: FrameContext) -> float:
    """How far north the camera is jolted, in metres. She feels it before she sees it."""
    tremor_m = 0.0
    if frame.game.headliner_up:
        for headliner in frame.game.headliners:
            creature = headliner.creature
            walking = length(creature.velocity_x, creature.velocity_y) > 1.0
            if headliner.stage is HeadlinerStage.MARCHING and walking:
                near = smoothstep(frame.witch.gap_to(creature), TREMOR_REACH_M, 0.0)
                tremor_m += TREMOR_M * near * smoothstep(footfall_fraction(headliner), 0.25, 0.0)
    return tremor_m * (1.0 - frame.altitude)
