"""Snapshot tables of the party's level, favours, drops and headliners."""

from typing import Final

from librt.strings import BytesWriter

from coven_rush.rules.snapshot.binary_table import SnapshotTable, id_of
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, PatternBlow

PARTY: Final = SnapshotTable("party", "party_level:i buzz:d favour_dice:i pattern_dice:i")
# A favour is known by its place in `Game.favours`, and a pattern by its place in its act.
FAVOURS: Final = SnapshotTable("favours", "witch:i favour:i rank:b")
OFFERS: Final = SnapshotTable("offers", "witch:i favour:i")
FRIENDS: Final = SnapshotTable("friends", "creature:i")
DROPS: Final = SnapshotTable("drops", "witch:i x:d y:d due_at:i strength:d follows:?")
HEADLINERS: Final = SnapshotTable(
    "headliners",
    "creature:i stage:b stage_began_at:i next_at:i entered:? siege:i ruins:i phase:b meter:d "
    "meter_at_opening:d guard_damage:d routine:i routine_began_at:i cue:i repeats:i",
)
SUMMONED: Final = SnapshotTable("summoned", "headliner:i creature:i")
PATTERN_BLOWS: Final = SnapshotTable(
    "pattern_blows", "headliner:i pattern:i x:d y:d heading:d side:b ridden:? marked_at:i"
)
PATTERN_VICTIMS: Final = SnapshotTable("pattern_victims", "blow:i creature:i")


def write_party_tables(out: BytesWriter, game: Game) -> None:
    names = list(game.favours)
    held = [
        FAVOURS.pack(witch.id, names.index(name), rank)
        for witch in game.witches
        for name, rank in witch.favours.items()
    ]
    offers = [
        OFFERS.pack(witch.id, names.index(name)) for witch in game.witches for name in witch.offer
    ]
    summoned = [SUMMONED.pack(one.number, id) for one in game.headliners for id in one.kin]
    victims = [
        PATTERN_VICTIMS.pack(row, id)
        for row, blow in enumerate(game.pattern_blows)
        for id in blow.struck
    ]
    party = PARTY.pack(game.party_level, game.buzz, game.favour_rng.state, game.pattern_rng.state)
    PARTY.write(out, [party])
    FAVOURS.write(out, held)
    OFFERS.write(out, offers)
    FRIENDS.write(out, [FRIENDS.pack(id) for id in game.friends])
    DROPS.write(out, [_drop(drop) for drop in game.drops])
    HEADLINERS.write(out, [_headliner(headliner) for headliner in game.headliners])
    SUMMONED.write(out, summoned)
    PATTERN_BLOWS.write(out, [_blow(blow) for blow in game.pattern_blows])
    PATTERN_VICTIMS.write(out, victims)


def _drop(drop: BassDrop) -> bytes:
    return DROPS.pack(drop.witch, drop.x, drop.y, drop.due_at, drop.strength, drop.follows)


# The rows below keep the order of their tables' fields, a few to a line.
# fmt: off
def _headliner(one: Headliner) -> bytes:
    return HEADLINERS.pack(
        one.creature.id, one.stage, one.stage_began_at, one.next_at, one.entered,
        id_of(one.siege), one.ruins, one.phase, one.meter, one.meter_at_opening,
        one.guard_damage, one.routine, one.routine_began_at, one.cue, one.repeats,
    )


def _blow(blow: PatternBlow) -> bytes:
    return PATTERN_BLOWS.pack(
        blow.headliner.number, list(blow.headliner.act.patterns).index(blow.name),
        blow.x, blow.y, blow.heading, blow.side, blow.ridden, blow.marked_at,
    )
# fmt: on
