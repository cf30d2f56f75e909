"""The lanterns, string lights, bunting, balloons and pools of light that ring a party."""

from math import atan2, pi, pow, radians, sin, tau
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import PartyLamp, Venue, party
from coven_rush.gfx.colour import WHITE, grey, mix, rgb, scale_colour
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import lerp, wrap_angle
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import Palette, PartyContext, party_light
from coven_rush.view.primitives import moved, on_arc, on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

VARIANTS: Final = 3
LANTERN_M: Final = 2.2
LANTERN_REACH_M: Final = 7.0
LANTERN_STRENGTH: Final = 3.0
STRING_M: Final = 4.1
STRING_SAG_M: Final = 1.2
STRING_SEGMENTS: Final = 12
"""A bulb or a flag hangs at each joint between a string's segments."""
WIRE = rgb("#2c1c38")
POLES_PER_BUNCH: Final = 3
BALLOON_SIDESTEP: Place = (1.6, -0.6, 0.0)
CHASE_STEPS: Final = 3
"""One bulb in so many is bright, and one flag flutters."""
DIMMING: Final = 0.85
UNLIT: Final = 0.35
SPREAD_S: Final = 1.1
"""The time that the decorations take to go up, from the gate round both sides of the ring."""
FIXTURE_RISE_S: Final = 0.5
SETUP_S: Final = SPREAD_S + FIXTURE_RISE_S


class Fixture:
    """A place on a venue's ring, where something stands or hangs."""

    def __init__(self, place: Place, centre: Place, gate: float) -> None:
        self.place = place
        from_gate = wrap_angle(atan2(place[0] - centre[0], place[1] - centre[1]) - gate)
        self._delay_s = SPREAD_S * abs(from_gate) / pi

    def risen(self, age_s: float) -> float:
        return smoothstep(age_s - self._delay_s, 0.0, FIXTURE_RISE_S)

    def opacity(self, age_s: float) -> float:
        """What hangs shows only once its poles are nearly up."""
        return pow(self.risen(age_s), 4)

    def power(self, context: PartyContext) -> float:
        return context.power_at(self.place[0], self.place[1])

    def brightness(self, context: PartyContext) -> float:
        return lerp(UNLIT, 1.0, self.power(context))


class VenueLamp:
    def __init__(self, lamp: PartyLamp, centre: Place, radius_m: float) -> None:
        self.place = moved(centre, (lamp.at[0] * radius_m, lamp.at[1] * radius_m, lamp.height_m))
        self.colour = scale_colour(rgb(lamp.colour), lamp.strength)
        self.reach_m: float = lamp.reach_m
        self.aloft_only: bool = lamp.aloft_only


class SettledRows:
    def __init__(self, drawn: SceneBuilder) -> None:
        self.solids: Batch = drawn.solids.batch()
        self.strokes: Batch = drawn.strokes.batch()
        self.overlays: Batch = drawn.overlays.batch()


class VenueDecorations:
    """One venue's decorations, for scenes of one scale."""

    def __init__(self, venue: Venue, centre: Place, radius_m: float) -> None:
        self._lamps = [VenueLamp(lamp, centre, radius_m) for lamp in venue.lamps]
        self._lantern_colours = [party_light(pole) for pole in range(venue.poles)]
        gate, half_gate = radians(venue.gate_degrees), radians(venue.gate_width_degrees) / 2
        gap = (tau - 2 * half_gate) / (venue.poles - 1)
        feet = [on_circle(centre, radius_m, gate + half_gate + n * gap) for n in range(venue.poles)]
        self._poles = [Fixture(foot, centre, gate) for foot in feet]
        tied = sorted({*range(0, len(feet), POLES_PER_BUNCH), len(feet) - 1})
        self._balloons = [Fixture(moved(feet[n], BALLOON_SIDESTEP), centre, gate) for n in tied]
        self._strings = [
            [Fixture(joint, centre, gate) for joint in _string_between(feet[n - 1], feet[n])]
            for n in range(1, len(feet))
        ]
        self._settled: dict[int, SettledRows] = {}
        """By the step of the chase, which is all that changes once everything is up."""

    def draw(self, context: PartyContext, age_s: float, glow: float) -> None:
        """`glow` is the strength of the venue's lamps. It does not affect the lanterns."""
        scene = context.scene
        self._draw_lights(context, age_s, glow)
        step = int(context.frame.beat / (2 if context.reduced_flashing else 1)) % CHASE_STEPS
        if age_s < SETUP_S or context.lights_out_m:
            self._draw_fixtures(scene, context, age_s, step)
            return
        if step not in self._settled:
            drawn = SceneBuilder(scene.sprites, scene.projection, scene.scale)
            self._draw_fixtures(drawn, context, age_s, step)
            self._settled[step] = SettledRows(drawn)
        rows = self._settled[step]
        scene.solids.add_batch(rows.solids)
        scene.strokes.add_batch(rows.strokes)
        scene.overlays.add_batch(rows.overlays)

    def _draw_lights(self, context: PartyContext, age_s: float, glow: float) -> None:
        scene = context.scene
        for lamp in self._lamps:
            if scene.aloft or not lamp.aloft_only:
                strength = glow * context.power_at(lamp.place[0], lamp.place[1])
                scene.lights.add(lamp.place, scale_colour(lamp.colour, strength), lamp.reach_m)
        for index, pole in enumerate(self._poles):
            strength = LANTERN_STRENGTH * pole.risen(age_s) * pole.power(context)
            colour = scale_colour(self._lantern_colours[index], strength)
            scene.lights.add(raised(pole.place, LANTERN_M), colour, LANTERN_REACH_M)

    def _draw_fixtures(
        self, scene: SceneBuilder, context: PartyContext, age_s: float, step: int
    ) -> None:
        _draw_standing(scene, context, "lantern", self._poles, age_s)
        _draw_standing(scene, context, "balloons", self._balloons, age_s)
        hooks = [string[1:-1] for string in self._strings]
        if scene.aloft:
            bulbs = [hook for string in hooks for hook in string[::2]]
            _draw_bulbs(scene, context, bulbs, age_s, step)
            return
        for string in self._strings:
            for index, joint in enumerate(string[:-1]):
                end, opacity = string[index + 1].place, joint.opacity(age_s)
                scene.strokes.add(joint.place, end, WIRE, opacity=opacity, glow=0.0)
        # Strings of bulbs and of flags take turns.
        _draw_bulbs(scene, context, [hook for each in hooks[::2] for hook in each], age_s, step)
        _draw_flags(scene, context, [hook for each in hooks[1::2] for hook in each], age_s, step)


def _string_between(foot: Place, next_foot: Place) -> list[Place]:
    start, end = raised(foot, STRING_M), raised(next_foot, STRING_M)
    joints = range(STRING_SEGMENTS + 1)
    return [on_arc(start, end, -STRING_SAG_M, joint / STRING_SEGMENTS) for joint in joints]


def _draw_standing(
    scene: SceneBuilder, context: PartyContext, prop: str, feet: list[Fixture], age_s: float
) -> None:
    for index, foot in enumerate(feet):
        risen = foot.risen(age_s)
        scene.solids.add(
            scene.prop(prop, "stand", index % VARIANTS),
            foot.place,
            stretch=(1.0, risen + 0.9 * risen * sin(risen * pi)),
            tint=grey(foot.brightness(context)),
        )


def _draw_bulbs(
    scene: SceneBuilder, context: PartyContext, hooks: list[Fixture], age_s: float, step: int
) -> None:
    """From the treetops they are dots, drawn on top to twinkle through the leaves."""
    palette = Palette(presentation().party.colours)
    bulb, size = (scene.icon("pixel"), 2.0) if scene.aloft else (scene.icon("bulb"), 1.0)
    for index, hook in enumerate(hooks):
        colour = palette.at(index)
        if (index + step) % CHASE_STEPS == 0:
            colour = mix(colour, WHITE, 0.4)
        elif not scene.aloft:
            colour = scale_colour(colour, DIMMING)
        scene.overlays.add(
            bulb,
            hook.place,
            stretch=(size, size),
            tint=scale_colour(colour, hook.brightness(context)),
            opacity=hook.opacity(age_s),
            nearer=scene.over_leaves(),
        )


def _draw_flags(
    scene: SceneBuilder, context: PartyContext, hooks: list[Fixture], age_s: float, step: int
) -> None:
    palette = Palette(party().bunting)
    for index, hook in enumerate(hooks):
        flag = scene.icon("pennant", int((index + step) % CHASE_STEPS == 0))
        tint = scale_colour(palette.at(index), DIMMING * hook.brightness(context))
        scene.overlays.add(flag, hook.place, tint=tint, opacity=hook.opacity(age_s))
