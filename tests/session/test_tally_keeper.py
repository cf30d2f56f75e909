from datetime import date
from typing import get_args

import pytest
from msgspec.structs import replace
from support.favour_scenes import add_mob, drop, favoured, guard
from support.headliner_fight import HeadlinerFight
from support.rules_scene import RulesScene

from coven_rush.content.tour.feats import LifetimeCounter, NightCounter, feats
from coven_rush.content.tour.night_choice import Kit, TourNight
from coven_rush.content.tour.night_tally import NightTally
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.berries import grow_up, raise_level
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.headliners.winning_over import open_up
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.relics import put_relic_down
from coven_rush.session.tally_keeper import TallyKeeper
from coven_rush.storage.profile_store import ProfileStore

SCENES = {}
"""For each counter, a scene, its mode, and a deed that counts one."""


def counts(counter, make=favoured, mode="rush"):
    def register(deed):
        SCENES[counter] = make, mode, deed
        return deed

    return register


def watch(scene, mode="rush", **fields):
    """The scenes' tuning is not shipped, so the tally says that the night began fairly."""
    keeper = TallyKeeper(scene.game, NightTally("one", mode, **fields), ProfileStore())
    step = scene.step

    def step_and_count(*arguments, **doing):
        seen = len(scene.events)
        step(*arguments, **doing)
        keeper.update(scene.events[seen:])

    scene.step = step_and_count
    return keeper


def guest_book(scene, keeper):
    scene.step()
    keeper.credit()
    return keeper.profiles.profile.guest_book


@counts("guests")
def invite_a_hare(scene):
    hare = scene.add("hare", Level.BABY)
    scene.until(lambda: hare.state is State.HAPPY, within=5, hold=Button.THROW, aim=hare)


@counts("hits", lambda: favoured(settings=["knockout.spared=true"]))
def take_a_hit(scene):
    hit_witch(scene.game, scene.witch)


@counts("friends-led")
def lead_a_friend(scene):
    scene.add("hare", state=State.LEASHED)


@counts("guards-posted")
def post_a_guard(scene):
    guard(scene, at=(5, 0))


@counts("friends-raised")
def raise_a_friend_beside_a_wild_one(scene):
    grow_up(scene.game, scene.add("hare", Level.BABY, State.LEASHED))
    raise_level(scene.game, scene.add("fox", Level.BABY, at=(90, 0)))


@counts("won-back-by-a-drop")
def win_back_one_with_each_of_two_drops(scene):
    for _ in range(2):
        [wolf] = add_mob(scene, 1)
        drop(scene)
        scene.land_letters(wolf, 9)
        scene.step()
    assert len(scene.emitted("won_back")) == 2


@counts("close-calls")
def blink_through_a_blow(scene):
    scene.add("badger", state=State.ENRAGED, at=(6, 0))
    scene.until(lambda: scene.emitted("lunge"), within=10)
    scene.tap(Button.BLINK, move=(127, 0))


@counts("letters-doubled", lambda: HeadlinerFight("hedgehog"))
def land_a_letter_in_an_opening(scene):
    for east, north in ((-8, 0), (8, 0), (0, 8), (0, -8), (-25, 0)):
        if not any(event.kind == "letter_doubled" for event in scene.game.events):
            scene.put_witch(40 + east, north)
            open_up(scene.game, scene.headliner)
            scene.land_letters(scene.creature, 1)


@counts("favours")
def take_a_favour(scene):
    scene_setup.make_offer(scene.game, scene.witch)
    scene_setup.take_favour(scene.game, scene.witch, scene.witch.offer[0])


@counts("waves-hurried")
def hurry_one_wave_of_two(scene):
    scene.land_wave()
    scene.step()
    scene.game.countdown_gone = steps_in(scene.game.tuning.waves.interval_s) - 30
    scene.until(lambda: scene.game.waves == 2, within=1, hold=Button.HURRY)


def break_a_siege(scene, health_share):
    system = scene.land_wave()
    system.health *= health_share
    wolf = scene.add("wolf", state=State.ENRAGED, at=(9, 0))
    scene.until(lambda: system.besieged, within=3)
    run_off(scene.game, wolf, system)
    scene.until(lambda: not system.besieged, within=3)


@counts("sieges-broken")
def break_an_easy_siege(scene):
    break_a_siege(scene, 1.0)


@counts("narrow-rescues")
def break_a_narrow_siege(scene):
    break_a_siege(scene, 0.4)


@counts("dreams")
def grant_a_dream(scene):
    legend = scene.add_legend()
    at = scene.from_bed(legend, 8)
    friend = scene.add(legend.dream.species, legend.dream.level, State.LEASHED, at=at)
    scene_setup.place_sigil(scene.game, scene.witch, friend.x, friend.y)


@counts("relics")
def give_a_relic(scene):
    scene.put_witch(*scene.from_bed(scene.add_legend(), 8))
    relic = scene.game.relics[0]
    scene_setup.take_relic(scene.game, scene.witch, relic)
    put_relic_down(scene.game, scene.witch, relic)


@counts("won-unhurt")
def win(scene):
    scene.land_wave()
    break_dawn(scene.game)


def tonights_party():
    scene = favoured()
    scene.game.tour = TourNight("the-fens", Kit(), daily=date(2026, 10, 31))
    return scene


counts("daily-won", tonights_party, mode="tour")(win)
counts("waves")(RulesScene.land_wave)
counts("rush-wave")(RulesScene.land_wave)
counts("classic-wave", RulesScene, mode="classic")(RulesScene.land_wave)


@pytest.mark.parametrize("counter", get_args(LifetimeCounter) + get_args(NightCounter))
def test_each_counter_counts_its_deed_toward_a_feat(counter):
    make, mode, deed = SCENES[counter]
    scene = make()
    scene.step()
    keeper = watch(scene, mode)
    deed(scene)
    scene.step()
    keeper.credit()
    feat = next(feat for feat in feats().values() if feat.counter == counter)
    assert keeper.tally().counters[counter] == feat.done(keeper.profiles.profile) == 1


def test_an_easy_rescue_or_a_win_with_a_hit_is_no_feat():
    scene = favoured()
    keeper = watch(scene)
    break_a_siege(scene, 1.0)
    take_a_hit(scene)
    win(scene)
    scene.step()
    assert keeper.tally().final_score.stars == 3
    assert not keeper.tally().counters.keys() & {"narrow-rescues", "won-unhurt", "daily-won"}


def test_three_can_be_won_back_with_one_drop_by_four_favours_that_are_never_locked():
    build = ["extended-mix", "moth"] * 2
    scene = favoured(*build, settings=["knockout.spared=true"])
    keeper = watch(scene)
    guard(scene, at=(0, 20))
    wolves = add_mob(scene, 3)
    drop(scene)
    for wolf in wolves:
        scene.until(lambda won=wolf: won.state is State.HAPPY, 6, hold=Button.THROW, aim=wolf)
    assert "hat-trick" in keeper.credit().feats


@pytest.mark.parametrize("deed", [grant_a_dream, give_a_relic])
def test_a_legend_signs_for_its_dream_or_a_relic(deed):
    scene = favoured()
    keeper = watch(scene)
    deed(scene)
    assert guest_book(scene, keeper) == {scene.area.species: ("legend",)}


def test_a_guest_signs_at_each_level_that_she_wins_or_raises_it_to():
    scene = HeadlinerFight("owl")
    keeper = watch(scene)
    scene.win()
    scene.land_letters(scene.add("hare", Level.ADULT), 30)
    raise_a_friend_beside_a_wild_one(scene)
    assert guest_book(scene, keeper) == {"owl": ("legend",), "hare": ("young", "adult")}


def test_a_tally_goes_on_from_its_save_in_the_middle_of_a_drop():
    scene = favoured()
    saved = replace(watch(scene).tally(), won_back_by_latest_drop=2)
    keeper = TallyKeeper(scene.game, saved, ProfileStore())
    scene_setup.invite(scene.game, scene.witch, add_mob(scene, 1)[0])
    keeper.update(scene.game.events)
    assert keeper.tally().won_back_by_latest_drop == 3
    assert "hat-trick" in keeper.credit().feats
