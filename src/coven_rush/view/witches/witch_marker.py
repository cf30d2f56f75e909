"""The ring on the ground under a witch, and a toothed one where she would land among foes."""

from typing import Final

from coven_rush.gfx.colour import WHITE
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.threats import is_dangerous, landing_place
from coven_rush.rules.state.witch import Phase
from coven_rush.view.creatures.friend_and_foe_marks import draw_toothed_ring
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_line
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.witch_animation import WitchAnimation

REFRESH_STEPS: Final = 5
RING_M: Final = 2.1
RING_PX: Final = 2.2
SMALLEST_RING_PX: Final = 10.0
SPOT_PX: Final = 2.0
PLUMB_DOTS: Final = 6
LANDING_RING_M: Final = 6.0
AIRBORNE: Final = frozenset({Phase.RISING, Phase.ALOFT, Phase.LANDING})


class WitchMarker:
    def __init__(self, animation: WitchAnimation) -> None:
        self._animation = animation
        self._refreshed_at = NEVER
        self._landing_is_dangerous = False

    def update(self, frame: FrameContext) -> None:
        game, witch = frame.game, self._animation.witch
        if game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refreshed_at = game.steps
            airborne = witch.phase in AIRBORNE
            self._landing_is_dangerous = airborne and is_dangerous(game, landing_place(game, witch))

    def draw_ring(self, scene: SceneBuilder, frame: FrameContext) -> None:
        """She hovers, so the spot in its middle says where she is for a blow."""
        animation, witch = self._animation, self._animation.witch
        if witch.phase is Phase.KNOCKED_OUT or frame.game.party_over:
            return
        broom, scale = animation.place(frame, scene.scale), scene.projection.scale
        ground, opacity = (broom[0], broom[1]), animation.hop_progress
        ring_px = max(SMALLEST_RING_PX, RING_M * scale)
        for radius_px, width_px in [(ring_px, RING_PX), (SPOT_PX, SPOT_PX)]:
            scene.ground_rings.add(
                ground,
                radius_px,
                WHITE,
                width_px=width_px,
                teeth=0.0,
                opacity=opacity,
                nearer=ON_TOP,
            )
        lift = smoothstep(frame.altitude_of(witch), 0.3, 1.0)
        if lift:
            _draw_plumb_line(scene, broom, lift)

    def draw_landing_danger(self, scene: SceneBuilder, frame: FrameContext) -> None:
        if not (scene.aloft and self._landing_is_dangerous):
            return
        witch = self._animation.witch
        (x, y), landing = frame.position_of(witch), landing_place(frame.game, witch)
        x, y = x + landing.x - witch.x, y + landing.y - witch.y
        draw_toothed_ring(scene, (x, y), LANDING_RING_M * scene.projection.scale, 1.0, ON_TOP)


def _draw_plumb_line(scene: SceneBuilder, broom: Place, opacity: float) -> None:
    """Dots that join her to her ring."""
    for index in range(1, PLUMB_DOTS):
        dot = on_line(broom, (broom[0], broom[1], 0.0), index / PLUMB_DOTS)
        scene.strokes.add(dot, dot, WHITE, width=2.0, opacity=opacity, glow=0.0, nearer=ON_TOP)
