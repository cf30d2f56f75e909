"""How each rigged creature is carrying itself: its facing, lean, and place in its pose."""

from math import pi, tau
from typing import NamedTuple

import numpy as np

from coven_rush.content.postures import CYCLE_STEPS
from coven_rush.drawing.build import Records
from coven_rush.drawing.creature_poses import RIG_POSES
from coven_rush.drawing.sprite import GROUND_SCALE, Floats, Ints, Mask
from coven_rush.rules.sight import Pose
from coven_rush.view.easing import catch_up
from coven_rush.view.moment import Moment
from coven_rush.view.rig.headings import EIGHTH, WAYS, Places
from coven_rush.view.rows import Rows

BODY, HEAD, TAIL = range(3)
TURN_LAGS_S = np.array([0.1, 0.03, 0.24])
"""The head leads a turn and the tail trails it."""
STICKINESS = 0.62
"""A piece keeps its heading until it is this many eighths off, or it would flicker."""
FORGOTTEN_AFTER_S = 0.3
FADE_S = 0.13
"""From one pose to the next."""
STROLL = RIG_POSES.index("stroll")
STROLL_MPS = 4.0
LUNGE_S = 0.28
"""An attack that is still moving after this is a charge, and runs."""
CADENCE_HZ = (1.3, 4.2)
"""For a creature of the usual height. A taller one swings slower, as a pendulum does."""
USUAL_HEIGHT_PX = 45.0
BEATS_TO_A_DANCE = 2
BEATS_TO_A_SIDE = 8
PACE_LAG_S = 0.25
LEAN_FOR_GAIN, LEAN_FOR_SPEED, MOST_LEAN = 0.035, 0.004, 0.2
"""Radians for each metre a second, above its recent pace and in all."""
SQUARE_ON = 0.4
"""A creature at rest turns aside if its heading has less east or west in it than this."""

MEMORY = np.dtype(
    [
        ("seen_s", "f8"),
        ("place", "c16"),
        ("yaws", "f8", 3),
        ("ways", "i8", 3),
        ("laps", "f8"),
        ("pace", "f8"),
        ("asked", "i8"),
        ("asked_s", "f8"),
        ("key", "i8"),
        ("left_key", "i8"),
        ("left_s", "f8"),
    ]
)


class Carriage(NamedTuple):
    fresh: Mask
    """It has only just come into view, and nothing remembered of it holds."""
    elapsed_s: float
    place: Places
    moved: Places
    ways: Ints
    """Of the body, head and tail."""
    key: Ints
    left_key: Ints
    fading: Floats
    """How much is left of the pose that it left."""
    laps: Floats
    """Cycles of its gait."""
    stride: Floats
    lean: Floats
    charging: Mask


class Carriages:
    def __init__(self) -> None:
        self._memory = np.zeros(0, MEMORY)
        self._seconds = 0.0

    def follow(
        self, moment: Moment, herd: Rows, ids: Ints, traits: Records, facing: Floats
    ) -> Carriage:
        now, elapsed_s = moment.seconds, max(0.0, moment.seconds - self._seconds)
        self._seconds, self._memory = now, with_room(self._memory, ids)
        was = self._memory.take(ids)
        fresh = (np.abs(now - was["seen_s"]) > FORGOTTEN_AFTER_S) | (was["place"] == 0)
        place = (herd["x"] + 1j * herd["y"]) * GROUND_SCALE
        moved = np.where(fresh, 0, place - was["place"])
        asked, speed = herd["pose"].astype(np.intp), herd["speed"].copy()

        was["asked_s"][asked != was["asked"]] = now
        charging = (
            (asked == Pose.ATTACK.value) & (speed > STROLL_MPS) & (now - was["asked_s"] > LUNGE_S)
        )
        walking = (asked == Pose.WALK.value) | charging
        stride = _stride(traits, speed * GROUND_SCALE)
        was["laps"] = np.where(fresh, ids * 0.37, was["laps"] + np.abs(moved) / stride)
        pose = np.where(walking, np.where(speed < STROLL_MPS, STROLL, Pose.WALK.value), asked)
        idling = now * traits["idle_hz"] + ids * 0.37
        turns = np.where(pose == Pose.DANCE.value, (moment.beat + ids) / BEATS_TO_A_DANCE, idling)
        step = np.where(walking, was["laps"], turns) % 1 * CYCLE_STEPS
        key = pose * CYCLE_STEPS + step.astype(np.intp)
        changed = (pose != was["key"] // CYCLE_STEPS) & ~fresh
        was["left_key"][changed], was["left_s"][changed] = was["key"][changed], now

        ways = _turn(was, _wanted_yaw(moment, herd, ids, asked, facing), fresh, elapsed_s)
        was["pace"] += (speed - was["pace"]) * np.where(fresh, 1, catch_up(elapsed_s, PACE_LAG_S))
        lean = (speed - was["pace"]) * LEAN_FOR_GAIN + speed * LEAN_FOR_SPEED
        fading = np.maximum(0, 1 - (now - was["left_s"]) / FADE_S) ** 2 * ~fresh
        was["seen_s"], was["place"], was["asked"], was["key"] = now, place, asked, key
        self._memory.put(ids, was)
        return Carriage(
            fresh=fresh,
            elapsed_s=elapsed_s,
            place=place,
            moved=moved,
            ways=ways,
            key=key,
            left_key=was["left_key"],
            fading=fading.astype(np.float32),
            laps=was["laps"],
            stride=stride,
            lean=np.minimum(np.maximum(lean, -MOST_LEAN), MOST_LEAN),
            charging=charging,
        )


def with_room(memory: Records, ids: Ints) -> Records:
    """The same memory, or a longer one if an id lies past its end."""
    needed = int(ids.max()) + 1
    if needed <= len(memory):
        return memory
    longer = np.zeros((2 * needed, *memory.shape[1:]), memory.dtype)
    longer[: len(memory)] = memory
    return longer


def _stride(traits: Records, speed_px: Floats) -> Floats:
    """Pixels to a cycle: its own, but shorter when it dawdles and longer when it races."""
    ground = np.maximum(speed_px, 1) * np.sqrt(traits["height"] / USUAL_HEIGHT_PX)
    slowest_hz, quickest_hz = CADENCE_HZ
    stride: Floats = np.minimum(traits["stride"], ground / slowest_hz)
    return np.asarray(np.maximum(stride, ground / quickest_hz))


def _wanted_yaw(moment: Moment, herd: Rows, ids: Ints, pose: Ints, facing: Floats) -> Floats:
    """Dancers and the dazed show their faces, and no creature rests square on."""
    east, dancing = herd["heading_x"], pose == Pose.DANCE.value
    showing = dancing | (pose == Pose.DAZED.value)
    side = np.where(dancing, 1 - (moment.beat + ids) // BEATS_TO_A_SIDE % 2 * 2, facing)
    aside = showing | ((pose == Pose.STAND.value) & (np.abs(east) < SQUARE_ON))
    return np.arctan2(np.where(showing, -1, herd["heading_y"]), np.where(aside, side, east))


def _turn(was: Records, wanted: Floats, fresh: Mask, elapsed_s: float) -> Ints:
    share = np.where(fresh[:, None], 1, 1 - np.exp(-elapsed_s / TURN_LAGS_S))
    # All three go the way that the body does, or head and tail could turn against each other.
    gap = (wanted - was["yaws"][:, BODY] + pi) % tau - pi
    was["yaws"] += ((was["yaws"][:, BODY] + gap)[:, None] - was["yaws"]) * share
    eighths = was["yaws"] / EIGHTH
    strayed = (np.abs(eighths - was["ways"]) > STICKINESS) | fresh[:, None]
    was["ways"] = np.where(strayed, np.rint(eighths), was["ways"])
    body = was["ways"][:, :1]
    ways: Ints = np.minimum(np.maximum(was["ways"], body - 1), body + 1) % WAYS
    return ways
