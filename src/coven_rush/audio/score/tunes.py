"""Writes eight-bar tunes: a motif, its answer, the motif again, and a climb that comes home.

Each bar is the best of many tries, judged by the old rules for a line that is easy to sing.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from coven_rush.audio.key import PENTATONIC, Key, dice_for
from coven_rush.audio.score.chords import DEGREES, TONES, clashes, is_tone_of
from coven_rush.audio.score.notes import STEPS_PER_BAR
from coven_rush.audio.score.patterns import hits_in
from coven_rush.content.audio.harmony import Loop, harmony

TRIES = 60
LOWEST, HIGHEST = -2, 7
OPENINGS = (0, 0, 2, 2, 4)
MOVES = (-3, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 3, 4)
CLIMBS = (1, 2, 3, 4)
HIGHEST_IN_MOTIF = HIGHEST - 2
LEAP = 3
LONG_STEPS = 3
STRAIN_COST = 12
# Where each reply would like to end: up in the air, half way down, and at home.
QUESTION, ANSWER, HOME = 4, 2, 0


class Sung(NamedTuple):
    step: int
    steps: int
    degree: int

    @property
    def stressed(self) -> bool:
        return self.steps >= LONG_STEPS or self.step % (STEPS_PER_BAR // 2) == 0


Line = tuple[Sung, ...]
"""One bar."""
Tune = tuple[Line, ...]


@lru_cache(maxsize=32)
def tune_for(seed: int, name: str, key: Key, loop: Loop) -> Tune:
    dice = dice_for(seed, "tune", name)
    first, second, third, fourth = loop
    call_rhythm = dice.choice(harmony().calls)
    asking, answering = dice.sample(harmony().replies, 2)

    def as_motif(line: Line) -> float:
        over_both = _consonance(key, first, line) + _consonance(key, third, line) / 2
        return over_both + _flow(_degrees(line)) + _character(_degrees(line))

    def reply(rhythm: str, after: Line, root: int, goal: int) -> Line:
        def as_reply(line: Line) -> float:
            last = line[-1].degree
            at_rest = 6 * is_tone_of(root, last) - abs(last - goal)
            sung = [after[-1].degree, *_degrees(line)]
            return _consonance(key, root, line) + _flow(sung) + at_rest + min(len(set(sung)), 3)

        return _best(dice, rhythm, tuple(after[-1].degree + move for move in MOVES), as_reply)

    motif = _best(dice, call_rhythm, OPENINGS, as_motif)
    climax = _climax(key, third, motif)
    question = reply(asking, motif, second, QUESTION)
    answer = reply(answering, motif, fourth, ANSWER)
    close = reply(answering, climax, fourth, HOME)
    return motif, question, motif, answer, motif, question, climax, close


def moved(line: Line, steps: int) -> Line:
    return tuple(sung._replace(degree=sung.degree + steps) for sung in line)


def _best(
    dice: Random, rhythm: str, starts: tuple[int, ...], merit: Callable[[Line], float]
) -> Line:
    hits = hits_in(rhythm)

    def wander() -> Line:
        path = accumulate(dice.choices(MOVES, k=len(hits) - 1), initial=dice.choice(starts))
        return tuple(Sung(hit.step, hit.steps, at) for hit, at in zip(hits, path, strict=True))

    return max((wander() for _ in range(TRIES)), key=merit)


def _climax(key: Key, root: int, motif: Line) -> Line:
    """The motif's own shape, higher up."""
    raised = (moved(motif, up) for up in CLIMBS)
    return max(raised, key=lambda line: _consonance(key, root, line) + _height(_degrees(line)))


def _height(degrees: list[int]) -> float:
    """Higher is better, up to the top of the voice."""
    return max(degrees) / 2 - STRAIN_COST * max(0, max(degrees) - HIGHEST)


def _degrees(line: Line) -> list[int]:
    return [sung.degree for sung in line]


def _consonance(key: Key, root: int, line: Line) -> float:
    merit = 0.0
    for sung in line:
        in_chord = is_tone_of(root, sung.degree) + is_tone_of(root, sung.degree, TONES["seventh"])
        if sung.stressed:
            merit += in_chord - 3 * clashes(key, root, sung.degree)
        if not in_chord and sung.degree % DEGREES not in PENTATONIC:
            merit -= 1
    return merit


def _flow(degrees: list[int]) -> float:
    """Steps are easy, and a leap should turn back. A voice has only so much range."""
    moves = [to - was for was, to in pairwise(degrees)]
    steps = sum(abs(move) == 1 for move in moves)
    leaps = sum(abs(move) >= LEAP for move in moves)
    runaways = sum(abs(move) >= LEAP and move * then >= 0 for move, then in pairwise(moves))
    strain = max(0, max(degrees) - HIGHEST) + max(0, LOWEST - min(degrees))
    drones = sum(move == then == 0 for move, then in pairwise(moves))
    return steps / 2 - leaps - 2 * (runaways + drones) - STRAIN_COST * strain


def _character(degrees: list[int]) -> float:
    """A motif sticks if it has few notes, one of them said twice, and one reach upward."""
    moves = [to - was for was, to in pairwise(degrees)]
    few_notes = len(set(degrees)) in (3, 4)
    insists = moves.count(0) in (1, 2)
    reaches = sum(move >= 2 for move in moves) == 1
    no_room_to_climb = max(degrees) > HIGHEST_IN_MOTIF
    return 3 * few_notes + insists + 2 * reaches - STRAIN_COST * no_room_to_climb
