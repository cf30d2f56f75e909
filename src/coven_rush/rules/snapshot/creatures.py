"""Snapshot tables of the creatures, and their runes, shots, slime and berries."""

from typing import Final

from librt.strings import BytesWriter, write_f64_le, write_i8, write_i32_le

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
    "slowed_share:d slowed_until:i drift:d ring_closed:? seen_x:d seen_y:d stride:b barging:?",
)
STRUCK: Final = SnapshotTable("struck", "creature:i victim:i")
WAYS: Final = SnapshotTable("ways", "creature:i x:d y:d")
SHOTS: Final = SnapshotTable("shots", f"{BODY} thrown_at:i falls_at:i quarry:i goal_x:d goal_y:d")
PATCHES: Final = SnapshotTable("patches", "creature:i x:d y:d dries_at:i")
PICKINGS: Final = SnapshotTable("pickings", "area:i bush:i ripe_at:i")
RUNES: Final = SnapshotTable("runes", "creature:i x:d y:d placed_at:i")
WARY: Final = SnapshotTable("wary", "id:i")


def write_creature_tables(out: BytesWriter, game: Game) -> None:
    runes = [RUNES.pack(rune.creature, rune.x, rune.y, rune.placed_at) for rune in game.runes]
    struck = [
        STRUCK.pack(one.id, _target_code(victim)) for one in game.awake for victim in one.struck
    ]
    ways = [WAYS.pack(one.id, point.x, point.y) for one in game.awake for point in one.way]
    patches = [PATCHES.pack(one.creature, one.x, one.y, one.dries_at) for one in game.patches]
    pickings = [PICKINGS.pack(one.area, one.bush, one.ripe_at) for one in game.pickings]
    CREATURES.write_heading(out, len(game.creatures))
    for creature in game.creatures:
        _write_creature(out, creature)
    SHOTS.write(out, [_shot(shot) for shot in game.shots])
    RUNES.write(out, runes)
    AWAKE.write_heading(out, len(game.awake))
    for creature in game.awake:
        _write_awake(out, creature)
    WARY.write_heading(out, len(game.wary))
    for creature in game.wary:
        write_i32_le(out, creature.id)
    STRUCK.write(out, struck)
    WAYS.write(out, ways)
    PATCHES.write(out, patches)
    PICKINGS.write(out, pickings)


def _target_code(body: Body | None) -> int:
    if body is None:
        return NOBODY
    return body.id * TARGET_KINDS + _kind_of(body)


def _kind_of(body: Body) -> int:
    if isinstance(body, Creature):
        return A_CREATURE
    return A_WITCH if isinstance(body, Witch) else A_SOUNDSYSTEM


# Tables with thousands of rows are written a field at a time, in the order of their fields.
# Compiled, that is far quicker than `pack`, which first makes an object of each figure.
def _write_creature(out: BytesWriter, creature: Creature) -> None:
    # mypyc compiles the write of an `int` to a store, but that of an enum to a slow call.
    level: int = creature.breed.level
    state: int = creature.state
    activity: int = creature.activity
    write_i32_le(out, creature.area)
    write_f64_le(out, creature.x)
    write_f64_le(out, creature.y)
    write_i32_le(out, creature.breed.species)
    write_i8(out, level)
    write_i8(out, state)
    write_f64_le(out, creature.health)
    write_i32_le(out, creature.hurt_at)
    write_f64_le(out, creature.meter)
    write_i32_le(out, creature.lettered_at)
    write_i8(out, activity)
    write_i32_le(out, creature.until)
    write_f64_le(out, creature.goal_x)
    write_f64_le(out, creature.goal_y)
    write_f64_le(out, creature.heading_x)
    write_f64_le(out, creature.heading_y)
    write_f64_le(out, creature.walked)
    write_i32_le(out, creature.ready_at)
    write_i32_le(out, creature.witch)
    write_i8(out, creature.berries)
    write_i8(out, creature.travelling)
    write_i32_le(out, creature.began_at)
    write_i32_le(out, creature.dodged_at)


def _write_awake(out: BytesWriter, creature: Creature) -> None:
    write_i32_le(out, creature.id)
    write_f64_le(out, creature.previous_x)
    write_f64_le(out, creature.previous_y)
    write_f64_le(out, creature.velocity_x)
    write_f64_le(out, creature.velocity_y)
    write_f64_le(out, creature.shove_x)
    write_f64_le(out, creature.shove_y)
    write_i32_le(out, _target_code(creature.target))
    write_i32_le(out, id_of(creature.siege))
    write_f64_le(out, creature.slowed_share)
    write_i32_le(out, creature.slowed_until)
    write_f64_le(out, creature.drift)
    write_i8(out, creature.ring_closed)
    write_f64_le(out, creature.seen_x)
    write_f64_le(out, creature.seen_y)
    write_i8(out, creature.stride)
    write_i8(out, creature.barging)


# The row keeps the order of its table's fields, a few to a line.
# fmt: off
def _shot(shot: Shot) -> bytes:
    return SHOTS.pack(
        shot.id, shot.area, shot.x, shot.y, shot.previous_x, shot.previous_y,
        shot.velocity_x, shot.velocity_y, shot.thrown_at, shot.falls_at, _target_code(shot.target),
        shot.goal_x, shot.goal_y,
    )
# fmt: on
