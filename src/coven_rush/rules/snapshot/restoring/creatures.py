"""Restores the creatures, and their runes, shots, slime and berries."""

from coven_rush.rules.events import NOBODY
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.snapshot.creatures import (
    A_CREATURE,
    A_WITCH,
    AWAKE,
    CREATURES,
    PATCHES,
    PICKINGS,
    RUNES,
    SHOTS,
    STRUCK,
    TARGET_KINDS,
    WARY,
    WAYS,
)
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, Rune, State
from coven_rush.rules.state.game import Game, Picking
from coven_rush.rules.state.missiles import Shot, SlimePatch
from coven_rush.rules.state.soundsystem import Soundsystem


def restore_creatures(game: Game, reader: RowReader) -> None:
    _restore_bodies(game, reader)
    _restore_the_awake(game, reader)
    _restore_what_they_leave(game, reader)


def _restore_bodies(game: Game, reader: RowReader) -> None:
    for id, row in enumerate(reader.rows(CREATURES)):
        species, level = game.species[row.pop("species")], Level(row.pop("level"))
        state = State(row["state"])
        befriended = level is Level.LEGEND and state is State.HAPPY
        breed = game.happy_legends[species] if befriended else game.breed(species, level)
        creature = Creature(id, breed, state, row["area"], row["x"], row["y"])
        set_fields(creature, row)
        game.creatures.append(creature)


def _restore_the_awake(game: Game, reader: RowReader) -> None:
    creatures = game.creatures
    for row in reader.rows(AWAKE):
        creature, siege = creatures[row["id"]], row.pop("siege")
        creature.target = _target(game, row.pop("quarry"))
        creature.siege = None if siege == NOBODY else soundsystem_numbered(game, siege)
        set_fields(creature, row)
        game.awake.append(creature)
    game.wary = [creatures[row["id"]] for row in reader.rows(WARY)]
    for row in reader.rows(STRUCK):
        creatures[row["creature"]].struck.append(_body(game, row["victim"]))
    for row in reader.rows(WAYS):
        creatures[row["creature"]].way.append(Point(row["x"], row["y"]))


def _restore_what_they_leave(game: Game, reader: RowReader) -> None:
    for row in reader.rows(RUNES):
        rune = Rune(**row)
        owner = game.creatures[rune.creature]
        require(owner.state is State.LEASHED, f"creature {owner.id} has a rune but no leash")
        owner.rune = rune
        game.runes.append(rune)
    for row in reader.rows(SHOTS):
        shooter = game.creatures[row["id"]]
        shot = Shot(shooter, shooter, row["thrown_at"])
        shot.target = _target(game, row.pop("quarry"))
        set_fields(shot, row)
        game.shots.append(shot)
    game.patches = [SlimePatch(**row) for row in reader.rows(PATCHES)]
    game.pickings = [Picking(**row) for row in reader.rows(PICKINGS)]
    for picking in game.pickings:
        checked_item(game.island.areas[picking.area].bushes, picking.bush, "bush")


def _target(game: Game, code: int) -> Body | None:
    return None if code == NOBODY else _body(game, code)


def _body(game: Game, code: int) -> Body:
    id, kind = divmod(code, TARGET_KINDS)
    if kind == A_CREATURE:
        return checked_item(game.creatures, id, "creature")
    if kind == A_WITCH:
        return checked_item(game.witches, id, "witch")
    return soundsystem_numbered(game, id)


def soundsystem_numbered(game: Game, id: int) -> Soundsystem:
    ring = len(game.island.ring)
    if id < ring:
        return checked_item(game.speakers, id, "speaker")
    return checked_item(game.soundsystems, id - ring, "soundsystem")
