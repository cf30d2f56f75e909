"""Restores the witches, their stacks, their buffs and their letters."""

from typing import Final

from coven_rush.content.loading import to_record
from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules.events import NOBODY
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.snapshot.witches import (
    BUFFS,
    CALLS,
    LETTERS,
    MODIFIERS,
    SLOWINGS,
    STACKS,
    WITCHES,
)
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Course, Letter, Round
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Slowing

# From farther off the coast, her search for dry ground to put a sigil on would seem a hang.
FARTHEST_OUT_M: Final = 1_000.0


def restore_witches(game: Game, reader: RowReader) -> None:
    for witch, row in zip(game.witches, reader.rows(WITCHES), strict=True):
        require(row["id"] == witch.id, f"witch {row['id']} is out of her turn")
        wanted, is_relic = row.pop("reaching_for"), row.pop("reaching_for_relic")
        witch.reaching_for = None if wanted == NOBODY else _held(game, wanted, is_relic)
        set_fields(witch, row)
        ashore = game.island.inland(witch.x, witch.y) > -FARTHEST_OUT_M
        require(ashore, f"witch {witch.id} is far out at sea")
    for row in reader.rows(STACKS):
        game.witches[row["witch"]].carried.append(_held(game, row["id"], row["is_relic"]))
    for row in reader.rows(SLOWINGS):
        game.witches[row.pop("witch")].slowings.append(Slowing(**row))
    _restore_buffs(game, reader)
    _restore_letters(game, reader)
    _check_leashes(game)


def _held(game: Game, id: int, is_relic: bool) -> Creature | Relic:
    if is_relic:
        return checked_item(game.relics, id, "relic")
    return checked_item(game.creatures, id, "creature")


def _restore_buffs(game: Game, reader: RowReader) -> None:
    for row in reader.rows(BUFFS):
        game.witches[row["witch"]].buffs.append(game.species[row["species"]])
    for witch, row in zip(game.witches, reader.rows(MODIFIERS), strict=True):
        # Counts are packed as floats, and must be whole numbers again.
        figures = {name: type(getattr(witch.modifiers, name))(row[name]) for name in row}
        witch.modifiers = to_record(figures, Modifiers, "its modifiers")


def _restore_letters(game: Game, reader: RowReader) -> None:
    rounds: dict[tuple[int, int], Round] = {}
    for row in reader.rows(LETTERS):
        witch, number, mark = game.witches[row["id"]], row.pop("round"), row.pop("mark")
        round = rounds.setdefault((witch.id, number), Round(number, row.pop("throw")))
        letter = Letter(witch, row["radius"], row["thrown_at"], 0, round, Course(row["course"]))
        letter.mark = None if mark == NOBODY else checked_item(game.creatures, mark, "creature")
        set_fields(letter, row)
        game.letters.append(letter)
    # Letters that share a round each list its calls.
    calls: dict[int, list[int]] = {}
    for row in reader.rows(CALLS):
        calls.setdefault(row["letter"], []).append(row["creature"])
    for place, called_on in calls.items():
        checked_item(game.letters, place, "letter").round.called_on = called_on


def _check_leashes(game: Game) -> None:
    for witch in game.witches:
        strays = [creature for creature in witch.stack if creature.witch != witch.id]
        require(not strays, f"witch {witch.id} carries a sigil that is not hers")
    held = sorted([creature.id for creature in game.leashed if creature.witch != NOBODY])
    leashed = [one.id for one in game.creatures if one.state is State.LEASHED and not one.leaving]
    require(held == leashed, "its sigils do not match its leashed creatures")
