"""What the party's drawing code shares in a frame, and the party's colours."""

from math import sqrt
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.particle_bursts import Burst
from coven_rush.gfx.colour import Rgb, light_colour, rgb
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import length
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.afterparty_darkness_radius import darkness_radius_m
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.fights_at_venues import VenueFights
from coven_rush.view.scene_builder import SceneBuilder

DARKNESS_EDGE_M: Final = 8.0
"""A light fades out as the edge of the darkness moves this far past it."""
FULL_INTENSITY_WAVES: Final = 20


class PartyContext:
    def __init__(self, scene: SceneBuilder, frame: FrameContext, fights: VenueFights) -> None:
        self.fights = fights
        self.scene = scene
        self.frame = frame
        self.lights_out_m = darkness_radius_m(frame)
        """How far the darkness has spread from home."""
        self.reduced_flashing: bool = frame.settings.display.reduced_flashing
        self.intensity = sqrt(min(1.0, frame.game.waves / FULL_INTENSITY_WAVES))
        """How far the party has built, from 0 before wave one to 1."""

    def power_at(self, x: float, y: float) -> float:
        """1 where the party is on, and 0 where the darkness has passed."""
        if not self.lights_out_m:
            return 1.0
        return smoothstep(self.lights_out_m - length(x, y), DARKNESS_EDGE_M, 0.0)

    def draw_sparkles(
        self, burst: Burst, place: Place, fraction: float, ahead_s: float = 0.0
    ) -> None:
        """A fraction of a looping burst. `ahead_s` puts it out of step with its other copies."""
        particles_of(burst).draw_looping(self.scene, place, self.frame.seconds + ahead_s, fraction)


class Palette:
    """Colours that are used in turn, round and round."""

    def __init__(self, colours: tuple[str, ...]) -> None:
        self._colours = [rgb(colour) for colour in colours]

    def at(self, index: int) -> Rgb:
        return self._colours[index % len(self._colours)]


def party_light(index: int) -> Rgb:
    """The party's colours in turn, as lights."""
    colours = presentation().party.colours
    return light_colour(colours[index % len(colours)])
