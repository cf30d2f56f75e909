"""Adds a night's tally to a profile.

Doing so again with the same tally, or with an earlier one of the same night, changes nothing. That
is how a night comes to count exactly once, however it is quit, killed, copied or continued.
"""

from typing import get_args

from msgspec.structs import replace

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.tour.feats import LifetimeCounter, feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tour.night_credit import MAX_COUNT, GuestBookEntry, NightCredit
from coven_rush.content.tour.night_tally import NightTally
from coven_rush.content.tour.profile import CreditedNight, IslandProgress, Profile

LIFETIME_COUNTERS: tuple[str, ...] = get_args(LifetimeCounter)


def with_night(profile: Profile, tally: NightTally, tour: TourNight | None) -> Profile:
    earlier = profile.night(tally.id)
    credited = _with_counters(profile, tally, earlier)
    credited = _with_guests(credited, tally.guests)
    credited = _with_final_score(credited, tally, tour)
    credited = _wearing_first_charm(profile, _with_prizes(credited))
    if credited == profile:
        return profile
    totals = {
        name: max(tally.counters.get(name, 0), earlier.totals.get(name, 0))
        for name in LIFETIME_COUNTERS
    }
    night = CreditedNight(totals, _with_gains(earlier.credit, profile, credited, tally))
    return replace(credited, nights=profile.nights | {tally.id: night})


def _with_counters(profile: Profile, tally: NightTally, earlier: CreditedNight) -> Profile:
    counters = dict(profile.counters)
    for name, count in tally.counters.items():
        if name in LIFETIME_COUNTERS:
            gain = max(0, count - earlier.totals.get(name, 0))
            counters[name] = min(MAX_COUNT, counters.get(name, 0) + gain)
        else:
            counters[name] = max(counters.get(name, 0), count)
    return replace(profile, counters=counters)


def _with_guests(profile: Profile, guests: tuple[GuestBookEntry, ...]) -> Profile:
    book, selection = dict(profile.guest_book), profile.selection
    if guests and not book and selection.plus_one is None:
        selection = replace(selection, plus_one=guests[0].species)
    for guest in guests:
        levels = {guest.level, *book.get(guest.species, ())}
        book[guest.species] = tuple(level for level in LEVELS if level in levels)
    return replace(profile, guest_book=book, selection=selection)


def _with_final_score(profile: Profile, tally: NightTally, tour: TourNight | None) -> Profile:
    score = tally.final_score
    if score is None:
        return profile
    if tour and not tour.daily:
        best = profile.island(tour.island)
        progress = IslandProgress(
            stars=max(best.stars, score.stars),
            best_score=max(best.best_score, score.points),
            encores_won=max(best.encores_won, tour.encore if score.stars else 0),
        )
        return replace(profile, islands=profile.islands | {tour.island: progress})
    name = str(tour.daily if tour else tally.mode)
    if score.points <= profile.best_scores.get(name, 0):
        return profile
    return replace(profile, best_scores=profile.best_scores | {name: score.points})


def _with_prizes(profile: Profile) -> Profile:
    """Gives all that her stars and her counters have earned, whichever night earned it."""
    done = {name: feat for name, feat in feats().items() if feat.done(profile) == feat.needs}
    earned = [
        prize
        for name, island in tour_islands().items()
        for prizes in island.prizes[: profile.island(name).stars]
        for prize in prizes
    ]
    earned += [feat.prize for feat in done.values()]
    return replace(
        profile,
        feats=tuple(dict.fromkeys([*profile.feats, *done])),
        prizes=tuple(dict.fromkeys([*profile.prizes, *earned])),
    )


def _wearing_first_charm(before: Profile, after: Profile) -> Profile:
    """The next island is one press away, so she may not pass the sea chart to put it on."""
    won = [prize.name for prize in after.prizes if prize.kind == "charm"]
    if not won or any(prize.kind == "charm" for prize in before.prizes):
        return after
    return replace(after, selection=replace(after.selection, charm=won[0]))


def _with_gains(
    credit: NightCredit, before: Profile, after: Profile, tally: NightTally
) -> NightCredit:
    signed = [
        guest
        for guest in tally.guests
        if guest.level not in before.guest_book.get(guest.species, ())
    ]
    is_best_score = after.best_scores != before.best_scores or any(
        island.best_score > before.island(name).best_score for name, island in after.islands.items()
    )
    # One that she has reached by a night code, and won, is no news.
    opened = [
        name
        for name in tour_islands()
        if after.is_open(name) and not before.is_open(name) and not after.island(name).stars
    ]
    encores = [
        after.top_encore(name)
        for name in tour_islands()
        if after.top_encore(name) > before.top_encore(name)
    ]
    nearer = {
        name: credit.nearer_feats.get(name, 0) + feat.done(after) - feat.done(before)
        for name, feat in feats().items()
        if name not in after.feats
    }
    return NightCredit(
        prizes=credit.prizes + tuple(each for each in after.prizes if each not in before.prizes),
        feats=credit.feats + tuple(each for each in after.feats if each not in before.feats),
        guests=credit.guests + tuple(signed),
        is_best_score=credit.is_best_score or is_best_score,
        opened_island=opened[0] if opened else credit.opened_island,
        opened_encore=max(encores, default=credit.opened_encore),
        nearer_feats={name: gain for name, gain in nearer.items() if gain},
    )
