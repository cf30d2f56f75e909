"""Icons and meters that show a creature's state: invitation, anger, daze, sleep and wind-ups."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints, Mask
from coven_rush.gfx.vertex_layouts import ON_TOP, pairs, points, sprite_batch
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.view_rows import Pose
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.meter_bars import MeterBar
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

METER = MeterBar(rgb("#ff5ca4"), width_px=22, height_px=3)
BERRIES = MeterBar(rgb("#ff5868"), width_px=12)
HEALTH = MeterBar(rgb("#f4d06a"), width_px=14)
METER_UP_PX = 6.0
WARNING_UP_PX = 15.0
HEALTH_SHOWN_S = 3.0
LETTER_BOUNCE_S = 0.22
LETTER_BOUNCE_PX = 3.0
NEARLY_FULL = 0.7
STARS = 3
STAR_ORBIT_PX = (9.0, 3.0)
SNOOZE_FRAMES = np.array([0, 1, 2, 2, 2, 1])
BREATHS_PER_S = 0.3
FADE_M = 20.0


class StatusIcons:
    """Draws icons over one frame's creatures, which are chosen by their row indices."""

    def __init__(self, scene: SceneBuilder, creatures: Rows, height_px: Floats) -> None:
        self.scene = scene
        self.creatures = creatures
        self.places = points(creatures["x"], creatures["y"], creatures["height"])
        self.height_px = height_px

    def draw(
        self,
        icon: Ints | int,
        rows: Ints,
        right: Floats | float,
        up: Floats | float,
        opacity: Floats | float = 1.0,
    ) -> None:
        if len(rows):
            nudge = np.rint(pairs(right, -self.height_px[rows] - up))
            icons = sprite_batch(
                icon, self.places[rows], nudge=nudge, opacity=opacity, nearer=ON_TOP
            )
            self.scene.overlays.append(icons)

    def phases(self, rows: Ints, clock: float) -> Floats:
        """The clock, offset for each creature so that they are out of step with each other."""
        return np.asarray(clock + self.creatures["id"][rows] * PHASE_PER_ID)


def draw_status_icons(
    scene: SceneBuilder, frame: FrameContext, creatures: Rows, height_px: Floats
) -> None:
    if len(creatures) == 0:
        return
    icons, pose, state = (
        StatusIcons(scene, creatures, height_px),
        creatures["pose"],
        creatures["state"],
    )
    winding = (pose == Pose.WIND_UP.value) & (creatures["witch"] < 0) & (state != State.HAPPY.value)
    angry = _indices((state == State.ENRAGED.value) & (creatures["running_off"] == 0) & ~winding)
    throb = np.rint(icons.phases(angry, frame.beat) % 1)
    icons.draw(
        scene.icon("anger"), angry, 6.0, 3.0 + throb, _visibility(scene, frame, creatures, angry)
    )
    if frame.game.party_over or not scene.aloft:
        _draw_sleep(icons, frame)
    if scene.aloft:
        return

    icons.draw(scene.icon("alert"), _indices(winding), 0.0, WARNING_UP_PX)
    icons.draw(scene.icon("shield"), _indices(pose == Pose.GUARD.value), 0.0, WARNING_UP_PX)
    icons.draw(scene.icon("slowed"), _indices(creatures["slowed"]), -8.0, 2.0)
    if len(dazed := _indices(creatures["dazed"])):
        _draw_stars(icons, dazed, frame.seconds)
    if len(invited := _indices(creatures["meter"])):
        _draw_meters(icons, invited)
    if len(fed := _indices(creatures["berries"])):
        BERRIES.draw(
            scene, icons.places[fed], height_px[fed] + METER_UP_PX, creatures["berries"][fed]
        )
        icons.draw(scene.icon("berry"), fed, -BERRIES.width_px / 2 - 3, METER_UP_PX - 1)
    hurt = _indices((creatures["hurt_s"] < HEALTH_SHOWN_S) & (creatures["health"] > 0))
    HEALTH.draw(scene, icons.places[hurt], -METER_UP_PX, creatures["health"][hurt])


def _indices(where: Mask | Floats) -> Ints:
    return where.nonzero()[0]


def _visibility(
    scene: SceneBuilder, frame: FrameContext, creatures: Rows, rows: Ints
) -> Floats | float:
    """Fades far icons, which from the treetops would give away gatecrashers as they appear."""
    if not scene.aloft:
        return 1.0
    (x, y), sight_m = frame.position_of(frame.witch), frame.game.tuning.stepping.out_of_sight_m
    away_m: Floats = np.hypot(creatures["x"][rows] - x, creatures["y"][rows] - y)
    return smoothstep(away_m, sight_m, sight_m - FADE_M)


def _draw_sleep(icons: StatusIcons, frame: FrameContext) -> None:
    """A little bubble over each sleeper. A legend has its dream instead, while the party lasts."""
    creatures, scene = icons.creatures, icons.scene
    asleep = creatures["pose"] == Pose.ASLEEP.value
    if not np.count_nonzero(asleep):
        return
    dreaming = (creatures["mood"] >= 0) & (not frame.game.party_over)
    if len(sleepers := _indices(asleep & ~dreaming)):
        breath = icons.phases(sleepers, frame.seconds * BREATHS_PER_S) % 1
        swell = SNOOZE_FRAMES[(breath * len(SNOOZE_FRAMES)).astype(np.intp)] * (not scene.aloft)
        icons.draw(scene.icons("snooze", SNOOZE_FRAMES.max() + 1)[swell], sleepers, 4.0, 5.0)
    if len(legends := _indices(asleep & dreaming & (creatures["mood"] != Mood.RESTLESS.value))):
        snore = icons.phases(legends, frame.seconds / 2) % 1
        letters = scene.icons("sleep", 2)[(snore > 0.5) * 1]
        icons.draw(letters, legends, -10 - snore * 6, snore * 12 - 6)


def _draw_stars(icons: StatusIcons, dazed: Ints, seconds: float) -> None:
    rows = dazed.repeat(STARS)
    star = np.arange(len(rows))
    angle = icons.phases(rows, seconds) * 5 + star * 2 * np.pi / STARS
    right, up = np.cos(angle) * STAR_ORBIT_PX[0], np.sin(angle) * STAR_ORBIT_PX[1]
    # The far side of the orbit has the smaller star.
    icons.draw(icons.scene.icons("star", 2)[(up > 0) * 1], rows, right, up - 4)


def _draw_meters(icons: StatusIcons, invited: Ints) -> None:
    """A meter jumps and gleams as a letter lands, and its heart grows when it is nearly full."""
    scene, filled = icons.scene, icons.creatures["meter"][invited]
    bounce = np.maximum(0.0, 1 - icons.creatures["lettered_s"][invited] / LETTER_BOUNCE_S)
    up_px = METER_UP_PX + np.rint(bounce * LETTER_BOUNCE_PX)
    METER.draw(scene, icons.places[invited], icons.height_px[invited] + up_px, filled, bounce)
    swollen = (bounce > 0) | (filled > NEARLY_FULL)
    hearts = np.where(swollen, scene.icon("heart"), scene.icon("small-heart"))
    icons.draw(hearts, invited, -METER.width_px / 2 - 3, up_px - 1)
