import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from support.free_nights import free_night
from support.tour_nights import tour_game

from coven_rush.assets import bake_worker
from coven_rush.cli.command_setup import open_packs
from coven_rush.content.art.genomes import genomes
from coven_rush.content.art.sigils import sigils
from coven_rush.content.user_error import UserError
from coven_rush.content.validation import validate_content
from coven_rush.content.world.areas import area_types, free_area_types
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.gfx import sheet_keys
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.favours.offers import can_take
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.game import Outcome
from coven_rush.rules.step import step
from coven_rush.tools.art.pack_check import play_areas
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator

EXAMPLE = Path(__file__).parents[2] / "examples" / "cider-orchard"
AREA, GENOME, KIT = "areas/cider-orchard.toml", "genomes/raccoon.toml", "genomes/kit/raccoon.toml"


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path / "home"))
    yield Path(shutil.copytree(EXAMPLE, tmp_path / "Mine; très [bon]"))
    open_packs(None)


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def test_the_example_puts_a_33rd_area_and_its_creature_on_the_island(pack):
    open_packs([pack])
    game = free_night(123)
    assert len(free_area_types(area_types())) == 33
    assert any(area.type == "cider-orchard" for area in game.island.areas)
    assert game.buffs["raccoon"].name == "Light Fingers"
    assert bake_worker.fetch(sheet_keys.creature("raccoon", "baby", 4)).sheet
    open_packs(None)
    assert "raccoon" not in sigils()


def test_a_packs_record_takes_the_place_of_a_built_in_one(pack):
    (pack / AREA).rename(pack / "areas/moor.toml")
    open_packs([pack])
    assert (len(area_types()), area_types()["moor"].species.name) == (48, "raccoon")


def test_a_packs_species_takes_the_place_of_one_that_only_the_tour_has(pack):
    (pack / GENOME).rename(pack / "genomes/crab.toml")
    edit(pack / AREA, 'name = "raccoon"', 'name = "crab"')
    open_packs([pack])
    validate_content()
    assert area_types()["rock-pools"].species == area_types()["cider-orchard"].species
    assert "ringed-tail" in genomes()["crab"].kit
    assert tour_game("the-skerries").buffs["crab"].name == "Light Fingers"
    free_types = {area.type for area in free_night(123).island.areas}
    assert free_types & {"cider-orchard", "rock-pools"} == {"cider-orchard"}


def test_a_packs_area_with_a_name_from_the_tour_is_on_free_nights(pack):
    (pack / AREA).rename(pack / "areas/dunes.toml")
    open_packs([pack])
    validate_content()
    assert {area.species for area in free_night(123).island.areas if area.type == "dunes"} == {
        "raccoon"
    }


@pytest.mark.parametrize("name", ["cider-orchard", "moor"])
def test_an_area_that_replaces_none_of_the_tours_own_cannot_be_kept_for_the_tour(pack, name):
    area = (pack / AREA).rename(pack / f"areas/{name}.toml")
    area.write_text(f"tour_only = true\n{area.read_text()}")
    with pytest.raises(UserError, match=rf"{name}\.toml: tour_only: .* Remove that line"):
        open_packs([pack])


def test_an_area_that_replaces_one_of_the_tours_own_is_tried_on_its_island(pack, monkeypatch):
    area = (pack / AREA).rename(pack / "areas/dunes.toml")
    area.write_text(f"tour_only = true\n{area.read_text()}")
    open_packs([pack])
    generate = Mock()
    monkeypatch.setattr(ChunkGenerator, "generate", generate)
    play_areas(["dunes"])
    assert generate.called
    assert "dunes" not in free_area_types(area_types())


def test_a_part_that_shares_only_its_name_with_a_built_in_one_leaves_that_one_on(pack):
    built_in = genomes()["owl"]
    for file in (KIT, GENOME):
        edit(pack / file, "ringed-tail", "owl-beak")
    edit(pack / KIT, 'socket = "tail"', 'socket = "fore-foot"')
    open_packs([pack])
    assert genomes()["owl"] == built_in
    assert genomes()["raccoon"].kit["owl-beak"].socket == "fore-foot"


def test_a_pack_may_leave_no_headliner_on_the_island(pack):
    for name, area_type in area_types().items():
        if area_type.species.name in headliner_acts():
            shutil.copy(pack / AREA, pack / f"areas/{name}.toml")
    open_packs([pack])
    validate_content()
    settings = ["island.areas=33", "headliners.waves=[1]", "dawn.last_wave=1", "waves.interval_s=1"]
    game = free_night(123, "rush", settings)
    scene_setup.put_witch(game, game.witches[0], 0.0, 0.0)
    scene_setup.finish_boot(game)
    for _ in range(steps_in(3)):
        step(game, [Intent()])
    assert (game.headliners, game.outcome) == ([], Outcome.DAWN)


def test_a_packs_species_may_have_the_name_of_a_favour_and_is_offered_in_its_place(pack):
    (pack / GENOME).rename(pack / "genomes/reverb.toml")
    edit(pack / AREA, 'name = "raccoon"', 'name = "reverb"')
    open_packs([pack])
    validate_content()
    game = free_night(123, "rush", ["island.areas=33"])
    witch = game.witches[0]
    assert can_take(game, witch, "reverb")
    scene_setup.take_favour(game, witch, "reverb")
    assert witch.modifiers == game.buffs["reverb"].gives


def test_the_buff_of_a_species_that_has_no_area_is_not_offered(pack):
    (pack / AREA).unlink()
    open_packs([pack])
    game = free_night(123, "rush", ["island.areas=32"])
    assert "raccoon" in game.buffs
    assert not can_take(game, game.witches[0], "raccoon")


def test_files_from_windows_and_an_editors_litter_are_no_trouble(pack):
    for file in (pack / name for name in (AREA, GENOME, KIT)):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    for litter in ("areas/._cider-orchard.toml", "genomes/._raccoon.toml", "README.txt"):
        (pack / litter).write_bytes(b"\0\5\x16")
    open_packs([pack])
    assert sigils()["raccoon"].rows[0] == "##.....##"


@pytest.mark.parametrize(
    ("file", "old", "new", "field", "advice"),
    [
        (AREA, '"crab-apple"', '"crabapple"', "recipe.flora.trees", "Did you mean crab-apple?"),
        (AREA, "density", "densty", "recipe.layout.densty", "Did you mean density?"),
        (AREA, "speed = 15", "speed = 99", "species.speed", "from 1 to 40"),
        (AREA, '"acorn"', '"acorns"', "species.attack", "Did you mean acorn?"),
        (AREA, 'name = "raccoon"', 'name = "racoon"', "species.name", "Did you mean raccoon?"),
        (GENOME, '"nose"', '"noze"', "parts[1]", "Did you mean nose?"),
        (GENOME, "bounces", "bouncez", "gives.bouncez", "Did you mean bounces?"),
        (GENOME, "...###...\n", "", "sigil", "9 pixels square"),
        (KIT, "paired", "pared", "robbers-mask", "Did you mean paired?"),
    ],
)
def test_a_bad_pack_is_refused_with_its_file_field_and_advice(pack, file, old, new, field, advice):
    edit(pack / file, old, new)
    with pytest.raises(UserError) as refusal:
        open_packs([pack])
    assert all(text in str(refusal.value) for text in (str(pack / file), field, advice))


def test_a_species_with_no_buff_is_told_to_add_one(pack):
    (pack / GENOME).write_text((pack / GENOME).read_text().partition("[buff]")[0])
    with pytest.raises(UserError, match=r"raccoon.toml: buff: .* Add a \[buff\] table"):
        open_packs([pack])


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("area/cider-orchard.toml", "Did you mean areas?"),
        ("areas/Cider Orchard.toml", "lower case"),
        ("areas/cider-orchard.toml.txt", "lower case"),
        ("cider-orchard.toml", "one of the pack's folders"),
    ],
)
def test_a_file_that_would_be_passed_over_is_refused(pack, name, advice):
    (pack / name).parent.mkdir(exist_ok=True)
    (pack / AREA).rename(pack / name)
    with pytest.raises(UserError, match=advice):
        open_packs([pack])
