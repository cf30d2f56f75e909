"""How each prize is won, and which of them the player is nearest to winning."""

from typing import NamedTuple

from coven_rush.content.tour.feats import Feat, feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile

STAR_INSTRUCTIONS = ("Win {island}", "Win {island} with two stars", "Win {island} with three stars")
NEW_PLAYER = Profile()


class NextPrize(NamedTuple):
    prize: Prize
    how: str
    """A short instruction."""
    progress: tuple[int, int] | None
    """What is done and what is needed. None if it is won in one go."""
    source: str = ""
    """The name of its feat, or the title of its island."""


def all_prizes(profile: Profile = NEW_PLAYER) -> list[NextPrize]:
    """Won or not: the islands' in their order, and then the feats'."""
    for_stars = [
        prize
        for name, island in tour_islands().items()
        for stars in range(1, len(island.prizes) + 1)
        for prize in _star_prizes(name, stars)
    ]
    return for_stars + [_feat_prize(feat, profile) for feat in feats().values()]


def next_prizes(profile: Profile, count: int) -> list[NextPrize]:
    """The next island's prize, then the feats that she is furthest into, and then further stars.

    No two ask for the same kind of thing.
    """
    first_wins: list[NextPrize] = []
    further_stars: list[NextPrize] = []
    for name, island in tour_islands().items():
        stars = profile.island(name).stars
        if profile.is_open(name) and stars < len(island.prizes):
            # Its keepsake comes first, and tempts less.
            prize = _star_prizes(name, stars + 1)[-1:]
            (further_stars if stars else first_wins).extend(prize)
    by_counter: dict[str, Feat] = {}
    for feat in feats().values():
        if feat.prize not in profile.prizes:
            by_counter.setdefault(feat.counter, feat)
    nearest = sorted(by_counter.values(), key=lambda feat: -feat.done(profile) / feat.needs)
    ranked = [*first_wins, *(_feat_prize(feat, profile) for feat in nearest), *further_stars]
    return [each for each in ranked if each.prize not in profile.prizes][:count]


def _star_prizes(name: str, stars: int) -> list[NextPrize]:
    island = tour_islands()[name]
    how = STAR_INSTRUCTIONS[stars - 1].format(island=island.title)
    return [NextPrize(prize, how, None, island.title) for prize in island.prizes[stars - 1]]


def _feat_prize(feat: Feat, profile: Profile) -> NextPrize:
    progress = (feat.done(profile), feat.needs) if feat.needs > 1 else None
    return NextPrize(feat.prize, feat.says, progress, feat.name)
