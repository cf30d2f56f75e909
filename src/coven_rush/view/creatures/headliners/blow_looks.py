"""Draws a headliner's blows as that animal's own thing. Any look can go on any shape."""

from collections.abc import Callable
from typing import Final

from coven_rush.gfx.colour import WHITE, rgb
from coven_rush.rules.state.headliner import PatternBlow
from coven_rush.view.creatures.headliners import fire_looks, ice_looks, sea_looks, woodland_looks
from coven_rush.view.creatures.headliners.blow_parts import draw_kicked_up
from coven_rush.view.creatures.headliners.shown_blow import ShownBlow
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

DUST = rgb("#d8b488")

FROM_THE_MARK: Final[dict[str, Callable[[SceneBuilder, ShownBlow], None]]] = {
    "pellet": woodland_looks.draw_pellets,
    "mud": woodland_looks.draw_mud,
    "phantom": woodland_looks.draw_phantoms,
    "pincer": sea_looks.draw_pincer,
    "bubble": sea_looks.draw_bubbles,
    "crack": ice_looks.draw_crack,
    "icicle": ice_looks.draw_icicles,
    "drift": ice_looks.draw_drifts,
    "cinder": fire_looks.draw_cinders,
}
"""The looks that show something during the warning."""
FROM_THE_STRIKE: Final[dict[str, Callable[[SceneBuilder, ShownBlow], None]]] = {
    "quill": woodland_looks.draw_quills,
    "feather": woodland_looks.draw_feathers,
    "gaze": woodland_looks.draw_gaze,
    "ripple": woodland_looks.draw_water,
    "tongue": woodland_looks.draw_tongue,
    "antlers": woodland_looks.draw_antlers,
    "howl": woodland_looks.draw_howl,
    "claws": woodland_looks.draw_claws,
    "tide": sea_looks.draw_tide,
    "splash": sea_looks.draw_splashes,
    "shard": ice_looks.draw_shards,
    "flame": fire_looks.draw_breath,
    "fireball": fire_looks.draw_fireballs,
    "blaze": fire_looks.draw_blaze,
}
KICKED_UP: Final = {"splash": "splash", "drift": "puff", "cinder": "flame"}
"""The icon that a headliner throws up as it runs, by look. Any other raises dust."""


def draw_blow(scene: SceneBuilder, frame: FrameContext, blow: PatternBlow) -> None:
    shown, look = ShownBlow(frame, blow), blow.pattern.look
    if blow.ridden and look in KICKED_UP:
        draw_kicked_up(scene, shown, KICKED_UP[look], WHITE)
    elif blow.ridden or look == "dust":
        draw_kicked_up(scene, shown, "puff", DUST)
    elif look in FROM_THE_MARK:
        FROM_THE_MARK[look](scene, shown)
    elif shown.size > 0.0:
        FROM_THE_STRIKE[look](scene, shown)
