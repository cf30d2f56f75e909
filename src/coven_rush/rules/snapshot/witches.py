"""Snapshot tables of the witches, their stacks, their buffs and their letters."""

from typing import Final

from librt.strings import BytesWriter

from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules.events import NOBODY
from coven_rush.rules.snapshot.binary_table import BODY, SHOVE, SnapshotTable, id_of
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Letter
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch

WITCHES: Final = SnapshotTable(
    "witches",
    f"{BODY} {SHOVE} phase:b phase_began_at:i altitude:d previous_altitude:d held:q aim_x:d "
    "aim_y:d threw_at:i blinked_at:i hits_left:i hit_at:i grace_until:i calm_since:i back_at:i "
    "use_pressed_at:i reaching_for:i blinks_full_at:i throws:i rounds:i volley_held:i "
    "orbit_spent_at:i hat:b hat_x:d hat_y:d reaching_for_relic:? offers_made:i chose_at:i "
    "hype:d dropped_at:i landed_throw:i landed_letters:i",
)
LETTERS: Final = SnapshotTable(
    "letters",
    f"{BODY} radius:d thrown_at:i falls_at:i mark:i round:i course:b seat:i pierces:i bounces:i "
    "splits:i trail:i returns:? throw:i worth:d",
)
CALLS: Final = SnapshotTable("calls", "letter:i creature:i")  # A letter is known by its row.
BUFFS: Final = SnapshotTable("buffs", "witch:i species:i")
MODIFIERS: Final = SnapshotTable(
    "modifiers", " ".join([f"{name}:d" for name in Modifiers.__struct_fields__])
)
STACKS: Final = SnapshotTable("stacks", "witch:i id:i is_relic:?")
SLOWINGS: Final = SnapshotTable("slowings", "witch:i share:d until:i")


def write_witch_tables(out: BytesWriter, game: Game) -> None:
    stacks = [
        STACKS.pack(witch.id, held.id, isinstance(held, Relic))
        for witch in game.witches
        for held in witch.carried
    ]
    slowings = [
        SLOWINGS.pack(witch.id, slowing.share, slowing.until)
        for witch in game.witches
        for slowing in witch.slowings
    ]
    buffs = [
        BUFFS.pack(witch.id, game.species.index(species))
        for witch in game.witches
        for species in witch.buffs
    ]
    calls = [
        CALLS.pack(row, creature)
        for row, letter in enumerate(game.letters)
        for creature in letter.round.called_on
    ]
    WITCHES.write(out, [_witch(witch) for witch in game.witches])
    LETTERS.write(out, [_letter(letter) for letter in game.letters])
    STACKS.write(out, stacks)
    SLOWINGS.write(out, slowings)
    BUFFS.write(out, buffs)
    MODIFIERS.write(out, [MODIFIERS.pack(*witch.modifiers.values()) for witch in game.witches])
    CALLS.write(out, calls)


# The rows below keep the order of their tables' fields, a few to a line.
# fmt: off
def _witch(witch: Witch) -> bytes:
    wanted = witch.reaching_for
    return WITCHES.pack(
        witch.id, witch.area, witch.x, witch.y, witch.previous_x, witch.previous_y,
        witch.velocity_x, witch.velocity_y, witch.shove_x, witch.shove_y,
        witch.phase, witch.phase_began_at, witch.altitude, witch.previous_altitude,
        witch.held, witch.aim_x, witch.aim_y, witch.threw_at, witch.blinked_at,
        witch.hits_left, witch.hit_at, witch.grace_until, witch.calm_since, witch.back_at,
        witch.use_pressed_at, NOBODY if wanted is None else wanted.id, witch.blinks_full_at,
        witch.throws, witch.rounds, witch.volley_held, witch.orbit_spent_at,
        witch.hat, witch.hat_x, witch.hat_y, isinstance(wanted, Relic),
        witch.offers_made, witch.chose_at, witch.hype, witch.dropped_at,
        witch.landed_throw, witch.landed_letters,
    )


def _letter(letter: Letter) -> bytes:
    return LETTERS.pack(
        letter.id, letter.area, letter.x, letter.y, letter.previous_x, letter.previous_y,
        letter.velocity_x, letter.velocity_y, letter.radius, letter.thrown_at, letter.falls_at,
        id_of(letter.mark), letter.round.number, letter.course, letter.seat,
        letter.pierces, letter.bounces, letter.splits, letter.trail, letter.returns,
        letter.round.throw, letter.worth,
    )
# fmt: on
