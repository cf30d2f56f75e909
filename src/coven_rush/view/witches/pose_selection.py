"""How a witch carries herself: her pose, and the way that she faces."""

from dataclasses import dataclass, field
from math import hypot, inf

from coven_rush.gfx.sprite import Floats, Frame
from coven_rush.gfx.witch_poses import WITCH_POSES, WITCH_SEEN_FROM_BEHIND
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.frame_context import Moment
from coven_rush.view.witches.idle_animations import Idling

FLYING_MPS = 4.0
STEEP = 2.2
"""She is drawn head-on or from behind when going this many times more north or south than east."""
AWAY_SHARE = 0.3
FRAMES_PER_S = {"stand": 2, "hover": 6, "knocked-out": 2}
FLIGHT_FRAMES_PER_S = 11
THROW_S = 0.27
RECOIL_S = 0.25
STEP_OFF_S = 0.85
"""From the booth to the ground."""


@dataclass
class Bearing:
    """What the rules do not keep about how a witch looks."""

    facing: float = 1.0
    at_decks_until_s: float = -inf
    unblinked: Floats | None = None
    """Where she was last drawn before any blink that is still showing."""
    idling: Idling = field(default_factory=Idling)


def pose_of(moment: Moment, witch: Witch, bearing: Bearing, *, straining: bool) -> Frame:
    """Her pose. It also turns her to face her throw, or else her way."""
    if witch.phase is Phase.CASTING:
        cast = moment.since(witch.phase_began_at) / max(moment.game.tuning.boot.cast_s, THROW_S)
        return _once("cast", cast)
    if witch.phase is Phase.AT_DECKS:
        return Frame("dj", int(moment.beat * 2) % WITCH_POSES["dj"])
    if witch.phase is Phase.WAITING:
        return _looped("stand", moment)
    if (recoil := moment.since(witch.hit_at) / RECOIL_S) < 1:
        return _once("hit", recoil)
    if witch.phase is Phase.KNOCKED_OUT:
        return _looped("knocked-out", moment)

    thrown = moment.since(witch.threw_at) / THROW_S
    aim = (witch.aim_x - witch.x, witch.aim_y - witch.y)
    east, north = aim if thrown < 1 else (witch.velocity_x, witch.velocity_y)
    if abs(east) > 1:
        bearing.facing = 1.0 if east > 0 else -1.0
    away = north > AWAY_SHARE * max(FLYING_MPS, hypot(east, north))
    if thrown < 1:
        return _once("throw", thrown)._replace(away=away)
    if straining:
        pose = "strain"
    elif moment.seconds - bearing.at_decks_until_s < STEP_OFF_S:
        pose = "fly"
    elif hypot(east, north) < FLYING_MPS:
        pose = "hover"
    elif abs(north) > STEEP * abs(east):
        pose = "fly-north" if north > 0 else "fly-south"
    else:
        pose = "fly"
    return _looped(pose, moment)._replace(away=away and pose in WITCH_SEEN_FROM_BEHIND)


def _once(pose: str, share: float) -> Frame:
    return Frame(pose, min(WITCH_POSES[pose] - 1, int(share * WITCH_POSES[pose])))


def _looped(pose: str, moment: Moment) -> Frame:
    rate = FRAMES_PER_S.get(pose, FLIGHT_FRAMES_PER_S)
    return Frame(pose, int(moment.seconds * rate) % WITCH_POSES[pose])
