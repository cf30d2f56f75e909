import pytest
from support.islands import island_for
from support.sample_nights import blocks_of, forge
from support.tour_nights import tour_game

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TOP_ENCORE, Kit, prize_favours, tour_night
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.favours import favours
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.night.gatecrashers import gatecrasher_count
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.breed import Level
from coven_rush.storage.nights.container_format import SAVE
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.save_format import make_save, open_save


@pytest.mark.parametrize("areas", [8, 9, 12, 17, 24, 31])
def test_a_small_island_has_a_route_through_every_area(areas):
    for seed in range(3):
        assert sorted(island_for(seed, f"island.areas={areas}").route) == [*range(1, areas + 1)]


@pytest.mark.parametrize(("name", "island"), tour_islands().items())
def test_an_island_has_all_its_own_area_types_and_its_own_headliner(name, island):
    for seed in range(3):
        game = tour_game(name, seed)
        assert {area.type for area in game.island.areas[1:]} == set(island.area_types)
        assert headliner_of_wave(game, game.tuning.dawn.last_wave) == island.headliner


def test_only_the_prize_favours_that_she_has_won_can_be_offered():
    game = tour_game("bluebell-ey", kit=Kit(favours=("bassline",)))
    assert favours().keys() - game.favours.keys() == set(prize_favours()) - {"bassline"}


def test_each_witch_starts_with_a_young_plus_one_of_any_species():
    game = tour_game("hazel-holm", kit=Kit(plus_one="wolf"), witches=2)
    for witch in game.witches:
        assert [friend.breed for friend in witch.stack] == [game.breed("wolf", Level.YOUNG)]
    assert game.events == []


def test_a_plus_one_that_is_not_installed_stays_away():
    assert tour_game("hazel-holm", kit=Kit(plus_one="unicorn")).witches[0].stack == []


def test_every_charm_starts_the_night_in_a_way_of_its_own():
    games = [tour_game("hazel-holm", kit=Kit("wolf", charm)) for charm in (None, *charms())]
    assert len({(fingerprint(game), repr(game.tuning)) for game in games}) == len(games)


def test_a_save_keeps_the_island_the_encore_and_the_kit(tmp_path):
    game = tour_game("the-fens", encore=7, kit=Kit("owl", "white-label", ("bassline",)))
    (tmp_path / "night.save").write_bytes(make_save(game).encode())
    opened = open_save(tmp_path / "night.save").game
    assert (opened.tour, opened.tuning) == (game.tour, game.tuning)
    assert opened.witches[0].favours == {"big-bass": 2}
    assert fingerprint(opened) == fingerprint(game)


@pytest.mark.parametrize(
    ("block", "changes", "cause"),
    [
        ("tour", {"island": "atlantis"}, "not installed: the island atlantis"),
        ("tour", {"house_rules": ["no-hats"]}, "not installed: the house rule no-hats"),
        ("tour", {"kit": {"charm": "moon-rock"}}, "not installed: the charm moon-rock"),
        ("tour", {"kit": {"favours": ["big-bass"]}}, "not installed: the prize favour big-bass"),
        ("tour", {"house_rules": ["two-hits"] * 2}, "lists a house rule or a favour twice"),
        ("tour", {"encore": 2**40}, "encore"),
        ("fauna", {"acts": {}}, "lacks its island's headliner"),
    ],
)
def test_a_saved_night_that_the_screens_could_not_show_is_refused(tmp_path, block, changes, cause):
    path = tmp_path / "night.save"
    path.write_bytes(make_save(tour_game("hazel-holm")).encode())
    summary, header, progress = blocks_of(path, SAVE)
    header[block] |= changes
    forge(path, SAVE, [summary, header, progress])
    with pytest.raises(UserError, match=cause):
        check_art_installed(open_save(path).game, path)


@pytest.mark.parametrize("seed", [19, 28, 91])
def test_an_island_with_no_room_for_two_laps_makes_do_with_one(seed):
    assert len(tour_game("the-fens", seed).island.route) == 18


@pytest.mark.parametrize("name", tour_islands())
def test_each_encore_draws_more_gatecrashers_than_the_last(name):
    game = tour_game(name)
    totals = []
    for encore in range(TOP_ENCORE + 1):
        game.tuning = night_tuning(tour_night(name, Kit(), encore))
        waves = range(1, game.tuning.dawn.last_wave + 1)
        totals.append(sum(gatecrasher_count(game, wave) for wave in waves))
    assert totals == sorted(set(totals))
