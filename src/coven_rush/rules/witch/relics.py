"""Relics ride weightless in a witch's stack. One put down in a legend's circle makes it happy."""

from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.moods import make_happy
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.relic import Relic, Whereabouts
from coven_rush.rules.state.witch import Witch


def take_relic(game: Game, witch: Witch, relic: Relic) -> None:
    witch.carried.append(relic)
    _move(game, relic, Whereabouts.CARRIED, EventKind.RELIC_TAKEN)


def legend_to_befriend(game: Game, witch: Witch) -> Legend | None:
    """The legend that would take a relic put down here. A legend never takes a second one."""
    legend = circle_stood_in(game, witch)
    if legend is None or legend.befriended or legend.mood is Mood.HEADLINING or game.party_over:
        return None
    return legend


def put_relic_down(game: Game, witch: Witch, relic: Relic) -> None:
    legend = legend_to_befriend(game, witch)
    if legend is None:
        _part_with(game, witch, relic, Whereabouts.LYING, EventKind.RELIC_DROPPED)
    else:
        _part_with(game, witch, relic, Whereabouts.SPENT, EventKind.RELIC_GIVEN)
        make_happy(game, legend)


def drop_relics(game: Game, witch: Witch) -> None:
    """Her relics fall where she is. Even in a circle, that is no gift."""
    for relic in [held for held in witch.carried if isinstance(held, Relic)]:
        _part_with(game, witch, relic, Whereabouts.LYING, EventKind.RELIC_DROPPED)


def _part_with(game: Game, witch: Witch, relic: Relic, to: Whereabouts, kind: EventKind) -> None:
    witch.carried.remove(relic)
    relic.x, relic.y = witch.x, witch.y
    _move(game, relic, to, kind)


def _move(game: Game, relic: Relic, to: Whereabouts, kind: EventKind) -> None:
    relic.whereabouts = to
    relic.moved_at = game.steps
    game.emit_at(kind, relic.x, relic.y, game.island.area_at(relic.x, relic.y), relic.id)
