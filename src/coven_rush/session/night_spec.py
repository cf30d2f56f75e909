"""Everything that decides a new night before anyone has pressed a key."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from coven_rush.content.packs import packs, use_packs
from coven_rush.content.tour.night_choice import NightChoice, TourNight
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tuning.tuning import Tuning, TuningLayer, with_layers
from coven_rush.content.world.rules_content import current_content
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.state.game import Game


@dataclass(frozen=True)
class NightSpec:
    """The same spec and the same intents give the same night, on any machine."""

    seed: int
    """With the tuning and the packs, it decides the island."""
    tuning: Tuning
    witches: int = 1
    packs: tuple[Path, ...] = field(default_factory=lambda: tuple(packs()))
    """By default, those in use when the spec is made."""
    tour: TourNight | None = None
    """The Tour's island, and what she brings to it. None for a free night."""

    @classmethod
    def of(cls, choice: NightChoice, layers: Sequence[TuningLayer] = (), witches: int = 1) -> Self:
        """`layers` are the player's own changes to the tuning."""
        tuning = with_layers(night_tuning(choice.kind), layers)
        return cls(choice.seed, tuning, witches, tour=choice.tour)

    def new_game(self) -> Game:
        """Plans the island, which takes several frames. The witches wait at the decks."""
        if self.packs != tuple(packs()):
            use_packs(self.packs)
        return new_game(self.seed, self.tuning, current_content(), self.witches, self.tour)
