"""Throwing letters at a creature while keeping clear of it and its kin."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.travel import way_to
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import Area
from coven_rush.rules.maths import clamp, direction
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.witch.courses import letter_range
from coven_rush.rules.witch.letters import invitable
from coven_rush.rules.witch.throws import volley_charge

# It gives room to any hunter nearer than this.
WARY_M: Final = 24.0
# It circles no farther than this from the stone, so that the fight stays in the area.
ARENA_M: Final = 42.0
# It keeps this far outside the legend's circle, in which no meter fills.
CIRCLE_BERTH_M: Final = 10.0
# How hard each thing steers her, where going round the target counts 1.
CLOSING_PULL: Final = 2.0
HUNTER_PUSH: Final = 2.0
BOUNDS_PUSH: Final = 3.0
# With nobody after her, she only drifts round.
STROLL_SHARE: Final = 0.25
# Going round the wrong way this fast, she has been turned about.
TURNED_MPS: Final = 6.0


def invite(player: Player, area: Area, guest: Creature) -> Errand:
    while invitable(guest) and guest in player.eyes.near:
        court(player, area, guest)
        yield


def court(player: Player, area: Area, guest: Creature) -> None:
    """One glance's worth of inviting."""
    hands, witch = player.hands, player.witch
    hands.be_aloft(False)
    _circle(player, area, guest)
    if volley_charge(player.game, witch) == 1.0:
        return  # Letting go looses it.
    if witch.on_ground and witch.gap_to(guest) < letter_range(player.game, witch):
        stray = player.knack.stray_share
        hands.throw_at(guest, player.dice.between(-stray, stray))


def _circle(player: Player, area: Area, guest: Creature) -> None:
    witch, gap = player.witch, player.knack.throwing_gap_m
    hunters = [threat for threat in player.eyes.threats() if threat.quarry is witch]
    in_x, in_y = direction(guest.x - witch.x, guest.y - witch.y)
    closing = clamp((witch.gap_to(guest) / gap - 1.0) * CLOSING_PULL, -1.0, CLOSING_PULL)
    round_by = player.turn * (1.0 if hunters else STROLL_SHARE)
    east = in_x * closing - in_y * round_by
    north = in_y * closing + in_x * round_by

    for push in _pushes(player, area, hunters):
        east += push.x
        north += push.y
    player.hands.steer(east, north)

    # Once a swerve has turned her about, she goes on the new way.
    if (witch.velocity_y * in_x - witch.velocity_x * in_y) * player.turn < -TURNED_MPS:
        player.turn = -player.turn


def _pushes(player: Player, area: Area, hunters: list[Creature]) -> list[Point]:
    """Away from her hunters and the legend's circle, and back toward the stone."""
    witch = player.witch
    pushes: list[Point] = []
    for hunter in hunters:
        crowding = max(0.0, 1.0 - witch.gap_to(hunter) / WARY_M)
        pushes.append(_away_from(player, Point(hunter.x, hunter.y), crowding * HUNTER_PUSH))
    outside = way_to(player, area.clearing) - area.clearing_radius
    trespass = max(0.0, 1.0 - outside / CIRCLE_BERTH_M)
    pushes.append(_away_from(player, area.clearing, trespass * BOUNDS_PUSH))
    strayed = max(0.0, way_to(player, area.stone) / ARENA_M - 1.0)
    pushes.append(_away_from(player, area.stone, -strayed * BOUNDS_PUSH))
    return pushes


def _away_from(player: Player, place: Point, strength: float) -> Point:
    east, north = direction(player.witch.x - place.x, player.witch.y - place.y)
    return Point(east * strength, north * strength)
