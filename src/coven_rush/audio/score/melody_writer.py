"""Writes eight-bar tunes: a motif, its answer, the motif again, and a climb that comes home.

Each bar is the best of many tries, judged by the old rules for a line that is easy to sing.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from coven_rush.audio.musical_key import Key, key_for, seeded_random
from coven_rush.audio.score.chords import CHORD_TONES, DEGREES, clashes, is_chord_tone
from coven_rush.audio.score.notes import STEPS_PER_BAR
from coven_rush.audio.score.rhythm_patterns import pattern_hits
from coven_rush.content.audio.harmony import ChordLoop, Signature
from coven_rush.content.audio.music_styles import music_style

CANDIDATES = 60
LOWEST, HIGHEST = -2, 7
OPENINGS = (0, 0, 2, 2, 4)
MOVES = (-3, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 3, 4)
CLIMBS = (1, 2, 3, 4)
HIGHEST_IN_MOTIF = HIGHEST - 2
LEAP = 3
LONG_STEPS = 3
RANGE_COST = 12
# The degree on which each reply aims to end: the fifth, the third and the tonic.
QUESTION, ANSWER, HOME = 4, 2, 0


class MelodyNote(NamedTuple):
    step: int
    steps: int
    degree: int

    @property
    def stressed(self) -> bool:
        return self.steps >= LONG_STEPS or self.step % (STEPS_PER_BAR // 2) == 0


MelodyBar = tuple[MelodyNote, ...]
"""One bar."""
Tune = tuple[MelodyBar, ...]


@lru_cache(maxsize=32)
def tune_for(seed: int, style: str, name: str, loop: ChordLoop) -> Tune:
    key, harmony = key_for(seed, style), music_style(style).harmony
    rng = seeded_random(seed, "tune", name)
    first, second, third, fourth = loop
    call_rhythm = rng.choice(harmony.calls)
    asking, answering = rng.sample(harmony.replies, 2)

    def motif_score(line: MelodyBar) -> float:
        over_both = _consonance_score(key, first, line) + _consonance_score(key, third, line) / 2
        return over_both + _smoothness_score(_degrees(line)) + _catchiness_score(_degrees(line))

    def reply(rhythm: str, after: MelodyBar, root: int, goal: int) -> MelodyBar:
        def reply_score(line: MelodyBar) -> float:
            last = line[-1].degree
            at_rest = 6 * is_chord_tone(root, last) - abs(last - goal)
            degrees = [after[-1].degree, *_degrees(line)]
            return (
                _consonance_score(key, root, line)
                + _smoothness_score(degrees)
                + at_rest
                + min(len(set(degrees)), 3)
            )

        return _best_candidate(
            rng, rhythm, tuple(after[-1].degree + move for move in MOVES), reply_score
        )

    motif = _best_candidate(rng, call_rhythm, OPENINGS, motif_score)
    climax = _climax(key, third, motif)
    question = reply(asking, motif, second, QUESTION)
    answer = reply(answering, motif, fourth, ANSWER)
    close = reply(answering, climax, fourth, HOME)
    return motif, question, motif, answer, motif, question, climax, close


def written_tune(signature: Signature) -> Tune:
    return tuple(
        tuple(MelodyNote(hit.step, hit.steps, int(hit.sign) - 1) for hit in pattern_hits(bar))
        for bar in signature.bars
    )


def transpose(line: MelodyBar, steps: int) -> MelodyBar:
    return tuple(note._replace(degree=note.degree + steps) for note in line)


def _best_candidate(
    rng: Random, rhythm: str, starts: tuple[int, ...], score: Callable[[MelodyBar], float]
) -> MelodyBar:
    hits = pattern_hits(rhythm)

    def random_line() -> MelodyBar:
        path = accumulate(rng.choices(MOVES, k=len(hits) - 1), initial=rng.choice(starts))
        return tuple(
            MelodyNote(hit.step, hit.steps, at) for hit, at in zip(hits, path, strict=True)
        )

    return max((random_line() for _ in range(CANDIDATES)), key=score)


def _climax(key: Key, root: int, motif: MelodyBar) -> MelodyBar:
    """The motif's own shape, higher up."""
    raised = (transpose(motif, up) for up in CLIMBS)
    return max(
        raised, key=lambda line: _consonance_score(key, root, line) + _height_score(_degrees(line))
    )


def _height_score(degrees: list[int]) -> float:
    """Higher is better, up to the top of the voice."""
    return max(degrees) / 2 - RANGE_COST * max(0, max(degrees) - HIGHEST)


def _degrees(line: MelodyBar) -> list[int]:
    return [note.degree for note in line]


def _consonance_score(key: Key, root: int, line: MelodyBar) -> float:
    score = 0.0
    for note in line:
        in_chord = is_chord_tone(root, note.degree) + is_chord_tone(
            root, note.degree, CHORD_TONES["seventh"]
        )
        if note.stressed:
            score += in_chord - 3 * clashes(key, root, note.degree)
        if not in_chord and note.degree % DEGREES not in key.pentatonic:
            score -= 1
    return score


def _smoothness_score(degrees: list[int]) -> float:
    """Steps are easy, and a leap should turn back. A voice has only so much range."""
    moves = [after - before for before, after in pairwise(degrees)]
    steps = sum(abs(move) == 1 for move in moves)
    leaps = sum(abs(move) >= LEAP for move in moves)
    unresolved_leaps = sum(abs(move) >= LEAP and move * then >= 0 for move, then in pairwise(moves))
    out_of_range = max(0, max(degrees) - HIGHEST) + max(0, LOWEST - min(degrees))
    repeats = sum(move == then == 0 for move, then in pairwise(moves))
    return steps / 2 - leaps - 2 * (unresolved_leaps + repeats) - RANGE_COST * out_of_range


def _catchiness_score(degrees: list[int]) -> float:
    """A motif sticks if it has few notes, one of them said twice, and one reach upward."""
    moves = [after - before for before, after in pairwise(degrees)]
    few_notes = len(set(degrees)) in (3, 4)
    repeats_note = moves.count(0) in (1, 2)
    leaps_once = sum(move >= 2 for move in moves) == 1
    no_room_to_climb = max(degrees) > HIGHEST_IN_MOTIF
    return 3 * few_notes + repeats_note + 2 * leaps_once - RANGE_COST * no_room_to_climb
