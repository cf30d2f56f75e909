"""The guest witches, who fly in with the waves to dance, chat and cruise."""

from math import inf

import numpy as np

from coven_rush.content.art.party import Venue
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, Stance, points, sprite_batch
from coven_rush.gfx.witch_poses import PARTY_POSES
from coven_rush.rules.clock import STEP_S
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.scene_builder import SceneBuilder

FRAMES = 4
"""Every pose's frames are repeated to this many, so that one counter serves them all."""
FRAMES_PER_BEAT = {"dance": 2.0, "dance-disco": 2.0, "chat": 0.5, "cruise": 4.0}
BEATS_PER_TURN = 8
CRUISE_MPS = 6.0
CRUISE_M = 10.0
CRUISE_ALOFT_M = 19.0
SWOOP_S = 2.2
SWOOP_STAGGER_S = 0.15
SWOOP_M = (16.0, 0.0, 20.0)
"""A guest arrives from this far to one side and above, and leaves the same way."""
SELF_GLOW = 0.5
TINT = 1.22
BEATS_PER_BUBBLE = 4
BUBBLE_VARIANTS = 4
BUBBLE_UP_PX = 50


class GuestView:
    """One venue's guests at one scale. Their positions follow from the clock and the waves."""

    def __init__(
        self, scene: SceneBuilder, venue: Venue, centre: Floats, radius_m: float, first_wave: int
    ) -> None:
        # From the treetops, only flying guests can be made out.
        guests = [guest for guest in venue.guests if guest.doing == "cruise" or not scene.aloft]
        guests.sort(key=lambda guest: guest.after_waves)
        self._index = np.arange(len(guests))
        self._centre = centre
        self._waves = [first_wave + guest.after_waves for guest in guests]
        east, north = np.reshape([guest.at for guest in guests], (-1, 2)).T * radius_m
        self._bearing, self._radius_m = np.arctan2(east, north), np.hypot(east, north)
        doing = np.array([guest.doing for guest in guests])
        self._cruising, self._chatting = doing == "cruise", doing == "chat"
        self._side = 1 - 2 * (self._index % 2)
        self._turn_per_s = (
            self._cruising * self._side * CRUISE_MPS / np.maximum(self._radius_m, 1.0)
        )
        self._height = self._cruising * (CRUISE_ALOFT_M if scene.aloft else CRUISE_M)
        self._frames_per_beat = np.array([FRAMES_PER_BEAT[guest.doing] for guest in guests])
        # Chatting guests are listed in pairs, the western first, and face each other.
        self._chat_facing = np.where(np.cumsum(self._chatting) % 2, 1, -1)
        looks = ((self._index + first_wave * 3) % sheet_keys.PARTY_WITCHES).tolist()
        self._flying = np.array([_pose_frames(scene, look, "cruise") for look in looks])
        each = zip(looks, doing.tolist(), strict=True)
        self._frames = np.array([_pose_frames(scene, look, pose) for look, pose in each])

    def draw(self, context: PartyContext, ended_s: float) -> None:
        """`ended_s` is how long ago their party ended: minus infinity if it goes on."""
        scene, frame = context.scene, context.frame
        systems = frame.game.soundsystems
        rose_at = [systems[wave].rose_at for wave in self._waves if wave < len(systems)]
        if not rose_at or ended_s > 2 * SWOOP_S:
            return
        bearing = self._bearing + self._turn_per_s * frame.seconds
        east, north = np.sin(bearing), np.cos(bearing)
        height = self._height * (1 + 0.1 * np.sin(bearing * 3))
        places = self._centre + points(east * self._radius_m, north * self._radius_m, height)
        dancing = 1 - 2 * ((self._index + int(frame.beat / BEATS_PER_TURN)) % 2)
        standing = np.where(self._chatting, self._chat_facing, dancing)
        facing = np.where(self._cruising, np.copysign(1, north * self._side), standing)
        frame_number = (frame.beat * self._frames_per_beat + self._index).astype(np.intp) % FRAMES
        rows = sprite_batch(
            self._frames[self._index, frame_number],
            places,
            glow=SELF_GLOW,
            tint=TINT,
            nearer=height * 4 if scene.aloft else height,
            stance=Stance.CHARACTER,
        )
        rows["stretch"][:, 0] = facing
        rows = rows[: len(rose_at)]

        newest_s = frame.seconds_since(rose_at[-1])
        if newest_s < SWOOP_S + len(rows) * SWOOP_STAGGER_S or ended_s > -inf:
            self._swoop(
                context, rows, newest_s + (rose_at[-1] - np.array(rose_at)) * STEP_S, ended_s
            )
        elif not scene.aloft:
            self._draw_speech_bubbles(context, places[: len(rows)][self._chatting[: len(rows)]])
        scene.solids.append(rows)

    def _swoop(
        self, context: PartyContext, rows: Batch, since_arrival_s: Floats, ended_s: float
    ) -> None:
        """Puts guests who are arriving or leaving on their brooms."""
        index, side = self._index[: len(rows)], self._side[: len(rows)]
        delay_s = index * SWOOP_STAGGER_S
        coming = (1 - (since_arrival_s - delay_s) / SWOOP_S).clip(0, 1)
        going = ((ended_s - delay_s % SWOOP_S) / SWOOP_S).clip(0, 1)
        away, flying = np.maximum(coming, going), (coming > 0) | (going > 0)
        along = (going**2 - coming**2) * side
        rows["place"] += points(along, 0.0, away**3) * SWOOP_M
        rows["opacity"] = 1 - smoothstep(away, 0.75, 1.0)
        frame_number = int(context.frame.beat * FRAMES_PER_BEAT["cruise"]) % FRAMES
        rows["sprite"][flying] = self._flying[index, frame_number][flying]
        rows["stretch"][flying, 0] = side[flying]

    def _draw_speech_bubbles(self, context: PartyContext, talkers: Floats) -> None:
        """Each pair takes turns to speak."""
        turn, spoken = divmod(context.frame.beat / BEATS_PER_BUBBLE, 1)
        if len(talkers) and spoken < 0.7:
            bubble = context.scene.icon("chatter", int(turn) * 3 // 2 % BUBBLE_VARIANTS)
            nudge = (0, -BUBBLE_UP_PX - (spoken > 0.05))
            speakers = talkers[int(turn) % 2 :: 2]
            context.scene.overlays.append(
                sprite_batch(bubble, speakers, nudge=nudge, nearer=ON_TOP)
            )


def _pose_frames(scene: SceneBuilder, look: int, pose: str) -> Ints:
    frames = scene.sprites.pose_ids(
        sheet_keys.party_witch(look, scene.scale), pose, PARTY_POSES[pose]
    )
    return np.resize(frames, FRAMES)
