"""What is remembered about a witch from frame to frame, which the rules do not hold."""

from math import dist, inf, sin
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_writers import Pair, Place
from coven_rush.rules.maths import arch, length
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.leash_load import load_on, pull_on
from coven_rush.view.drops.hush import breath_lift_m
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import ParticleEmitter
from coven_rush.view.frame_context import AT_THE_DECKS, FrameContext
from coven_rush.view.primitives import on_line, raised
from coven_rush.view.witches.dj_booth_effects import booth_place
from coven_rush.view.witches.pose_selection import IdleAnimator, choose_facing, choose_pose

BOB_M: Final = 0.16
HOP_M: Final = 1.6
STEP_OFF_S: Final = 0.85
"""The time that the step-off takes, from the booth to the ground."""
STRAINING_LOAD: Final = 0.5
BLINK_S: Final = 0.35
TRAIL_GAP_M: Final = 0.8
TRAIL_MPS: Final = 8.0
MAX_TRAIL_M: Final = 6.0


class WitchAnimation:
    def __init__(self, witch: Witch, sprites: SpriteRegistry) -> None:
        self.witch = witch
        self.pose = FrameKey("stand")
        self.facing = 1.0
        self.hop_progress = 1.0
        """From 0 at the decks to 1 when she has swooped to the ground."""
        self.pull: Pair = (0.0, 0.0)
        self.load = 0.0
        self.sinking = False
        self.straining = False
        self.blink_origin: Place | None = None
        """Where she was before any blink that is still showing."""
        self._sprites = sprites
        self._idle = IdleAnimator()
        self._at_decks_s = -inf
        self._last_trail: Place = (0.0, 0.0, 0.0)

    @property
    def has_been_at_decks(self) -> bool:
        return self._at_decks_s >= 0

    def update(self, frame: FrameContext, particles: ParticleEmitter) -> None:
        witch = self.witch
        if witch.phase in AT_THE_DECKS:
            self.facing, self._at_decks_s = 1.0, frame.seconds
        else:
            self.facing = choose_facing(frame, witch, self.facing)
        self.hop_progress = min(1.0, (frame.seconds - self._at_decks_s) / STEP_OFF_S)

        self.pull, self.load = pull_on(frame.game, witch), load_on(frame.game, witch)
        against = self.pull[0] * witch.velocity_x + self.pull[1] * witch.velocity_y < 0
        self.sinking = witch.phase is Phase.ALOFT and witch.altitude < witch.previous_altitude
        self.straining = self.sinking or (against and self.load > STRAINING_LOAD)
        pose = choose_pose(frame, witch, straining=self.straining, hopping=self.hop_progress < 1)
        self.pose = self._idle.choose_frame(pose, frame.seconds)

        place = self.place(frame, GROUND_SCALE)
        if self.blink_origin is None or self.blink_progress(frame) >= 1:
            self.blink_origin = place
        self._leave_trail(place, frame.seconds, particles)

    def place(self, frame: FrameContext, scale: int) -> Place:
        """Where her broom is. The booth that she leaves is not quite the same at each scale."""
        witch = self.witch
        x, y = frame.position_of(witch)
        height = presentation().camera.flying_height_m * smoothstep(frame.altitude_of(witch), 0, 1)
        if witch.phase is not Phase.KNOCKED_OUT:
            height += BOB_M * (1 + sin(frame.seconds * 4)) + breath_lift_m(frame, witch)
        if self.hop_progress == 1:
            return x, y, height
        booth = booth_place(frame.game, self._sprites, scale)
        place = on_line(booth, (x, y, height), smoothstep(self.hop_progress, 0.1, 1.0))
        return raised(place, HOP_M * arch(min(1.0, self.hop_progress * 1.6)))

    def blink_progress(self, frame: FrameContext) -> float:
        return frame.seconds_since(self.witch.blinked_at) / BLINK_S

    def _leave_trail(self, place: Place, seconds: float, particles: ParticleEmitter) -> None:
        flown, speed = (
            dist(place, self._last_trail),
            length(self.witch.velocity_x, self.witch.velocity_y),
        )
        fast = 0 < self.hop_progress < 1 or speed > TRAIL_MPS
        if fast and TRAIL_GAP_M < flown < MAX_TRAIL_M:
            particles.emit(bursts()["broom_trail"], self._last_trail, seconds)
        if not fast or flown > TRAIL_GAP_M:
            self._last_trail = place
