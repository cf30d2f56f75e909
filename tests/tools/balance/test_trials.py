"""The trials behind `balance`: bots' nights, species fights and buff drills."""

from support.rules_scene import tuned

from coven_rush.rules.state.breed import Level
from coven_rush.tools.balance import buff_drills, species_fights
from coven_rush.tools.balance.arena import Arena, Loadout
from coven_rush.tools.balance.bot_nights import play_night
from coven_rush.tools.balance.buff_values import NO_BUFF, BuffTrial, buff_value
from coven_rush.tools.balance.species_fights import FightResult, fight_margin, summarise_species


def test_a_threat_counts_though_it_never_lands_a_blow():
    quiet = ("growth.first_young=0", "growth.creatures_per_wave=0", "waves.gatecrasher_delay_s=0")
    brief = ("boot.ring_s=1", "waves.interval_s=6", "dawn.last_wave=3")
    night = play_night("idle", 1, tuned("rush", *quiet, *brief))
    assert (night.first_threat_wave, night.first_siege_wave) == (3, None)


def test_an_even_fight_shows_that_fliers_beat_strikers(monkeypatch):
    monkeypatch.setattr(species_fights, "BAND_STRENGTH", 1.0)
    arena = Arena(1, tuned())
    assert fight_margin(arena, "raven", "fox") > 0 > fight_margin(arena, "fox", "raven")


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
