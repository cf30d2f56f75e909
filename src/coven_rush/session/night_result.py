"""A summary of a night, at its end or wherever it was stopped."""

from typing import Self

from msgspec import Struct

from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.score import total_score


class NightResult(Struct, frozen=True, kw_only=True):
    """The fields' names are public: they are keys of `sim --json` and `replay --json`."""

    seed: int
    steps: int
    seconds: float
    waves: int
    outcome: Outcome
    stars: int
    score: int
    creatures: int
    leashed: int
    standing: int
    """Soundsystems, not counting home's speakers."""
    speakers: int
    favours: list[str]
    """Those that any witch holds, each named once."""
    fingerprint: str

    @classmethod
    def of(cls, game: Game) -> Self:
        held = [name for witch in game.witches for name in witch.favours]
        return cls(
            seed=game.island.seed,
            steps=game.steps,
            seconds=round(game.seconds, 3),
            waves=game.waves,
            outcome=game.outcome,
            stars=game.stars,
            score=total_score(NightEnd.of(game)),
            creatures=len(game.creatures),
            leashed=len(game.leashed),
            standing=game.soundsystems_standing,
            speakers=sum(speaker.standing for speaker in game.speakers),
            favours=list(dict.fromkeys(held)),
            fingerprint=fingerprint(game),
        )
