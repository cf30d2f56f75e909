"""Saves of the Tour's islands, with their coasts, ice, vents and support acts."""

from functools import cache

import pytest
from support.sample_nights import SAMPLES, blocks_of, forge, play, with_table
from support.tour_nights import quick_tour_game

from coven_rush.content.user_error import UserError
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import FULL_TILT, Intent
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.step import step
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.save_format import make_save, open_save
from coven_rush.storage.nights.stored_island import stored_island
from coven_rush.tools.simulation import Simulation

FIRST_SUPPORT_WAVE = 4


def in_a_siege(island):
    game = quick_tour_game(island)
    scene_setup.finish_boot(game)
    for _ in range(FIRST_SUPPORT_WAVE):
        scene_setup.land_wave(game)
    system = game.soundsystems[-1]
    scene_setup.put_witch(game, game.witches[0], system.x + 8, system.y, False)
    return game


@cache
def emberhold_save():
    return make_save(in_a_siege("emberhold")).encode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.save"


@pytest.fixture
def blocks(path):
    path.write_bytes(emberhold_save())
    return blocks_of(path, SAVE)


@pytest.mark.parametrize("island", ["the-skerries", "crowstone-tor", "frostfell", "emberhold"])
def test_a_night_opens_on_the_same_island_and_goes_on_as_if_never_saved(path, island):
    game = in_a_siege(island)
    path.write_bytes(make_save(game).encode())
    opened = open_save(path).game
    assert stored_island(opened.island) == stored_island(game.island)
    assert opened.island.coast.distances == game.island.coast.distances
    assert opened.fauna == game.fauna
    for either in (game, opened):
        for _ in range(60):
            step(either, [Intent(move_x=FULL_TILT)])
    assert fingerprint(opened) == fingerprint(game)


def test_a_night_of_format_6_on_the_fens_keeps_its_round_island_and_its_lakes():
    sample = SAMPLES / "format-6-the-fens.save"
    game = open_save(sample).game
    check_art_installed(game, sample)
    island = game.island
    assert (game.tour.island, game.waves, len(game.leashed)) == ("the-fens", 2, 6)
    assert (island.coast, island.frozen, island.vents, island.lines) == (None, False, [], 1)
    assert island.lakes
    until_step = game.steps + 120
    assert play(Simulation(game, "skilled"), until_step).game.steps == until_step


def cut_in_half(coast):
    del coast["waterline"][len(coast["waterline"]) // 2 :]


def move_east(coast):
    coast["waterline"] = [(x + 1500, y) for x, y in coast["waterline"]]


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda island: cut_in_half(island["coast"]), "waterline has a gap"),
        (lambda island: move_east(island["coast"]), "dancefloor is in the sea"),
        (lambda island: island["coast"]["waterline"].append((9e4, 0)), "waterline"),
        (lambda island: island["coast"]["rocks"][0].update(radius=-1), "radius"),
        (lambda island: island.update(coast_radius=9e4), "does not match its waterline"),
        (lambda island: island.update(shore="custard"), "no shore called custard"),
        (lambda island: island["areas"][3].update(stone=(3e3, 0)), "runestones is in the sea"),
        (lambda island: island.update(second_departure=[(0, 0)]), "leads nowhere"),
        (lambda island: island["vents"][0].update(at=(3e3, 0)), "vents is in the sea"),
        (lambda island: island["vents"][0].update(radius=500), "radius"),
        (lambda island: island["vents"][0].update(phase=float("nan")), "phase"),
        (lambda island: island["vents"].extend(island["vents"] * 9), "vents for each area"),
    ],
)
def test_a_damaged_coast_or_vent_is_refused_with_its_cause(path, blocks, alter, cause):
    alter(blocks[1]["island"])
    with pytest.raises(UserError, match=cause):
        open_save(forge(path, SAVE, blocks))


@pytest.mark.parametrize(
    ("species", "cause"),
    [("hare", "support act 'hare' is not a known headliner"), ("owl", "has a false legend")],
)
def test_a_damaged_list_of_support_acts_is_refused(path, blocks, species, cause):
    blocks[1]["fauna"]["support_acts"] = [species]
    with pytest.raises(UserError, match=cause):
        open_save(forge(path, SAVE, blocks))


def test_an_angry_support_act_is_refused(path, blocks):
    def enrage(codes, rows):
        rows[-1]["mood"] = Mood.ANGRY

    keyframe = blocks[2]["still"]
    keyframe["snapshot"] = with_table(keyframe["snapshot"], "legends", enrage)
    with pytest.raises(UserError, match="is restless or angry"):
        open_save(forge(path, SAVE, blocks))
