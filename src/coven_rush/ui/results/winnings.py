"""All that the results say of what a night has added to the profile."""

from typing import NamedTuple, Self

from coven_rush.content.tour.feats import Feat, feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import NextPrize, all_prizes, next_prizes
from coven_rush.content.tour.night_credit import GuestBookEntry, NightCredit
from coven_rush.content.tour.prizes import PrizeKind
from coven_rush.content.tour.profile import Profile

SHOWING_ORDER: tuple[PrizeKind, ...] = ("charm", "hat", "broom", "keepsake", "favour")
"""Those that she can choose to wear come first."""
NEXT_PRIZES = 3


class NearerFeat(NamedTuple):
    feat: Feat
    gain: int


class Winnings(NamedTuple):
    prizes: tuple[NextPrize, ...]
    """Those that she has won, each with what it was for."""
    feats: tuple[Feat, ...]
    nearer_feats: tuple[NearerFeat, ...]
    """The nearest first, and one for each thing that is counted."""
    guests: tuple[GuestBookEntry, ...]
    is_best_score: bool
    opened_island: str
    """Its title, or empty."""
    opened_encore: int
    """Its rung, or 0."""
    to_win: tuple[NextPrize, ...]
    """If she has won none, there is one more, which takes the stage."""
    reason: str
    """Why the night earns nothing, or nothing more."""

    @classmethod
    def of(cls, credit: NightCredit, profile: Profile) -> Self:
        won = [each for each in all_prizes(profile) if each.prize in credit.prizes]
        island = tour_islands().get(credit.opened_island or "")
        return cls(
            prizes=tuple(sorted(won, key=lambda each: SHOWING_ORDER.index(each.prize.kind))),
            feats=tuple(feat for name, feat in feats().items() if name in credit.feats),
            nearer_feats=_nearer_feats(credit, profile),
            guests=credit.guests,
            is_best_score=credit.is_best_score,
            opened_island=island.title if island else "",
            opened_encore=credit.opened_encore,
            to_win=tuple(next_prizes(profile, NEXT_PRIZES + (not won))),
            reason=credit.reason,
        )

    @property
    def has_gains(self) -> bool:
        """Whether there is more to tell than a best score, which the score's own panel shows."""
        opened = self.opened_island or self.opened_encore
        return bool(self.prizes or self.feats or self.guests or opened)


def _nearer_feats(credit: NightCredit, profile: Profile) -> tuple[NearerFeat, ...]:
    by_counter: dict[str, NearerFeat] = {}
    for name, feat in feats().items():
        if name in credit.nearer_feats and name not in profile.feats:
            by_counter.setdefault(feat.counter, NearerFeat(feat, credit.nearer_feats[name]))
    nearer = by_counter.values()
    return tuple(sorted(nearer, key=lambda each: -each.feat.done(profile) / each.feat.needs))
