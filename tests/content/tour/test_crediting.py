from collections import Counter
from datetime import date
from itertools import permutations

from msgspec.structs import replace
from support.profiles import HAZEL_HOLM, tally

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import all_prizes, next_prizes
from coven_rush.content.tour.night_choice import Kit, TourNight, prize_favours, tour_night
from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile, Selection
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.favours import favours

LOOKS = {
    "hat": ("toadstool", "antlers", "lily-pad", "disco-ball", "souwester", "horned-helmet"),
    "broom": ("bluebell", "bulrush", "guitar", "comet", "icicle", "dragon-tail"),
}


def test_every_prize_is_given_exactly_once():
    names = LOOKS | {"charm": charms(), "favour": prize_favours(), "keepsake": tour_islands()}
    expected = {Prize(kind, name): 1 for kind in names for name in names[kind]}
    assert Counter(each.prize for each in all_prizes()) == expected


def test_a_duet_is_never_won_before_a_parent_that_is_locked():
    feat_for = {feat.prize.name: feat for feat in feats().values()}
    first_star_of = {
        prize.name: place
        for place, island in enumerate(tour_islands().values(), start=1)
        for prize in island.prizes[0]
    }
    locked = [
        (duet, parent)
        for duet in prize_favours()
        for parent in favours()[duet].parents
        if parent in prize_favours()
    ]
    assert locked
    for duet, parent in locked:
        feat = feat_for[duet]
        if parent in feat_for:
            assert feat.counter == feat_for[parent].counter
            assert feat.needs > feat_for[parent].needs
        else:
            assert feat.counter == "islands"
            assert feat.needs >= first_star_of[parent]


def test_winning_an_island_gives_its_stars_prizes_and_opens_the_next():
    won = tally(stars=2, guests=[("hare", "adult"), ("snail", "baby"), ("hare", "baby")])
    profile = with_night(Profile(), won, HAZEL_HOLM)
    first, second, _ = tour_islands()["hazel-holm"].prizes
    assert profile.islands == {"hazel-holm": IslandProgress(stars=2, best_score=1000)}
    assert profile.guest_book == {"hare": ("baby", "adult"), "snail": ("baby",)}
    assert profile.night("one").credit == NightCredit(
        first + second,
        (),
        won.guests,
        is_best_score=True,
        opened_island="bluebell-ey",
        opened_encore=1,
        nearer_feats={"mixed-company": 2, "family-photo": 2, "island-hopper": 1, "whos-who": 2},
    )

    worse = tally("two", stars=1, points=999, guests=[("hare", "baby")], counters={"waves": 5})
    later = with_night(profile, worse, HAZEL_HOLM)
    assert (later.islands, later.prizes) == (profile.islands, profile.prizes)
    assert later.night("two").credit == NightCredit(nearer_feats={"night-owl": 5})


def test_a_night_counts_once_in_whatever_order_and_however_often_its_saves_are_credited():
    saves = [
        tally(counters={"guests": 4, "friends-led": 2}),
        tally(counters={"guests": 10, "friends-led": 3}),
        tally(counters={"guests": 12, "friends-led": 3}, stars=1),
    ]
    once = with_night(Profile(), saves[-1], HAZEL_HOLM)
    for order in permutations(saves):
        profile = Profile()
        for save in order * 2:
            profile = with_night(profile, save, HAZEL_HOLM)
        assert profile.counters == {"guests": 12, "friends-led": 3}
        assert Counter(profile.night("one").credit.prizes) == Counter(once.prizes)
    another = with_night(once, replace(saves[0], id="two"), HAZEL_HOLM)
    assert another.counters == {"guests": 16, "friends-led": 3}


def test_other_nights_give_only_their_best_scores():
    daily = TourNight("the-fens", daily=date(2026, 10, 31))
    profile = with_night(Profile(), tally(stars=3), daily)
    profile = with_night(profile, tally("two", stars=3, points=5, mode="rush"), None)
    profile = with_night(profile, tally("three", stars=0, points=4, mode="rush"), None)
    assert profile.best_scores == {"2026-10-31": 1000, "rush": 5}
    assert (profile.islands, profile.prizes) == ({}, ())
    best = [profile.night(id).credit.is_best_score for id in ("one", "two", "three")]
    assert best == [True, True, False]


def test_only_an_encore_that_is_won_counts():
    encore = tour_night("hazel-holm", Kit(), encore=4)
    assert with_night(Profile(), tally(stars=0), encore).island("hazel-holm").encores_won == 0
    assert with_night(Profile(), tally(stars=1), encore).feats == (
        "one-more-tune",
        "crowd-favourite",
    )


def test_her_first_guest_becomes_her_plus_one_and_later_ones_do_not():
    profile = with_night(Profile(), tally(guests=[("snail", "baby"), ("hare", "baby")]), None)
    assert profile.kit().plus_one == "snail"
    alone = replace(profile, selection=Selection())
    assert with_night(alone, tally("two", guests=[("fox", "baby")]), None).kit().plus_one is None


def test_she_wears_her_first_charm_at_once_and_later_ones_wait():
    profile = with_night(Profile(), tally(stars=1), HAZEL_HOLM)
    assert profile.kit().charm == "acorn-cup"
    bare = replace(profile, selection=Selection())
    later = with_night(bare, tally("two", stars=1), tour_night("the-fens", Kit()))
    assert Prize("charm", "twin-cherries") in later.prizes
    assert later.kit().charm is None


def test_the_tour_alone_can_fill_the_counters_that_are_read_from_the_profile():
    profile = Profile()
    for name, island in tour_islands().items():
        species = [area_types()[each].species.name for each in island.area_types]
        guests = [(each, "young") for each in species]
        guests += [(island.headliner, level) for level in ("baby", "adult", "legend")]
        profile = with_night(
            profile, tally(name, stars=1, guests=guests), tour_night(name, Kit(), 8)
        )
    counters = ("species", "levels-of-a-species", "islands", "encore")
    assert set(profile.feats) == {name for name, it in feats().items() if it.counter in counters}


def test_the_next_prizes_are_the_next_islands_and_then_the_nearest_feats():
    counters = {"guests": 12, "friends-led": 2, "hits": 9}
    profile = with_night(Profile(), tally(stars=1, counters=counters), HAZEL_HOLM)
    assert [(each.how, each.progress) for each in next_prizes(profile, 2)] == [
        ("Win Bluebell Ey", None),
        (feats()["show-goes-on"].says, (9, 10)),
    ]
    assert not {each.prize for each in next_prizes(profile, 99)} & set(profile.prizes)
    everything = replace(profile, prizes=tuple(each.prize for each in all_prizes()))
    assert next_prizes(everything, 3) == []
