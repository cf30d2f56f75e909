"""Updates each rigged creature's heading, lean and progress through its pose."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.creature_postures import CYCLE_STEPS
from coven_rush.gfx.creature_poses import RIG_POSES
from coven_rush.gfx.rig_data import RecordArray
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, Ints, Mask
from coven_rush.rules.view_rows import Pose
from coven_rush.view.creatures.rig.heading_tables import (
    HEADING_COUNT,
    HEADING_RADIANS,
    GroundPoints,
)
from coven_rush.view.creatures.rig.state_table import StateTable
from coven_rush.view.easing import PHASE_PER_ID, smoothing
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.view_row_records import Rows

BODY, HEAD, TAIL = range(3)
TURN_LAGS_S = (0.1, 0.03, 0.24)
"""The head leads a turn and the tail trails it."""
HEADING_HYSTERESIS = 0.62
"""A piece keeps its heading until it is this many eighths off, or it would flicker."""
RESET_AFTER_S = 0.3
BLEND_S = 0.13
"""The time taken to blend from one pose to the next."""
WALK, ATTACK, DANCE = Pose.WALK.value, Pose.ATTACK.value, Pose.DANCE.value
STROLL = RIG_POSES.index("stroll")
STROLL_MPS = 4.0
LUNGE_S = 0.28
"""An attack that is still moving after this is a charge, and runs."""
CADENCE_HZ = (1.3, 4.2)
"""The slowest and fastest gait at the reference height. A taller creature's is slower."""
REFERENCE_HEIGHT_PX = 45.0
BEATS_PER_DANCE = 2
BEATS_PER_SIDE = 8
SPEED_LAG_S = 0.25
LEAN_PER_GAIN, LEAN_PER_SPEED, MAX_LEAN = 0.035, 0.004, 0.2
"""Radians for each m/s above the recent speed, radians for each m/s of speed, and the limit."""
MIN_SIDEWAYS = 0.4
"""A creature at rest turns aside if its heading has less east or west in it than this."""
MIN_SIDEWAYS_BY_POSE = np.zeros(len(Pose))
MIN_SIDEWAYS_BY_POSE[Pose.STAND] = MIN_SIDEWAYS
FACES_CAMERA = np.isin(list(Pose), (Pose.DANCE, Pose.DAZED))

STATE_LAYOUT = np.dtype(
    [
        ("seen_s", "f8"),
        ("place", "c16"),
        ("yaws", "f8", 3),  # In eighths of a turn.
        ("headings", "f8", 3),
        ("gait_cycles", "f8"),
        ("recent_speed", "f8"),
        ("requested", "i8"),
        ("requested_s", "f8"),
        ("pose", "i8"),
        ("key", "i8"),
        ("previous_key", "i8"),
        ("changed_s", "f8"),
    ]
)


class AnimationState(NamedTuple):
    """The animator's result for one frame, with an entry for each creature."""

    is_new: Mask
    """The creature has only just come into view, so its stored state is out of date."""
    elapsed_s: float
    place: GroundPoints
    moved: GroundPoints
    headings: Ints
    """A row for each of the body, head and tail."""
    key: Ints
    previous_key: Ints
    blend: Floats | None
    """The weight of the previous pose, or None if no creature is between poses."""
    gait_cycles: Floats
    """How many cycles of its gait the creature has walked."""
    stride: Floats
    lean: Floats
    charging: Mask


class Animator:
    def __init__(self) -> None:
        self._states = StateTable(STATE_LAYOUT)
        self._seconds = 0.0

    def update(
        self, frame: FrameContext, creatures: Rows, ids: Ints, traits: RecordArray, facing: Floats
    ) -> AnimationState:
        now, elapsed_s = frame.seconds, max(0.0, frame.seconds - self._seconds)
        self._seconds, state = now, self._states.read(ids)
        place = (creatures["x"] + 1j * creatures["y"]) * GROUND_SCALE
        requested, speed = creatures["pose"].astype(np.intp), creatures["speed"].copy()
        beats = frame.beat + creatures["id"]
        yaw = _target_yaw(creatures, requested, beats, facing)

        state["requested_s"][requested != state["requested"]] = now
        strolling = speed < STROLL_MPS
        charging = (requested == ATTACK) & ~strolling & (state["requested_s"] < now - LUNGE_S)
        walking = (requested == WALK) | charging
        pose = requested.copy()
        pose[charging], pose[walking & strolling] = WALK, STROLL
        is_new = (np.abs(now - state["seen_s"]) > RESET_AFTER_S) | (state["place"] == 0)
        if len(new := is_new.nonzero()[0]):
            state["place"][new], state["recent_speed"][new] = place[new], speed[new]
            state["pose"][new], state["changed_s"][new] = pose[new], -np.inf
            state["yaws"][new], state["headings"][new] = yaw[new, None], np.rint(yaw[new, None])
            state["gait_cycles"][new] = ids[new] * PHASE_PER_ID
        if len(changed := (pose != state["pose"]).nonzero()[0]):
            state["previous_key"][changed], state["changed_s"][changed] = state["key"][changed], now

        moved, stride, gait_cycles = (
            place - state["place"],
            _stride(traits, speed),
            state["gait_cycles"],
        )
        gait_cycles += np.abs(moved) / stride
        cycles = now * traits["idle_hz"] + creatures["id"] * PHASE_PER_ID
        np.putmask(cycles, pose == DANCE, beats / BEATS_PER_DANCE)
        np.putmask(cycles, walking, gait_cycles)
        key = pose * CYCLE_STEPS + ((cycles - np.floor(cycles)) * CYCLE_STEPS).astype(np.intp)

        headings = _update_headings(state, yaw, elapsed_s)
        gain = (speed - state["recent_speed"]) * (1 - smoothing(elapsed_s, SPEED_LAG_S))
        lean = gain * LEAN_PER_GAIN + speed * LEAN_PER_SPEED
        blend_left_s = np.maximum(state["changed_s"] - (now - BLEND_S), 0).astype(np.float32)
        state["seen_s"], state["place"], state["recent_speed"] = now, place, speed - gain
        state["requested"], state["pose"], state["key"] = requested, pose, key
        self._states.write(ids, state)
        return AnimationState(
            is_new=is_new,
            elapsed_s=elapsed_s,
            place=place,
            moved=moved,
            headings=headings,
            key=key,
            previous_key=state["previous_key"],
            blend=np.square(blend_left_s / BLEND_S) if np.count_nonzero(blend_left_s) else None,
            gait_cycles=gait_cycles,
            stride=stride,
            lean=np.minimum(np.maximum(lean, -MAX_LEAN), MAX_LEAN),
            charging=charging,
        )


def _stride(traits: RecordArray, speed: Floats) -> Floats:
    """Pixels covered in a gait cycle: the breed's own, but less when slow and more when fast."""
    ground = np.maximum(speed * GROUND_SCALE, 1) * np.sqrt(traits["height"] / REFERENCE_HEIGHT_PX)
    slowest_hz, quickest_hz = CADENCE_HZ
    stride: Floats = np.minimum(traits["stride"], ground / slowest_hz)
    return np.asarray(np.maximum(stride, ground / quickest_hz))


def _target_yaw(creatures: Rows, pose: Ints, beats: Floats, facing: Floats) -> Floats:
    """In eighths of a turn. Dancers and the dazed face the camera, and none rests square on."""
    east, north = creatures["heading_x"].copy(), creatures["heading_y"].copy()
    np.putmask(east, np.abs(east) < MIN_SIDEWAYS_BY_POSE[pose], facing)
    if len(showing := FACES_CAMERA[pose].nonzero()[0]):
        side = 1 - 2 * (beats[showing] // BEATS_PER_SIDE % 2)
        east[showing], north[showing] = np.where(pose[showing] == DANCE, side, facing[showing]), -1
    yaw: Floats = np.arctan2(north, east)
    return yaw / HEADING_RADIANS


def _update_headings(state: RecordArray, target: Floats, elapsed_s: float) -> Ints:
    """Returns a row for each of the body, head and tail."""
    yaws, headings = state["yaws"].T.copy(), state["headings"].T.copy()
    # All three turn in the same direction as the body, or head and tail could turn against each
    # other.
    target = target + HEADING_COUNT * np.rint((yaws[BODY] - target) / HEADING_COUNT)
    yaws += (target - yaws) * np.array([[smoothing(elapsed_s, lag)] for lag in TURN_LAGS_S])
    np.putmask(headings, np.abs(yaws - headings) > HEADING_HYSTERESIS, np.rint(yaws))
    state["yaws"], state["headings"] = yaws.T, headings.T
    clamped: Floats = np.minimum(np.maximum(headings, headings[BODY] - 1), headings[BODY] + 1)
    return clamped.astype(np.intp) % HEADING_COUNT
