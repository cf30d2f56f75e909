"""No code needs any one species or area, since a pack can give every area to another species."""

import pytest
from msgspec.structs import replace
from support.free_nights import free_night
from support.sample_nights import SAMPLES

from coven_rush.bots.registry import BOTS
from coven_rush.cli.command_setup import open_packs
from coven_rush.cli.output.balance_tables import fights_table
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.game_setup import new_game
from coven_rush.session.night_spec import NightSpec
from coven_rush.storage.nights.night_header import check_art_installed
from coven_rush.storage.nights.save_format import open_save
from coven_rush.tools.balance.species_fights import fight_later_species, summarise_species
from coven_rush.tools.simulation import Simulation
from coven_rush.tools.staged_scene_stepper import scene_frames
from coven_rush.tools.staged_scenes.registry import PLAIN_SCENES, scene_pace, stage_scene

VIEWPORT = Viewport.fit(640, 360)
SMALL_ISLAND = ["island.areas=32", "island.relics=[]"]


@pytest.fixture(scope="class")
def only_elks(tmp_path_factory):
    areas = tmp_path_factory.mktemp("only-elks") / "areas"
    areas.mkdir()
    originals = {path.name: path.read_text("utf-8") for path in DATA_FOLDER.glob("areas/*.toml")}
    elks = next(text for text in originals.values() if 'name = "elk"' in text)
    for name in originals:
        (areas / name).write_text(elks, "utf-8")
    open_packs([areas.parent])
    yield
    open_packs(None)


@pytest.mark.usefixtures("only_elks")
class TestWithOneSpecies:
    @pytest.mark.parametrize("scene", PLAIN_SCENES)
    def test_every_scene_can_be_drawn(self, scene):
        game = free_night(123, scene_pace(scene), SMALL_ISLAND)
        night = next(scene_frames(game, scene, SpriteRegistry(), VIEWPORT))
        assert len(night.draw(VIEWPORT).sprite_ids())
        assert game.species == ["elk"]

    @pytest.mark.parametrize("bot", BOTS)
    def test_every_bot_can_play(self, bot):
        simulation = Simulation(
            NightSpec(123, load_tuning("rush", settings=SMALL_ISLAND)).new_game(), bot, waves=1
        )
        for _ in simulation.run():
            pass
        assert simulation.game.soundsystems

    def test_a_night_saved_without_the_pack_can_be_shown(self):
        sample = SAMPLES / "format-2.save"
        game, sprites = open_save(sample).game, SpriteRegistry()
        check_art_installed(game, sample)
        night = next(scene_frames(game, "fight", sprites, VIEWPORT))
        drawn = sprites.unbaked_sheets(night.draw(VIEWPORT).sprite_ids())
        assert any(key.kind == "creature" and "elk" not in key.name for key in drawn)

    def test_the_table_of_fights_has_no_rivals(self):
        summary = summarise_species(
            "elk", fight_later_species("elk", 123, load_tuning(settings=SMALL_ISLAND))
        )
        assert fights_table([summary]).row_count == 1


def island_of_moors():
    content = replace(current_content(), area_types={"moor": area_types()["moor"]})
    return new_game(123, load_tuning(settings=SMALL_ISLAND), content)


@pytest.mark.parametrize("scene", ["fight", "legend", "angry-legend"])
def test_a_scene_whose_area_the_island_lacks_is_staged_in_another(scene):
    game = island_of_moors()
    stage_scene(game, scene)
    assert game.island.areas[game.witches[0].area].type == "moor"


def test_an_area_that_the_island_lacks_is_not_called_unknown():
    with pytest.raises(UserError, match="This island has no bog"):
        stage_scene(island_of_moors(), "ground:bog")
