"""How a night stood when it ended, worked out from the times that the game keeps."""

from math import ceil
from typing import NamedTuple, Self

from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem


class ReachedStone(NamedTuple):
    """A runestone that a wave made into a soundsystem."""

    area: int
    wave: int
    rose_at: int
    fell_at: int | None


class NightEnd(NamedTuple):
    """Playing on after dawn changes none of it. A night that is running is taken as it stands."""

    step: int
    waves: int
    stones: tuple[ReachedStone, ...]
    """In the route's order."""
    speakers: int
    """Those of home's that stood."""
    speakers_fell_at: tuple[int, ...]
    quests: tuple[int, ...]
    """The areas whose legends had given their buffs, for a dream or as headliners."""
    dreams: int
    headliners: int
    stars: int
    house_rules: int
    """Those that it was won under."""

    @classmethod
    def of(cls, game: Game) -> Self:
        step, stones_a_wave = _last_step(game), len(game.witches)
        risen = [system for system in game.soundsystems if system.rose_at <= step]
        stones = tuple(
            ReachedStone(each.area, index // stones_a_wave + 1, each.rose_at, _fell_at(game, each))
            for index, each in enumerate(risen)
        )
        falls = [_fell_at(game, speaker) for speaker in game.speakers]
        quests = tuple(
            area
            for area, legend in game.legends.items()
            if legend.quest_done and legend.quest_done_at <= step
        )
        won = [each for each in game.headliners if each.won and each.stage_began_at <= step]
        # Winning a headliner over ends its quest too, with no dream granted.
        undreamt = sum(each.legend.quest_done_at == each.stage_began_at for each in won)
        return cls(
            step=step,
            waves=ceil(len(stones) / stones_a_wave),
            stones=stones,
            speakers=falls.count(None),
            speakers_fell_at=tuple(fall for fall in falls if fall is not None),
            quests=quests,
            dreams=len(quests) - undreamt,
            headliners=len(won),
            stars=game.stars,
            house_rules=len(game.tour.house_rules) if game.tour and game.stars else 0,
        )

    @property
    def ruins(self) -> list[ReachedStone]:
        return [stone for stone in self.stones if stone.fell_at is not None]

    @property
    def soundsystems(self) -> int:
        """Those that stood."""
        return len(self.stones) - len(self.ruins)

    @property
    def home_was_silent(self) -> bool:
        return bool(self.speakers_fell_at) and self.speakers == 0


def _last_step(game: Game) -> int:
    if game.dawn_at != NEVER:
        return game.dawn_at
    return game.party_over_at if game.party_over else game.steps


def _fell_at(game: Game, system: Soundsystem) -> int | None:
    # Dawn breaks before the blows of its own step.
    fell_after_dawn = game.dawn_at != NEVER and system.hit_at >= game.dawn_at
    return None if system.standing or fell_after_dawn else system.hit_at
