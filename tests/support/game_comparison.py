"""Compares two games attribute by attribute, which sees what a fingerprint would not."""

from enum import Enum

from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.restoring.restore_game import restore_game
from coven_rush.rules.state.game import Game

UNCHANGING = {"island", "pathfinder", "breeds", "happy_legends", "events"}


def differences(one, other, path="game", twins=None):
    """Lists where they differ. An object that one shares, the other must too, but for points."""
    twins = {} if twins is None else twins
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        parts = zip(range(len(one)), one, other, strict=True)
    elif isinstance(one, dict) and isinstance(other, dict) and list(one) == list(other):
        parts = zip(one, one.values(), other.values(), strict=True)
    elif _is_live(one) and type(one) is type(other):
        if id(one) in twins:
            return [] if twins[id(one)] is other else [f"{path} is another object"]
        twins[id(one)] = other
        names = [name for name in vars(one) if not (isinstance(one, Game) and name in UNCHANGING)]
        parts = [(name, getattr(one, name), getattr(other, name)) for name in names]
    else:
        alike = one == other and isinstance(one, Enum) == isinstance(other, Enum)
        return [] if alike else [f"{path}: {one!r} and {other!r}"]
    return [found for name, a, b in parts for found in differences(a, b, f"{path}.{name}", twins)]


def _is_live(thing):
    return (
        hasattr(thing, "__dict__")
        and type(thing).__eq__ is object.__eq__
        and (not isinstance(thing, Enum))
    )


def restored_twin(game, packed=None):
    """The game that a snapshot gives, which is this game's own unless another is `packed`."""
    fixed = {"island": game.island, "fauna": game.fauna, "first_tuning": game.first_tuning}
    return restore_game(packed or snapshot(game), tuning=game.tuning, tour=game.tour, **fixed)
