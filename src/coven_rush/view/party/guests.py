"""The guest witches, who fly in with the waves to dance, chat and cruise, and avoid fights."""

from math import atan2, copysign, cos, floor, inf, sin
from typing import Final

from coven_rush.content.art.party import Guest
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import grey
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance
from coven_rush.gfx.vertex_writers import Place
from coven_rush.gfx.witch_poses import PARTY_POSES, dance_of
from coven_rush.rules.maths import clamp, length
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.fights_at_venues import VenueFight
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.party.venue_plan import VenuePlan
from coven_rush.view.primitives import moved, on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

FRAMES_PER_BEAT: Final = {"dance": 2.0, "chat": 0.5, "cruise": 4.0}
BEATS_PER_TURN: Final = 8
CRUISE_MPS: Final = 6.0
CRUISE_M: Final = 10.0
CRUISE_ALOFT_M: Final = 19.0
SWOOP_S: Final = 2.2
SWOOP_STAGGER_S: Final = 0.15
SWOOP_ASIDE_M: Final = 16.0
SWOOP_ABOVE_M: Final = 20.0
"""A guest arrives from this far to one side and above, and leaves the same way."""
SELF_GLOW: Final = 0.5
BRIGHTENING: Final = 1.22
BEATS_PER_BUBBLE: Final = 4
BUBBLE_VARIANTS: Final = 4
BUBBLE_UP_PX: Final = 50


class GuestWitch:
    """Her position follows from the clock and the waves."""

    def __init__(self, scene: SceneBuilder, guest: Guest, index: int, plan: VenuePlan) -> None:
        self.wave: int = plan.first_wave + guest.after_waves
        self.doing: str = guest.doing
        self.chat_facing: float = plan.side
        self._index = index
        self._side = -1.0 if index % 2 else 1.0
        self._bearing = atan2(plan.side * guest.at[0], guest.at[1])
        self._radius_m = length(guest.at[0], guest.at[1]) * plan.radius_m
        self._radians_per_s = 0.0
        self._height_m = 0.0
        if guest.doing == "cruise":
            self._radians_per_s = self._side * CRUISE_MPS / max(self._radius_m, 1.0)
            self._height_m = CRUISE_ALOFT_M if scene.aloft else CRUISE_M
        else:
            self._radius_m = plan.firm_radius_m(self._bearing, self._radius_m)
        look = plan.guests[index % len(plan.guests)]
        sheet = scene.sprites.sheet(sheet_keys.party_witch(look.text, scene.scale))
        pose = dance_of(look.number) if guest.doing == "dance" else guest.doing
        self._frames = sheet.strip(pose, PARTY_POSES[pose])
        self._flying_frames = sheet.strip("cruise", PARTY_POSES["cruise"])

    def place(self, centre: Place, seconds: float) -> Place:
        bearing = self._bearing + self._radians_per_s * seconds
        height_m = self._height_m * (1 + 0.1 * sin(bearing * 3))
        return raised(on_circle(centre, self._radius_m, bearing), height_m)

    def draw(
        self,
        context: PartyContext,
        centre: Place,
        fight: VenueFight,
        arrived_s: float,
        ended_s: float,
    ) -> None:
        scene, frame = context.scene, context.frame
        place, facing = self.place(centre, frame.seconds), self._facing(context)
        nearer = place[2] * (4 if scene.aloft else 1)
        number = int(frame.beat * FRAMES_PER_BEAT[self.doing] + self._index)
        sprite = self._frames[number % len(self._frames)]

        # One who is arriving or leaving is on her broom.
        delay_s = self._index * SWOOP_STAGGER_S
        coming = clamp(1 - (arrived_s - delay_s) / SWOOP_S, 0.0, 1.0)
        going = clamp((ended_s - delay_s % SWOOP_S) / SWOOP_S, 0.0, 1.0)
        returning = fight.cleared > going and not fight.is_on
        going = max(going, fight.cleared)
        away = max(coming, going)
        if away > 0:
            aside_m = (going * going - coming * coming) * self._side * SWOOP_ASIDE_M
            place = moved(place, (aside_m, 0.0, away * away * away * SWOOP_ABOVE_M))
            number = int(frame.beat * FRAMES_PER_BEAT["cruise"])
            sprite = self._flying_frames[number % len(self._flying_frames)]
            facing = -self._side if returning else self._side
        scene.solids.add(
            sprite,
            place,
            stretch=(facing, 1.0),
            tint=grey(BRIGHTENING),
            opacity=smoothstep(away, 1.0, 0.75),
            glow=SELF_GLOW,
            nearer=nearer,
            stance=Stance.CHARACTER,
        )

    def _facing(self, context: PartyContext) -> float:
        if self.doing == "cruise":
            north = cos(self._bearing + self._radians_per_s * context.frame.seconds)
            return copysign(1.0, north * self._side)
        if self.doing == "chat":
            return self.chat_facing
        return -1.0 if (self._index + int(context.frame.beat / BEATS_PER_TURN)) % 2 else 1.0


class GuestView:
    """One venue's guests at one scale."""

    def __init__(self, scene: SceneBuilder, plan: VenuePlan) -> None:
        # From the treetops, only flying guests can be made out.
        guests = [
            guest for guest in plan.venue.guests if guest.doing == "cruise" or not scene.aloft
        ]
        guests.sort(key=lambda guest: guest.after_waves)
        self._centre = plan.centre
        self._guests = [GuestWitch(scene, guest, index, plan) for index, guest in enumerate(guests)]
        # Chatting guests are listed in pairs, the western first, and face each other.
        self._talkers = [guest for guest in self._guests if guest.doing == "chat"]
        for talker in self._talkers[1::2]:
            talker.chat_facing = -plan.side

    def draw(self, context: PartyContext, fight: VenueFight, ended_s: float) -> None:
        """`ended_s` is how long ago their party ended: minus infinity if it goes on."""
        frame, systems = context.frame, context.frame.game.soundsystems
        present = [guest for guest in self._guests if guest.wave < len(systems)]
        if not present or ended_s > 2 * SWOOP_S or fight.cleared == 1.0:
            return
        for guest in present:
            arrived_s = frame.seconds_since(systems[guest.wave].rose_at)
            guest.draw(context, self._centre, fight, arrived_s, ended_s)
        newest_s = frame.seconds_since(systems[present[-1].wave].rose_at)
        settled = newest_s >= SWOOP_S + len(present) * SWOOP_STAGGER_S
        if settled and ended_s == -inf and not fight.cleared:
            self._draw_speech_bubbles(context)

    def _draw_speech_bubbles(self, context: PartyContext) -> None:
        """Each pair takes turns to speak."""
        scene, frame = context.scene, context.frame
        turn, spoken = floor(frame.beat / BEATS_PER_BUBBLE), frame.beat / BEATS_PER_BUBBLE % 1
        if spoken >= 0.7:
            return
        bubble = scene.icon("chatter", turn * 3 // 2 % BUBBLE_VARIANTS)
        up = BUBBLE_UP_PX + int(spoken > 0.05)
        for talker in self._talkers[turn % 2 :: 2]:
            if talker.wave < len(frame.game.soundsystems):
                place = talker.place(self._centre, frame.seconds)
                scene.overlays.add(bubble, place, nudge=(0, -up), nearer=ON_TOP)
