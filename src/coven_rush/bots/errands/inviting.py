"""Throwing letters at a creature while keeping clear of it and its kin."""

from typing import Final

from coven_rush.bots.player import Errand, Player
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import Area
from coven_rush.rules.maths import clamp, direction
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.witch.letters import invitable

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
    if witch.on_ground and witch.gap_to(guest) < player.game.tuning.letters.range_m:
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

    pushes = [
        _push(
            player, Point(hunter.x, hunter.y), (1.0 - witch.gap_to(hunter) / WARY_M) * HUNTER_PUSH
        )
        for hunter in hunters
    ]
    keep_out = area.clearing_radius + CIRCLE_BERTH_M
    trespass = keep_out - witch.distance_to(area.clearing.x, area.clearing.y)
    pushes.append(_push(player, area.clearing, trespass / CIRCLE_BERTH_M * BOUNDS_PUSH))
    for push in pushes:
        east += push.x
        north += push.y
    strayed = witch.distance_to(area.stone.x, area.stone.y) / ARENA_M - 1.0
    back = _push(player, area.stone, strayed * BOUNDS_PUSH)
    player.hands.steer(east - back.x, north - back.y)

    # Once a swerve has turned her about, she goes on the new way.
    if (witch.velocity_y * in_x - witch.velocity_x * in_y) * player.turn < -TURNED_MPS:
        player.turn = -player.turn


def _push(player: Player, source: Point, strength: float) -> Point:
    """Away from a place. A strength under 0 is no push."""
    east, north = direction(player.witch.x - source.x, player.witch.y - source.y)
    return Point(east * max(0.0, strength), north * max(0.0, strength))
