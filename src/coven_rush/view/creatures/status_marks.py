"""What tells a creature's state at a glance: meters, anger, stars, sleep and wind-ups."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints, Mask
from coven_rush.gfx.vertex_layouts import ON_TOP, pairs, points, sprites
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.view_rows import Pose
from coven_rush.view.easing import OUT_OF_STEP, ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.meter_bars import Gauge
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

METER = Gauge(rgb("#ff5ca4"), width_px=22, height_px=3)
BERRIES = Gauge(rgb("#ff5868"), width_px=12)
HEALTH = Gauge(rgb("#f4d06a"), width_px=14)
GAUGE_UP_PX = 6.0
WARNING_UP_PX = 15.0
HEALTH_SHOWN_S = 3.0
LETTER_BOUNCE_S = 0.22
LETTER_BOUNCE_PX = 3.0
NEARLY_WON = 0.7
STARS = 3
STAR_ORBIT_PX = (9.0, 3.0)
SNOOZE_FRAMES = np.array([0, 1, 2, 2, 2, 1])
BREATHS_PER_S = 0.3
FADE_M = 20.0


class Marks:
    """The marks of one frame, each for some of the herd by their rows."""

    def __init__(self, stage: Stage, herd: Rows, height_px: Floats) -> None:
        self.stage = stage
        self.herd = herd
        self.places = points(herd["x"], herd["y"], herd["height"])
        self.height_px = height_px

    def put(
        self,
        icon: Ints | int,
        who: Ints,
        right: Floats | float,
        up: Floats | float,
        opacity: Floats | float = 1.0,
    ) -> None:
        if len(who):
            nudge = np.rint(pairs(right, -self.height_px[who] - up))
            marks = sprites(icon, self.places[who], nudge=nudge, opacity=opacity, nearer=ON_TOP)
            self.stage.overlays.append(marks)

    def phases(self, who: Ints, clock: float) -> Floats:
        """A clock that each of them keeps a little out of step with the rest."""
        return np.asarray(clock + self.herd["id"][who] * OUT_OF_STEP)


def draw_marks(stage: Stage, moment: Moment, herd: Rows, height_px: Floats) -> None:
    if len(herd) == 0:
        return
    marks, pose, state = Marks(stage, herd, height_px), herd["pose"], herd["state"]
    winding = (pose == Pose.WIND_UP.value) & (herd["witch"] < 0) & (state != State.HAPPY.value)
    angry = _rows((state == State.ENRAGED.value) & (herd["running_off"] == 0) & ~winding)
    throb = np.rint(marks.phases(angry, moment.beat) % 1)
    marks.put(stage.icon("anger"), angry, 6.0, 3.0 + throb, _in_sight(stage, moment, herd, angry))
    if moment.game.party_over or not stage.aloft:
        _draw_sleep(marks, moment)
    if stage.aloft:
        return

    marks.put(stage.icon("alert"), _rows(winding), 0.0, WARNING_UP_PX)
    marks.put(stage.icon("shield"), _rows(pose == Pose.GUARD.value), 0.0, WARNING_UP_PX)
    marks.put(stage.icon("slowed"), _rows(herd["slowed"]), -8.0, 2.0)
    if len(dazed := _rows(herd["dazed"])):
        _draw_stars(marks, dazed, moment.seconds)
    if len(invited := _rows(herd["meter"])):
        _draw_meters(marks, invited)
    if len(fed := _rows(herd["berries"])):
        BERRIES.draw(stage, marks.places[fed], height_px[fed] + GAUGE_UP_PX, herd["berries"][fed])
        marks.put(stage.icon("berry"), fed, -BERRIES.width_px / 2 - 3, GAUGE_UP_PX - 1)
    hurt = _rows((herd["hurt_s"] < HEALTH_SHOWN_S) & (herd["health"] > 0))
    HEALTH.draw(stage, marks.places[hurt], -GAUGE_UP_PX, herd["health"][hurt])


def _rows(where: Mask | Floats) -> Ints:
    return where.nonzero()[0]


def _in_sight(stage: Stage, moment: Moment, herd: Rows, who: Ints) -> Floats | float:
    """Aloft she sees past where gatecrashers appear, and there only fog and leaves hide them."""
    if not stage.aloft:
        return 1.0
    (x, y), sight_m = moment.place_of(moment.witch), moment.game.tuning.stepping.out_of_sight_m
    away_m: Floats = np.hypot(herd["x"][who] - x, herd["y"][who] - y)
    return ramp(away_m, sight_m, sight_m - FADE_M)


def _draw_sleep(marks: Marks, moment: Moment) -> None:
    """A little bubble over each sleeper. A legend has its dream instead, while the party lasts."""
    herd, stage = marks.herd, marks.stage
    asleep = herd["pose"] == Pose.ASLEEP.value
    if not np.count_nonzero(asleep):
        return
    dreaming = (herd["mood"] >= 0) & (not moment.game.party_over)
    if len(dozers := _rows(asleep & ~dreaming)):
        breath = marks.phases(dozers, moment.seconds * BREATHS_PER_S) % 1
        swell = SNOOZE_FRAMES[(breath * len(SNOOZE_FRAMES)).astype(np.intp)] * (not stage.aloft)
        marks.put(stage.icons("snooze", SNOOZE_FRAMES.max() + 1)[swell], dozers, 4.0, 5.0)
    if len(legends := _rows(asleep & dreaming & (herd["mood"] != Mood.RESTLESS.value))):
        snore = marks.phases(legends, moment.seconds / 2) % 1
        letters = stage.icons("sleep", 2)[(snore > 0.5) * 1]
        marks.put(letters, legends, -10 - snore * 6, snore * 12 - 6)


def _draw_stars(marks: Marks, dazed: Ints, seconds: float) -> None:
    who = dazed.repeat(STARS)
    star = np.arange(len(who))
    turn = marks.phases(who, seconds) * 5 + star * 2 * np.pi / STARS
    right, up = np.cos(turn) * STAR_ORBIT_PX[0], np.sin(turn) * STAR_ORBIT_PX[1]
    # The far side of the orbit has the smaller star.
    marks.put(marks.stage.icons("star", 2)[(up > 0) * 1], who, right, up - 4)


def _draw_meters(marks: Marks, invited: Ints) -> None:
    """Each jumps and gleams as a letter lands, and its heart grows when it is nearly full."""
    stage, filled = marks.stage, marks.herd["meter"][invited]
    struck = np.maximum(0.0, 1 - marks.herd["lettered_s"][invited] / LETTER_BOUNCE_S)
    up_px = GAUGE_UP_PX + np.rint(struck * LETTER_BOUNCE_PX)
    METER.draw(stage, marks.places[invited], marks.height_px[invited] + up_px, filled, struck)
    swollen = (struck > 0) | (filled > NEARLY_WON)
    hearts = np.where(swollen, stage.icon("heart"), stage.icon("small-heart"))
    marks.put(hearts, invited, -METER.width_px / 2 - 3, up_px - 1)
