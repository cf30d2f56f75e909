"""How each rigged creature is carrying itself: its facing, lean, and place in its pose."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.postures import CYCLE_STEPS
from coven_rush.gfx.creature_poses import RIG_POSES
from coven_rush.gfx.rig_data import Records
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.headings import EIGHTH, WAYS, Places
from coven_rush.view.creatures.rig.rig_state import Memory
from coven_rush.view.easing import OUT_OF_STEP, catch_up
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows

BODY, HEAD, TAIL = range(3)
TURN_LAGS_S = (0.1, 0.03, 0.24)
"""The head leads a turn and the tail trails it."""
STICKINESS = 0.62
"""A piece keeps its heading until it is this many eighths off, or it would flicker."""
FORGOTTEN_AFTER_S = 0.3
FADE_S = 0.13
"""From one pose to the next."""
WALK, ATTACK, DANCE = Pose.WALK.value, Pose.ATTACK.value, Pose.DANCE.value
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
SQUARE_ON_BY_POSE = np.zeros(len(Pose))
SQUARE_ON_BY_POSE[Pose.STAND] = SQUARE_ON
SHOWS_ITS_FACE = np.isin(list(Pose), (Pose.DANCE, Pose.DAZED))

MEMORY = np.dtype(
    [
        ("seen_s", "f8"),
        ("place", "c16"),
        ("yaws", "f8", 3),  # In eighths of a turn.
        ("ways", "f8", 3),
        ("laps", "f8"),
        ("pace", "f8"),
        ("asked", "i8"),
        ("asked_s", "f8"),
        ("pose", "i8"),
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
    """A row for each of the body, head and tail."""
    key: Ints
    left_key: Ints
    fading: Floats | None
    """How much is left of the pose that it left, unless that is nothing for them all."""
    laps: Floats
    """Cycles of its gait."""
    stride: Floats
    lean: Floats
    charging: Mask


class Carriages:
    def __init__(self) -> None:
        self._memory = Memory(MEMORY)
        self._seconds = 0.0

    def follow(
        self, moment: Moment, herd: Rows, ids: Ints, traits: Records, facing: Floats
    ) -> Carriage:
        now, elapsed_s = moment.seconds, max(0.0, moment.seconds - self._seconds)
        self._seconds, was = now, self._memory.recall(ids)
        place = (herd["x"] + 1j * herd["y"]) * GROUND_SCALE
        asked, speed = herd["pose"].astype(np.intp), herd["speed"].copy()
        beats = moment.beat + herd["id"]
        yaw = _wanted_yaw(herd, asked, beats, facing)

        was["asked_s"][asked != was["asked"]] = now
        strolling = speed < STROLL_MPS
        charging = (asked == ATTACK) & ~strolling & (was["asked_s"] < now - LUNGE_S)
        walking = (asked == WALK) | charging
        pose = asked.copy()
        pose[charging], pose[walking & strolling] = WALK, STROLL
        fresh = (np.abs(now - was["seen_s"]) > FORGOTTEN_AFTER_S) | (was["place"] == 0)
        if len(new := fresh.nonzero()[0]):
            was["place"][new], was["pace"][new] = place[new], speed[new]
            was["pose"][new], was["left_s"][new] = pose[new], -np.inf
            was["yaws"][new], was["ways"][new] = yaw[new, None], np.rint(yaw[new, None])
            was["laps"][new] = ids[new] * OUT_OF_STEP
        if len(changed := (pose != was["pose"]).nonzero()[0]):
            was["left_key"][changed], was["left_s"][changed] = was["key"][changed], now

        moved, stride, laps = place - was["place"], _stride(traits, speed), was["laps"]
        laps += np.abs(moved) / stride
        cycles = now * traits["idle_hz"] + herd["id"] * OUT_OF_STEP
        np.putmask(cycles, pose == DANCE, beats / BEATS_TO_A_DANCE)
        np.putmask(cycles, walking, laps)
        key = pose * CYCLE_STEPS + ((cycles - np.floor(cycles)) * CYCLE_STEPS).astype(np.intp)

        ways = _turn(was, yaw, elapsed_s)
        gain = (speed - was["pace"]) * (1 - catch_up(elapsed_s, PACE_LAG_S))
        lean = gain * LEAN_FOR_GAIN + speed * LEAN_FOR_SPEED
        left = np.maximum(was["left_s"] - (now - FADE_S), 0).astype(np.float32)
        was["seen_s"], was["place"], was["pace"] = now, place, speed - gain
        was["asked"], was["pose"], was["key"] = asked, pose, key
        self._memory.keep(ids, was)
        return Carriage(
            fresh=fresh,
            elapsed_s=elapsed_s,
            place=place,
            moved=moved,
            ways=ways,
            key=key,
            left_key=was["left_key"],
            fading=np.square(left / FADE_S) if np.count_nonzero(left) else None,
            laps=laps,
            stride=stride,
            lean=np.minimum(np.maximum(lean, -MOST_LEAN), MOST_LEAN),
            charging=charging,
        )


def _stride(traits: Records, speed: Floats) -> Floats:
    """Pixels to a cycle: its own, but shorter when it dawdles and longer when it races."""
    ground = np.maximum(speed * GROUND_SCALE, 1) * np.sqrt(traits["height"] / USUAL_HEIGHT_PX)
    slowest_hz, quickest_hz = CADENCE_HZ
    stride: Floats = np.minimum(traits["stride"], ground / slowest_hz)
    return np.asarray(np.maximum(stride, ground / quickest_hz))


def _wanted_yaw(herd: Rows, pose: Ints, beats: Floats, facing: Floats) -> Floats:
    """In eighths. Dancers and the dazed show their faces, and no creature rests square on."""
    east, north = herd["heading_x"].copy(), herd["heading_y"].copy()
    np.putmask(east, np.abs(east) < SQUARE_ON_BY_POSE[pose], facing)
    if len(showing := SHOWS_ITS_FACE[pose].nonzero()[0]):
        side = 1 - 2 * (beats[showing] // BEATS_TO_A_SIDE % 2)
        east[showing], north[showing] = np.where(pose[showing] == DANCE, side, facing[showing]), -1
    yaw: Floats = np.arctan2(north, east)
    return yaw / EIGHTH


def _turn(was: Records, wanted: Floats, elapsed_s: float) -> Ints:
    """Returns a row for each of the body, head and tail."""
    yaws, ways = was["yaws"].T.copy(), was["ways"].T.copy()
    # All three go the way that the body does, or head and tail could turn against each other.
    wanted = wanted + WAYS * np.rint((yaws[BODY] - wanted) / WAYS)
    yaws += (wanted - yaws) * np.array([[catch_up(elapsed_s, lag)] for lag in TURN_LAGS_S])
    np.putmask(ways, np.abs(yaws - ways) > STICKINESS, np.rint(yaws))
    was["yaws"], was["ways"] = yaws.T, ways.T
    kept_close: Floats = np.minimum(np.maximum(ways, ways[BODY] - 1), ways[BODY] + 1)
    return kept_close.astype(np.intp) % WAYS
