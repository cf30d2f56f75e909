"""Snapshot tables of the creatures, and their runes, shots, slime and berries."""

from typing import Final

from coven_rush.rules.events import NOBODY
from coven_rush.rules.snapshot.binary_table import BODY, SHOVE, SnapshotTable, id_of
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot
from coven_rush.rules.state.witch import Witch

# A target is stored, in a field called `quarry`, as its id times this, plus its kind.
TARGET_KINDS: Final = 3
A_CREATURE: Final = 0
A_WITCH: Final = 1
A_SOUNDSYSTEM: Final = 2

# A creature's id is its row.
CREATURES: Final = SnapshotTable(
    "creatures",
    "area:i x:d y:d species:i level:b state:b health:d hurt_at:i meter:d lettered_at:i "
    "activity:b until:i goal_x:d goal_y:d heading_x:d heading_y:d walked:d ready_at:i witch:i "
    "berries:b travelling:? began_at:i dodged_at:i",
)
# Creatures that are not awake stand still and have no target, so most are spared these fields.
AWAKE: Final = SnapshotTable(
    "awake",
    f"id:i previous_x:d previous_y:d velocity_x:d velocity_y:d {SHOVE} quarry:i siege:i "
    "slowed_share:d slowed_until:i drift:d ring_closed:? seen_x:d seen_y:d stride:b",
)
STRUCK: Final = SnapshotTable("struck", "creature:i victim:i")
WAYS: Final = SnapshotTable("ways", "creature:i x:d y:d")
SHOTS: Final = SnapshotTable("shots", f"{BODY} thrown_at:i falls_at:i quarry:i goal_x:d goal_y:d")
PATCHES: Final = SnapshotTable("patches", "creature:i x:d y:d dries_at:i")
PICKINGS: Final = SnapshotTable("pickings", "area:i bush:i ripe_at:i")
RUNES: Final = SnapshotTable("runes", "creature:i x:d y:d placed_at:i")
WARY: Final = SnapshotTable("wary", "id:i")


def creature_tables(game: Game) -> list[bytes]:
    runes = [RUNES.pack(rune.creature, rune.x, rune.y, rune.placed_at) for rune in game.runes]
    struck = [
        STRUCK.pack(one.id, _target_code(victim)) for one in game.awake for victim in one.struck
    ]
    ways = [WAYS.pack(one.id, point.x, point.y) for one in game.awake for point in one.way]
    patches = [PATCHES.pack(one.creature, one.x, one.y, one.dries_at) for one in game.patches]
    pickings = [PICKINGS.pack(one.area, one.bush, one.ripe_at) for one in game.pickings]
    return [
        CREATURES.encode([_creature(creature) for creature in game.creatures]),
        SHOTS.encode([_shot(shot) for shot in game.shots]),
        RUNES.encode(runes),
        AWAKE.encode([_awake(creature) for creature in game.awake]),
        WARY.encode([WARY.pack(creature.id) for creature in game.wary]),
        STRUCK.encode(struck),
        WAYS.encode(ways),
        PATCHES.encode(patches),
        PICKINGS.encode(pickings),
    ]


def _target_code(body: Body | None) -> int:
    if body is None:
        return NOBODY
    return body.id * TARGET_KINDS + _kind_of(body)


def _kind_of(body: Body) -> int:
    if isinstance(body, Creature):
        return A_CREATURE
    return A_WITCH if isinstance(body, Witch) else A_SOUNDSYSTEM


# The rows below keep the order of their tables' fields, a few to a line.
# fmt: off
def _creature(creature: Creature) -> bytes:
    return CREATURES.pack(
        creature.area, creature.x, creature.y,
        creature.breed.species, creature.breed.level, creature.state,
        creature.health, creature.hurt_at, creature.meter, creature.lettered_at,
        creature.activity, creature.until, creature.goal_x, creature.goal_y,
        creature.heading_x, creature.heading_y, creature.walked,
        creature.ready_at, creature.witch,
        creature.berries, creature.travelling, creature.began_at, creature.dodged_at,
    )


def _awake(creature: Creature) -> bytes:
    return AWAKE.pack(
        creature.id, creature.previous_x, creature.previous_y,
        creature.velocity_x, creature.velocity_y, creature.shove_x, creature.shove_y,
        _target_code(creature.target), id_of(creature.siege),
        creature.slowed_share, creature.slowed_until, creature.drift, creature.ring_closed,
        creature.seen_x, creature.seen_y, creature.stride,
    )


def _shot(shot: Shot) -> bytes:
    return SHOTS.pack(
        shot.id, shot.area, shot.x, shot.y, shot.previous_x, shot.previous_y,
        shot.velocity_x, shot.velocity_y, shot.thrown_at, shot.falls_at, _target_code(shot.target),
        shot.goal_x, shot.goal_y,
    )
# fmt: on
