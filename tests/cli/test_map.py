import json
import subprocess
import sys

import pytest
from PIL import Image, ImageColor
from support.islands import island_for
from support.tour_nights import tour_game

from coven_rush.tools.island_map.map_image import EARLY, RELIC


@pytest.fixture
def run_map(tmp_path):
    def run(*flags):
        command = [sys.executable, "-m", "coven_rush", "map", *flags]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    return run


def test_json_describes_the_island_that_the_game_plays_on(run_map):
    record = json.loads(run_map("--seed", "123", "--json").stdout)
    island = island_for(123)
    area, relic = island.areas[1], island.relics[0]
    terrain = ["lakes", "frozen", "vents", "coast", "second_departure"]
    assert list(record) == ["seed", "home", "areas", "route", "departure", "relics", *terrain]
    assert record["home"] == {"floor_radius": 13.5, "ring_radius": 27, "treehouse": [0, 41]}
    assert [entry["id"] for entry in record["areas"]] == list(range(1, 197))
    assert record["areas"][0] == {
        "id": 1,
        "type": area.type,
        "species": area.species,
        "stone": pytest.approx([area.stone.x, area.stone.y], abs=0.001),
        "clearing": pytest.approx(
            [area.clearing.x, area.clearing.y, area.clearing_radius], abs=0.001
        ),
    }
    assert record["route"] == island.route
    assert record["departure"][0] == [0, 36]
    assert record["relics"][0] == {
        "kind": relic.kind,
        "at": pytest.approx([relic.at.x, relic.at.y], abs=0.001),
    }


def test_json_lists_the_lakes_and_the_coast(run_map):
    record = json.loads(run_map("--seed", "1", "--json", "--island", "the-fens").stdout)
    island = tour_game("the-fens", 1).island
    assert record["coast"]["waterline"] == [[at.x, at.y] for at in island.coast.waterline]
    lakes = island.lakes
    assert len(record["lakes"]) == len(lakes) > 0
    centre = pytest.approx([lakes[0].centre.x, lakes[0].centre.y], abs=0.001)
    assert record["lakes"][0] == {"centre": centre, "shore": lakes[0].shore}


def test_a_range_of_seeds_prints_a_line_for_each_under_the_given_tuning(run_map):
    result = run_map("--seeds", "4-6", "--json", "--set", "island.areas=40")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(record["seed"], len(record["areas"])) for record in records] == [
        (4, 40),
        (5, 40),
        (6, 40),
    ]
    assert result.stderr == ""


def test_with_no_flags_it_sums_up_a_random_island(run_map):
    (line,) = run_map().stdout.splitlines()
    assert line.startswith("Seed ")
    assert "196 areas" in line


def test_the_png_shows_the_route_and_the_relics(run_map, tmp_path):
    assert run_map("--seed", "1", "--png", "island.png").returncode == 0
    with Image.open(tmp_path / "island.png") as image:
        without_key = image.crop((200, 200, image.width - 200, image.height - 200))
    colours = {colour for _, colour in without_key.getcolors(maxcolors=2**24)}
    assert {ImageColor.getrgb(EARLY), ImageColor.getrgb(RELIC)} <= colours


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--seeds 9-3", "Write 3-9"),
        ("--seeds few", "like 1-20"),
        ("--seeds 1-2 --seed 1", "only one"),
        ("--seeds 1-2 --png island.png", "one island"),
        ("--png nowhere/island.png", "cannot be written"),
        ("--set island.centre_gap_m=900", "island.centre_gap_m"),
    ],
)
def test_a_user_error_gets_one_line(run_map, flags, message):
    result = run_map(*flags.split())
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert message in line


def test_an_island_with_only_early_links_can_be_drawn(run_map):
    flags = "--seed 1 --png island.png --set island.areas=32 --set route.early_links=100"
    assert run_map(*flags.split()).returncode == 0
