"""Draws the ley line, the pulse that travels along it, and the head at its growing end."""

from math import atan2, ceil, floor, sin, tau
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import WHITE, Rgb, mix, rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import arrow_frame
from coven_rush.gfx.projection import GROUND_SQUASH, Bounds
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules import ley_line
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.island import Island
from coven_rush.rules.maths import direction
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.primitives import draw_ripple, on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

SEGMENT_M: Final = 2.0
WEAVE_M: Final = 0.9
WEAVE_LENGTH_M: Final = 17.0
RIPPLE_LENGTH_M: Final = 26.0
RIPPLE_MPS: Final = 22.0
"""Bright ripples run along the line, to show which way the party is going."""
RAIL_PX: Final = 3.5
LIGHT_EVERY: Final = 5
ARROW_EVERY: Final = 3
ARROW_EVERY_ALOFT: Final = 7
OTHER_LINKS_WEIGHT: Final = 0.55
PULSE_LIGHT_M: Final = 17.0
PULSE_RING_M: Final = 5.5
HEAD_LIGHT_M: Final = 12.0
LAMP_REACH_M: Final = 8.0
ARC_SEGMENTS: Final = 64
TRAIL_FRACTION: Final = 0.12
"""The fraction of the ring behind the pulse that is drawn brightest."""


class LeyLink:
    """The line from one stone to the next, in segments of about SEGMENT_M."""

    def __init__(self, island: Island, index: int, first_segment: int) -> None:
        self._island = island
        self.index = index
        self.first_segment = first_segment
        """How many segments lie between it and home."""
        self.is_double = index % island.lines == 1
        """The second of two lines has two rails, where the first has a core and a thread."""
        corners = ley_line.link_points(island, index)
        xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
        self.bounds = Bounds(min(xs), min(ys), max(xs), max(ys))
        lengths = [distance(corners[n - 1], corners[n]) for n in range(1, len(corners))]
        self.segments = ceil(sum(lengths) / SEGMENT_M)
        self._joints: list[Point] = []

    def joints(self) -> list[Point]:
        """Laid out when first seen, since a night sees only some of its links."""
        if not self._joints:
            self._joints = [
                ley_line.point_on_link(self._island, self.index, joint / self.segments)
                for joint in range(self.segments + 1)
            ]
        return self._joints


class LeyStroke:
    """One segment as it is drawn in this frame: a soft glow, a core, and a thread that weaves."""

    def __init__(
        self,
        context: PartyContext,
        start: Point,
        end: Point,
        number: int,
        colour: Rgb,
        is_current: bool,
        is_double: bool,
    ) -> None:
        self.is_double = is_double
        self._start: Place = (start.x, start.y, 0.0)
        self._end: Place = (end.x, end.y, 0.0)
        self._number = number
        self._colour = colour
        urgency = ley_line.countdown_fraction(context.frame.game) if is_current else 0.0
        self._urgency = urgency
        self.is_current = is_current
        """Whether it is on the link that leads to the next wave's stone."""
        weight = 1.0 if is_current else OTHER_LINKS_WEIGHT
        self._strength = weight * context.power_at(start.x, start.y)
        ahead_m = number * SEGMENT_M - context.frame.seconds * RIPPLE_MPS
        self._ripple = max(0.0, 2 * sin(ahead_m * tau / RIPPLE_LENGTH_M) - 1)
        self._brightness = (0.62 + 0.28 * urgency + 0.1 * self._ripple) * self._strength

    def draw_glow(self, scene: SceneBuilder) -> None:
        dimmed = scale_colour(self._colour, self._brightness)
        self._draw_rails(scene, dimmed, 3 + 3 * self._urgency, 0.6 * self._brightness)
        if self._number % LIGHT_EVERY == 0 and not scene.aloft:
            scene.lights.add(self._start, scale_colour(dimmed, 0.4), LAMP_REACH_M)

    def draw_core(self, scene: SceneBuilder) -> None:
        colour = mix(self._colour, WHITE, 0.2 + 0.4 * self._ripple + 0.4 * self._urgency)
        self._draw_rails(scene, colour, 1 + self._urgency, self._strength)

    def _draw_rails(self, scene: SceneBuilder, colour: Rgb, width: float, opacity: float) -> None:
        start, end, nearer = self._start, self._end, scene.over_leaves()
        if not self.is_double:
            scene.strokes.add(start, end, colour, width=width, opacity=opacity, nearer=nearer)
            return
        # Square to the line as it is seen, so that the rails are always as far apart.
        right, up = direction(end[0] - start[0], (end[1] - start[1]) * GROUND_SQUASH)
        for aside_px in [-RAIL_PX, RAIL_PX]:
            aside_m = aside_px / scene.projection.scale
            east, north = -up * aside_m, right * aside_m / GROUND_SQUASH
            rail_start: Place = (start[0] + east, start[1] + north, 0.0)
            rail_end: Place = (end[0] + east, end[1] + north, 0.0)
            scene.strokes.add(
                rail_start, rail_end, colour, width=width, opacity=opacity, nearer=nearer
            )

    def draw_arrow(self, scene: SceneBuilder) -> None:
        """Arrows show which way it runs, and that it is neither a leash nor a mark."""
        if self._number % (ARROW_EVERY_ALOFT if scene.aloft else ARROW_EVERY) == 0:
            east, north = self._end[0] - self._start[0], self._end[1] - self._start[1]
            scene.overlays.add(
                scene.icon("arrow", arrow_frame(atan2(north * GROUND_SQUASH, east))),
                self._start,
                tint=mix(self._colour, WHITE, 0.3 + 0.6 * self._ripple),
                opacity=self._strength,
                nearer=scene.over_leaves(1.0),
            )

    def draw_thread(self, scene: SceneBuilder, seconds: float) -> None:
        start = self._beside(self._start, self._number, seconds)
        end = self._beside(self._end, self._number + 1, seconds)
        scene.strokes.add(start, end, self._colour, opacity=self._brightness / 2)

    def _beside(self, place: Place, joint: int, seconds: float) -> Place:
        aside = WEAVE_M / SEGMENT_M * sin(joint * SEGMENT_M * tau / WEAVE_LENGTH_M - seconds * 2)
        east, north = self._end[0] - self._start[0], self._end[1] - self._start[1]
        return place[0] - north * aside, place[1] + east * aside, 0.0


class LeyLineView:
    def __init__(self, island: Island) -> None:
        self._links: list[LeyLink] = []
        segments = 0
        for index in range(len(island.route)):
            self._links.append(LeyLink(island, index, segments))
            segments += self._links[index].segments

    def draw(self, context: PartyContext) -> None:
        scene, frame = context.scene, context.frame
        pulse = ley_line.pulse_position(frame.game)
        if frame.game.booted:
            self._draw_line(context)
        elif frame.game.speakers and frame.party_strength:
            _draw_boot_arc(scene, frame, pulse)
        if frame.party_strength and scene.can_see(pulse.x, pulse.y, PULSE_LIGHT_M):
            _draw_pulse(context, pulse)

    def _draw_line(self, context: PartyContext) -> None:
        scene, frame = context.scene, context.frame
        drawn, bounds = ley_line.drawn_links(frame.game), scene.projection.bounds(HEAD_LIGHT_M)
        tip = ley_line.point_along(frame.game.island, drawn)
        strokes: list[LeyStroke] = []
        for link in self._links[: ceil(drawn)]:
            if link.bounds.overlaps(bounds):
                strokes += _strokes_of(context, link, bounds, drawn, tip)
        # Layer by layer, or each segment's glow would cover the end of the last one's core.
        for stroke in strokes:
            stroke.draw_glow(scene)
        for stroke in strokes:
            stroke.draw_core(scene)
        for stroke in strokes:
            if not (scene.aloft or stroke.is_double):
                stroke.draw_thread(scene, frame.seconds)
            if stroke.is_current:
                stroke.draw_arrow(scene)
        if drawn > 0 and bounds.contains(tip.x, tip.y):
            _draw_head(scene, frame, (tip.x, tip.y, 0.0), context.power_at(tip.x, tip.y))


def _strokes_of(
    context: PartyContext, link: LeyLink, bounds: Bounds, drawn: float, tip: Point
) -> list[LeyStroke]:
    """Those of a link's segments that are in view, as far as the line is `drawn`."""
    game, style = context.frame.game, presentation().party
    pulse, passed, ahead = ley_line.pulse_links(game), rgb(style.colours[0]), rgb(style.ley_line)
    if link.is_double:
        ahead = rgb(style.second_ley_line)
    current = len(game.soundsystems) <= link.index < ceil(pulse)
    joints, strokes = link.joints(), []
    reached = ceil((drawn - link.index) * link.segments)
    for segment in range(min(reached, link.segments)):
        start = joints[segment]
        if bounds.contains(start.x, start.y):
            end = tip if segment == reached - 1 else joints[segment + 1]
            colour = passed if link.index + segment / link.segments < pulse else ahead
            number = link.first_segment + segment
            strokes.append(LeyStroke(context, start, end, number, colour, current, link.is_double))
    return strokes


def _draw_head(scene: SceneBuilder, frame: FrameContext, tip: Place, strength: float) -> None:
    head = scene.icon("ley-head", floor(frame.beat) % 2)
    scene.overlays.add(head, tip, opacity=strength, nearer=scene.over_leaves(2.0))
    glow = scale_colour(rgb(presentation().party.ley_line), 1.5 * strength)
    scene.lights.add(raised(tip, 1.0), glow, HEAD_LIGHT_M)


def _draw_boot_arc(scene: SceneBuilder, frame: FrameContext, pulse: Point) -> None:
    """The arc that the pulse has travelled round the ring, brightest just behind the pulse."""
    reached, radius_m = round(atan2(pulse.x, pulse.y), 6) % tau, frame.game.island.ring_radius
    colours, strength = presentation().party.colours, frame.party_strength
    for is_core in [False, True]:
        start = on_circle((0.0, 0.0, 0.0), radius_m, 0.0)
        for segment in range(1, ARC_SEGMENTS + 1):
            bearing = reached * segment / ARC_SEGMENTS
            end = on_circle((0.0, 0.0, 0.0), radius_m, bearing)
            heat = smoothstep(reached - bearing, TRAIL_FRACTION * tau, 0.0)
            colour = mix(rgb(colours[0]), rgb(colours[1]), heat)
            if is_core:
                scene.strokes.add(start, end, mix(colour, WHITE, 0.4), opacity=0.9 * strength)
            else:
                opacity = (0.25 + 0.3 * heat) * strength
                scene.strokes.add(start, end, colour, width=3 + 2 * heat, opacity=opacity)
            start = end


def _draw_pulse(context: PartyContext, at: Point) -> None:
    scene, frame, pink = context.scene, context.frame, rgb(presentation().party.colours[1])
    place, since_beat, strength = (at.x, at.y, 0.0), frame.beat % 1, frame.party_strength
    nearer, width = scene.over_leaves(3.0), 9.0 - 2 * since_beat
    scene.strokes.add(place, place, pink, width=width, opacity=strength, nearer=nearer)
    core = mix(pink, WHITE, 0.85)
    scene.strokes.add(place, place, core, width=width - 3, opacity=strength, nearer=nearer)
    draw_ripple(scene, place, PULSE_RING_M, pink, 1 - (1 - since_beat) * strength)
    context.draw_sparkles(party().sparkles.pulse, place, strength)
    bob = (0, -13 - round(2 * sin(frame.beat * tau / 2)))
    scene.overlays.add(scene.icon("note"), place, nudge=bob, opacity=strength, nearer=nearer)
    scene.lights.add(raised(place, 2.0), scale_colour(pink, 1.3 * strength), PULSE_LIGHT_M)
