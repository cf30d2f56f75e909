"""Restores the headliners, their kin and the blows of their patterns."""

from typing import Final

from coven_rush.content.user_error import UserError
from coven_rush.rules.events import NOBODY
from coven_rush.rules.snapshot.party import HEADLINERS, PATTERN_BLOWS, PATTERN_VICTIMS, SUMMONED
from coven_rush.rules.snapshot.restoring.creatures import soundsystem_numbered
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, PatternBlow
from coven_rush.rules.state.legend import Mood

# A headliner that rode a blow from farther off the coast would never be seen again.
FARTHEST_BLOW_OUT_M: Final = 5_000.0


def restore_headliners(game: Game, reader: RowReader) -> None:
    for row in reader.rows(HEADLINERS):
        headliner = _add_headliner(game, game.creatures[row.pop("creature")])
        siege = row.pop("siege")
        headliner.siege = None if siege == NOBODY else soundsystem_numbered(game, siege)
        set_fields(headliner, row)
    for row in reader.rows(SUMMONED):
        kin = game.creatures[row["creature"]]
        require(kin.level is not Level.LEGEND, f"legend {kin.id} cannot have been summoned")
        checked_item(game.headliners, row["headliner"], "headliner").kin.append(kin.id)
    _check_who_is_headlining(game)
    _restore_pattern_blows(game, reader)


def _add_headliner(game: Game, creature: Creature) -> Headliner:
    species = game.species[creature.breed.species]
    require(creature.level is Level.LEGEND, f"headliner {creature.id} is not a legend")
    require(species in game.acts, f"headliner {creature.id} is a {species}, which has no act")
    again = any(earlier.creature is creature for earlier in game.headliners)
    require(not again, f"legend {creature.id} is a headliner twice")
    headliner = Headliner(game.legends[creature.area], game.acts[species], len(game.headliners), 0)
    game.headliners.append(headliner)
    return headliner


def _check_who_is_headlining(game: Game) -> None:
    """The headliners that are up, the creatures' activities and the legends' moods must agree."""
    up = [one.creature for one in game.headliners if not one.won and not game.party_over]
    for creature in game.creatures:
        headlining = creature.activity is Activity.HEADLINE
        if headlining != (creature in up) or (headlining and creature.state is not State.ENRAGED):
            raise UserError(f"creature {creature.id} does not match its list of headliners")
    for legend in game.every_legend:
        agrees = (legend.mood is Mood.HEADLINING) == (legend.creature in up)
        require(agrees, f"the mood of legend {legend.creature.id} does not match its headliners")


def _restore_pattern_blows(game: Game, reader: RowReader) -> None:
    for row in reader.rows(PATTERN_BLOWS):
        headliner = checked_item(game.headliners, row.pop("headliner"), "headliner")
        name = checked_item(list(headliner.act.patterns), row.pop("pattern"), "pattern")
        blow = PatternBlow(headliner, name, row["x"], row["y"], row["heading"], row["marked_at"])
        set_fields(blow, row)
        require(blow.marked_at <= game.steps, f"a blow of {name} is marked in the future")
        near = game.island.inland(blow.x, blow.y) > -FARTHEST_BLOW_OUT_M
        require(near, f"a blow of {name} is far out at sea")
        game.pattern_blows.append(blow)
    for row in reader.rows(PATTERN_VICTIMS):
        checked_item(game.pattern_blows, row["blow"], "blow").struck.append(row["creature"])
