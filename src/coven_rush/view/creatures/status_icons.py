"""Icons and meters that show a creature's state: invitation, anger, daze, sleep and wind-ups."""

from math import cos, sin, tau
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.rules.state.creature import Activity, State
from coven_rush.view.creatures.friend_and_foe_marks import FRIEND, in_sight_fraction
from coven_rush.view.creatures.mark_shape import DANGER
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.meter_bars import MeterBar
from coven_rush.view.scene_builder import SceneBuilder

METER: Final = MeterBar(rgb("#ff5ca4"), width_px=22, height_px=3)
BERRIES: Final = MeterBar(rgb("#ff5868"), width_px=12)
FRIEND_HEALTH: Final = MeterBar(FRIEND, width_px=14)
FOE_HEALTH: Final = MeterBar(DANGER, width_px=14)
METER_UP_PX: Final = 6.0
WARNING_UP_PX: Final = 15.0
HEALTH_SHOWN_S: Final = 3.0
LETTER_BOUNCE_S: Final = 0.22
LETTER_BOUNCE_PX: Final = 3.0
NEARLY_FULL: Final = 0.7
STARS: Final = 3
STAR_RADIANS_PER_S: Final = 5.0
STAR_ORBIT_WIDTH_PX: Final = 9.0
STAR_ORBIT_HEIGHT_PX: Final = 3.0
ORBIT_UP_PX: Final = -4.0
ORBIT_FROM_ABOVE: Final = 0.5
ORBIT_UP_FROM_ABOVE_PX: Final = 3.0
SNOOZE_FRAMES: Final = [0, 1, 2, 2, 2, 1]
BREATHS_PER_S: Final = 0.3


def draw_status_icons(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    creature, pose = shown.creature, shown.pose
    if shown.headliner is not None or shown.dissolved > 0.0:
        return
    threatening = pose is Pose.WIND_UP and not shown.friendly
    harmless = creature.leaving or creature.activity is Activity.ENTRANCED
    if creature.state is State.ENRAGED and not harmless and not threatening:
        _draw_anger(scene, frame, shown)
    if pose is Pose.ASLEEP and (frame.game.party_over or not scene.aloft):
        _draw_sleep(scene, frame, shown)
    if creature.dazed:
        _draw_stars(scene, frame, shown)
    if scene.aloft:
        return
    if threatening:
        _draw_icon(scene, shown, scene.icon("alert"), right=0.0, up=WARNING_UP_PX)
    if pose is Pose.GUARD:
        _draw_icon(scene, shown, scene.icon("shield"), right=0.0, up=WARNING_UP_PX)
    if creature.slowed_share < 1.0:
        _draw_icon(scene, shown, scene.icon("slowed"), right=-8.0, up=2.0)
    if _shows_meter(shown):
        _draw_invitation(scene, frame, shown)
    if creature.berries:
        _draw_berries(scene, frame, shown)
    if creature.health > 0 and frame.game.seconds_since(creature.hurt_at) < HEALTH_SHOWN_S:
        health = FRIEND_HEALTH if shown.friendly else FOE_HEALTH
        health.draw(scene, shown.place, creature.health / creature.breed.health, up_px=-METER_UP_PX)


def _shows_meter(shown: ShownCreature) -> bool:
    return shown.creature.meter > 0.0 or shown.creature.activity is Activity.ENTRANCED


def _draw_icon(
    scene: SceneBuilder,
    shown: ShownCreature,
    icon: int,
    *,
    right: float,
    up: float,
    opacity: float = 1.0,
) -> None:
    """So many pixels from the top of the creature's head."""
    nudge = (round(right), round(-shown.height_px - up))
    scene.overlays.add(icon, shown.place, nudge=nudge, opacity=opacity, nearer=ON_TOP)


def _own_phase(shown: ShownCreature, clock: float) -> float:
    """The clock, offset for each creature so that they are out of step with each other."""
    return clock + shown.creature.id * PHASE_PER_ID


def _draw_anger(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    opacity = in_sight_fraction(frame, shown) if scene.aloft else 1.0
    throb = round(_own_phase(shown, frame.beat) % 1)
    up = WARNING_UP_PX if _shows_meter(shown) and not scene.aloft else 3.0
    _draw_icon(scene, shown, scene.icon("anger"), right=6.0, up=up + throb, opacity=opacity)


def _draw_sleep(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """A little bubble over a sleeper. A legend snores under its dream, while the party lasts."""
    if shown.legend is None or frame.game.party_over:
        breath = _own_phase(shown, frame.seconds * BREATHS_PER_S) % 1
        swell = 0 if scene.aloft else SNOOZE_FRAMES[int(breath * len(SNOOZE_FRAMES))]
        _draw_icon(scene, shown, scene.icon("snooze", swell), right=4.0, up=5.0)
    elif not shown.restless:
        snore = _own_phase(shown, frame.seconds / 2) % 1
        letter = scene.icon("sleep", int(snore > 0.5))
        _draw_icon(scene, shown, letter, right=-10 - snore * 6, up=snore * 12 - 6)


def _draw_stars(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """From the treetops there is room for only one, on a tighter orbit clear of the body."""
    stars, orbit = (1, ORBIT_FROM_ABOVE) if scene.aloft else (STARS, 1.0)
    middle_px = ORBIT_UP_FROM_ABOVE_PX if scene.aloft else ORBIT_UP_PX
    for star in range(stars):
        angle = _own_phase(shown, frame.seconds) * STAR_RADIANS_PER_S + star * tau / STARS
        right = cos(angle) * STAR_ORBIT_WIDTH_PX * orbit
        up = sin(angle) * STAR_ORBIT_HEIGHT_PX * orbit
        # The far side of the orbit has the smaller star.
        _draw_icon(scene, shown, scene.icon("star", int(up > 0)), right=right, up=middle_px + up)


def _draw_invitation(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """The meter jumps and gleams as a letter lands, and its heart grows when it is nearly full."""
    creature = shown.creature
    filled = creature.meter / creature.breed.letters
    bounce = max(0.0, 1 - frame.game.seconds_since(creature.lettered_at) / LETTER_BOUNCE_S)
    up = METER_UP_PX + round(bounce * LETTER_BOUNCE_PX)
    METER.draw(scene, shown.place, filled, up_px=shown.height_px + up, flash=bounce)
    heart = scene.icon("heart" if bounce > 0 or filled > NEARLY_FULL else "small-heart")
    _draw_icon(scene, shown, heart, right=-METER.width_px / 2 - 3, up=up - 1)
    if creature.activity is Activity.ENTRANCED:
        _draw_icon(scene, shown, scene.icon("open-letter"), right=-6.0, up=WARNING_UP_PX)


def _draw_berries(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    fed = min(1.0, shown.creature.berries / frame.game.tuning.roaming.berries.to_level)
    BERRIES.draw(scene, shown.place, fed, up_px=shown.height_px + METER_UP_PX)
    berry = scene.icon("berry")
    _draw_icon(scene, shown, berry, right=-BERRIES.width_px / 2 - 3, up=METER_UP_PX - 1)
