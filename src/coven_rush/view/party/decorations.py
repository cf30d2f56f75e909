"""The lanterns, garlands, balloons, fires, plants and pools of light round a party."""

from math import atan2, pi, pow, radians, sin
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import PartyGarland, PartyLamp, party
from coven_rush.gfx.colour import WHITE, grey, light_colour, mix, rgb, scale_colour
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import length, lerp, wrap_angle
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import Palette, PartyContext
from coven_rush.view.party.venue_plan import PlannedProp, PlannedString, VenuePlan
from coven_rush.view.primitives import moved, on_arc, raised
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.chunk_scenery import FRAMES_PER_S

LANTERN_M: Final = 2.2
LANTERN_REACH_M: Final = 7.0
LANTERN_STRENGTH: Final = 3.0
FIRELIGHT = light_colour("#ff9040")
STRING_SAG_M: Final = 1.2
HOOK_GAP_M: Final = 1.0
"""A bulb or a flag hangs at each joint between a string's segments."""
MIN_SEGMENTS: Final = 6
MAX_SEGMENTS: Final = 18
WIRE = rgb("#2c1c38")
CHASE_STEPS: Final = 3
"""One bulb in so many is bright, and one flag flutters."""
CHASE_WHITENESS: Final = 0.4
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


class StandingFixture(Fixture):
    def __init__(self, place: Place, centre: Place, gate: float, sprite: int) -> None:
        super().__init__(place, centre, gate)
        self.sprite = sprite


class HungString:
    def __init__(self, joints: list[Fixture], garland: PartyGarland, colours: Palette) -> None:
        self.joints = joints
        self.garland = garland
        self.colours = colours


class VenueLamp:
    def __init__(self, lamp: PartyLamp, plan: VenuePlan) -> None:
        offset = (lamp.at[0] * plan.radius_m, lamp.at[1] * plan.radius_m, lamp.height_m)
        self.place = moved(plan.centre, offset)
        self.colour = scale_colour(rgb(lamp.colour or plan.theme.pools), lamp.strength)
        self.reach_m: float = lamp.reach_m
        self.aloft_only: bool = lamp.aloft_only


class SettledRows:
    def __init__(self, drawn: SceneBuilder) -> None:
        self.solids: Batch = drawn.solids.batch()
        self.strokes: Batch = drawn.strokes.batch()
        self.overlays: Batch = drawn.overlays.batch()


class VenueDecorations:
    """One venue's decorations, for scenes of one scale."""

    def __init__(self, scene: SceneBuilder, plan: VenuePlan) -> None:
        self._centre, self._gate = plan.centre, radians(plan.venue.gate_degrees)
        self._lamps = [VenueLamp(lamp, plan) for lamp in plan.venue.lamps]
        lights = presentation().party.colours if plan.at_home else plan.theme.lights
        self._lantern_colours = [light_colour(colour) for colour in lights]
        # A theme's lanterns have one frame from the treetops.
        one_frame = scene.aloft and not plan.at_home
        self._poles = [
            self._stand(
                pole, scene.prop(plan.lantern_prop, "stand", 0 if one_frame else pole.frame)
            )
            for pole in plan.poles
        ]
        self._standing = self._poles + [
            self._stand(bunch, scene.prop("balloons", "stand", bunch.frame))
            for bunch in plan.balloons
        ]
        if not scene.aloft:
            for kind, planted in plan.beds:
                sheet = scene.sprites.sheet(kind.sheet(scene.scale))
                self._standing.append(self._stand(planted, sheet.frame("stand", planted.frame)))
        self._fires = [Fixture(place, self._centre, self._gate) for place in plan.fires]
        fire_sheet = scene.sprites.sheet(plan.fire.sheet(scene.scale))
        self._fire_frames = fire_sheet.strip("stand", plan.fire.frames)
        self._strings = [self._hang(string, plan) for string in plan.strings]
        self._settled: dict[int, SettledRows] = {}
        """By the step of the chase, which is all that changes once everything is up."""

    def draw(self, context: PartyContext, age_s: float, glow: float) -> None:
        """`glow` is the strength of the venue's lamps. It does not affect the lanterns."""
        scene = context.scene
        self._draw_lights(context, age_s, glow)
        self._draw_fires(context, age_s)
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

    def _stand(self, prop: PlannedProp, sprite: int) -> StandingFixture:
        return StandingFixture(prop.place, self._centre, self._gate, sprite)

    def _hang(self, string: PlannedString, plan: VenuePlan) -> HungString:
        span_m = length(string.end[0] - string.start[0], string.end[1] - string.start[1])
        segments = min(max(MIN_SEGMENTS, round(span_m / HOOK_GAP_M)), MAX_SEGMENTS)
        places = [
            on_arc(string.start, string.end, -STRING_SAG_M, joint / segments)
            for joint in range(segments + 1)
        ]
        joints = [Fixture(place, self._centre, self._gate) for place in places]
        colours = Palette(plan.theme.garlands[string.garland])
        return HungString(joints, party().garlands[string.garland], colours)

    def _draw_fires(self, context: PartyContext, age_s: float) -> None:
        scene, frames = context.scene, self._fire_frames
        for index, fire in enumerate(self._fires):
            alight = fire.risen(age_s) * fire.power(context)
            sprite = frames[int(context.frame.seconds * FRAMES_PER_S + index) % len(frames)]
            scene.solids.add(sprite, fire.place, opacity=alight)
            colour = scale_colour(FIRELIGHT, LANTERN_STRENGTH * alight)
            scene.lights.add(raised(fire.place, LANTERN_M), colour, LANTERN_REACH_M)

    def _draw_lights(self, context: PartyContext, age_s: float, glow: float) -> None:
        scene = context.scene
        for lamp in self._lamps:
            if scene.aloft or not lamp.aloft_only:
                strength = glow * context.power_at(lamp.place[0], lamp.place[1])
                scene.lights.add(lamp.place, scale_colour(lamp.colour, strength), lamp.reach_m)
        colours = self._lantern_colours
        for index, pole in enumerate(self._poles):
            strength = LANTERN_STRENGTH * pole.risen(age_s) * pole.power(context)
            colour = scale_colour(colours[index % len(colours)], strength)
            scene.lights.add(raised(pole.place, LANTERN_M), colour, LANTERN_REACH_M)

    def _draw_fixtures(
        self, scene: SceneBuilder, context: PartyContext, age_s: float, step: int
    ) -> None:
        for fixture in self._standing:
            risen = fixture.risen(age_s)
            scene.solids.add(
                fixture.sprite,
                fixture.place,
                stretch=(1.0, risen + 0.9 * risen * sin(risen * pi)),
                tint=grey(fixture.brightness(context)),
            )
        for string in self._strings:
            if scene.aloft:
                _draw_twinkles(scene, context, string.joints[1:-1:2], age_s, step)
            else:
                _draw_string(scene, context, string, age_s, step)


def _draw_twinkles(
    scene: SceneBuilder, context: PartyContext, hooks: list[Fixture], age_s: float, step: int
) -> None:
    """From the treetops a string is dots in the party's colours, drawn over the leaves."""
    palette = Palette(presentation().party.colours)
    for index, hook in enumerate(hooks):
        colour = palette.at(index)
        if (index + step) % CHASE_STEPS == 0:
            colour = mix(colour, WHITE, CHASE_WHITENESS)
        scene.overlays.add(
            scene.icon("pixel"),
            hook.place,
            stretch=(2.0, 2.0),
            tint=scale_colour(colour, hook.brightness(context)),
            opacity=hook.opacity(age_s),
            nearer=scene.over_leaves(),
        )


def _draw_string(
    scene: SceneBuilder, context: PartyContext, string: HungString, age_s: float, step: int
) -> None:
    joints, garland = string.joints, string.garland
    for index, joint in enumerate(joints[:-1]):
        end, opacity = joints[index + 1].place, joint.opacity(age_s)
        scene.strokes.add(joint.place, end, WIRE, opacity=opacity, glow=0.0)
    for index, hook in enumerate(joints[1 : -1 : garland.every]):
        chased = (index + step) % CHASE_STEPS == 0
        colour = scale_colour(string.colours.at(index), DIMMING)
        if chased and garland.lit:
            colour = mix(string.colours.at(index), WHITE, CHASE_WHITENESS)
        scene.overlays.add(
            scene.icon(garland.icon, int(chased and not garland.lit)),
            hook.place,
            tint=scale_colour(colour, hook.brightness(context)),
            opacity=hook.opacity(age_s),
        )
