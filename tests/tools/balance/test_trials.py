"""The trials behind `balance`: bots' nights, species fights, and drills of buffs and favours."""

import pytest
from support.rules_scene import tuned

from coven_rush.content.world.favours import favours
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.breed import Level
from coven_rush.tools.balance import buff_drills, leash_drills, siege_drills, species_fights
from coven_rush.tools.balance.arena import Arena, Loadout
from coven_rush.tools.balance.bot_nights import play_night
from coven_rush.tools.balance.buff_values import NO_BUFF, BuffTrial, buff_value
from coven_rush.tools.balance.favour_values import FavourTrial, favour_sets_to_try, favour_value
from coven_rush.tools.balance.night_timeline import NightTimeline
from coven_rush.tools.balance.species_fights import FightResult, fight_margin, summarise_species


def test_a_threat_counts_though_it_never_lands_a_blow():
    quiet = ("growth.first_young=0", "growth.creatures_per_wave=0", "waves.gatecrasher_delay_s=0")
    brief = ("boot.ring_s=1", "waves.interval_s=6", "dawn.last_wave=3")
    third = ("waves.gatecrashers_per_wave=0.21", "waves.gatecrasher_head_start=2")
    night = play_night("idle", 1, tuned("rush", *quiet, *brief, *third))
    assert (night.first_threat_wave, night.first_siege_wave) == (3, None)


def test_an_even_fight_shows_that_fliers_beat_strikers(monkeypatch):
    monkeypatch.setattr(species_fights, "BAND_STRENGTH", 1.0)
    arena = Arena(1, tuned())
    assert fight_margin(arena, "raven", "fox") > 0 > fight_margin(arena, "fox", "raven")
    assert fight_margin(arena, "eagle", "seal") != 0


def test_a_fight_counts_for_both_sides():
    fights = [
        FightResult("fox", "owl", 1, -0.5),
        FightResult("fox", "owl", 2, 0.1),
        FightResult("owl", "ram", 1, 0.0),
    ]
    summary = summarise_species("owl", fights)
    assert (summary.won, summary.lost, summary.drawn) == (1, 1, 1)
    assert summary.against == {"fox": 0.2, "ram": 0.0}


def test_the_drills_show_what_a_buff_is_for(monkeypatch):
    monkeypatch.setattr(buff_drills, "HERD", [Level.YOUNG])
    monkeypatch.setattr(buff_drills, "RACES", 1)
    plain = buff_drills.run_drills(Arena(1, tuned()), Loadout(), herds=["snail"])
    buffed = buff_drills.run_drills(Arena(1, tuned()), Loadout(("owl", "raven")), herds=["snail"])
    assert buffed["inviting"] < plain["inviting"]
    assert buffed["far_throws"] < plain["far_throws"]
    assert buffed["racing"] < plain["racing"]


def test_a_saving_that_chance_could_give_proves_nothing():
    def trial(species, inviting):
        return BuffTrial(
            species, 1, dict.fromkeys(buff_drills.DRILLS, (0, 0)) | {"inviting": inviting}
        )

    trials = [
        trial(NO_BUFF, [40, 50, 60, 50]),
        trial("owl", [38, 48, 57, 48]),
        trial("fox", [20, 60, 40, 60]),
    ]
    assert buff_value("owl", trials).helps
    assert buff_value("fox", trials).savings["inviting"].share == 0.1
    assert not buff_value("fox", trials).helps


def test_a_forced_favour_is_the_first_of_the_build():
    brief = (
        "boot.ring_s=1",
        "waves.interval_s=3",
        "dawn.last_wave=1",
        "favours.first_level_buzz=0.1",
    )
    night = play_night("novice", 1, tuned("rush", *brief), first_favour="campfire")
    assert next(iter(night.build)) == "campfire"
    assert night.first_favour_s < night.seconds


def test_the_timeline_of_a_night_is_read_from_its_events():
    timeline = NightTimeline()

    def happens(kind, time):
        timeline.record(Event(kind, time, 0.0, 0.0, area=1, subject=0))

    happens(EventKind.STEP_OFF, 2.0)
    for wave in range(1, 13):
        happens(EventKind.WAVE, 60.0 * wave)
        if wave in (1, 4):
            happens(EventKind.FAVOUR_TAKEN, 60.0 * wave)
        if wave in (2, 7, 8, 11, 12):
            happens(EventKind.SOUNDSYSTEM_HIT, 60.0 * wave)
            happens(EventKind.SOUNDSYSTEM_LOST, 60.0 * wave)
    happens(EventKind.HEADLINER_ENTERED, 700.0)
    happens(EventKind.HEADLINER_WON, 775.0)
    assert (timeline.first_favour_s(), timeline.fights_s) == (58, [75])
    assert [timeline.longest_favour_wait_s(end_s) for end_s in (300.0, 780.0)] == [180, 540]
    assert (timeline.longest_calm_waves(), timeline.worst_stretch_losses()) == (4, 3)


@pytest.mark.parametrize(
    ("favour", "siege", "cost"),
    [
        ("confetti-cannon", "pair", "unwon"),
        ("extended-mix", "crowd", "loose"),
        ("cheerleaders", "holding", "strength"),
        ("pirate-radio", "relay", "loose"),
        ("crash-barrier", "unguarded", "harm"),
    ],
)
def test_the_siege_drills_show_what_a_favour_is_for(monkeypatch, favour, siege, cost):
    monkeypatch.setattr(siege_drills, "SIEGES", {siege: siege_drills.SIEGES[siege]})

    def total(*favours):
        arena = Arena(1, tuned("rush", "favours.first_level_buzz=1000"))
        drills = siege_drills.run_siege_drills(arena, Loadout(favours=favours), ["fox", "boar"])
        return sum(drills[f"{siege}_{cost}"])

    assert total(favour) < total() == total("green-fingers")


def test_the_leash_drills_show_what_a_favour_is_for():
    def costs(*favours):
        arena = Arena(1, tuned("rush", "favours.first_level_buzz=1000"))
        return leash_drills.run_leash_drills(arena, Loadout(favours=favours), ["elk"])

    plain, favoured = costs(), costs("balloons", "green-fingers")
    assert favoured["hauling"] < plain["hauling"]
    assert favoured["feeding"] < plain["feeding"]


def test_a_duet_is_tried_against_its_parents():
    duet = favours()["beanstalk"]
    assert favour_sets_to_try({"beanstalk": duet}) == [duet.parents, (*duet.parents, "beanstalk")]


def test_a_duet_gets_no_credit_for_what_its_parents_save():
    duet = favours()["beanstalk"]
    trials = [
        FavourTrial((), 1, {"feeding": [40.0, 60.0]}),
        FavourTrial(duet.parents, 1, {"feeding": [20.0, 30.0]}),
        FavourTrial((*duet.parents, "beanstalk"), 1, {"feeding": [15.0, 25.0]}),
    ]
    value = favour_value("beanstalk", duet, trials)
    assert (value.savings["feeding"].share, value.helps) == (0.2, True)
