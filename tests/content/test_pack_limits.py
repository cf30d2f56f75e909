"""Packs at the edge of their ranges: each is drawn, or refused with its file, key and limit."""

import tracemalloc
from math import nan
from unittest.mock import create_autospec

import numpy as np
import pytest
from support.random_packs import built_in, write_pack

from coven_rush.art import bake_budget
from coven_rush.art.canvas import Canvas
from coven_rush.art.plants.plant_canvas import MIDDLE, UP_NORMAL, Brush, PlantCanvas
from coven_rush.assets.generators import bake
from coven_rush.cli import check
from coven_rush.cli.command_setup import open_packs
from coven_rush.content.art.plants import plants
from coven_rush.content.loading import DATA_FOLDER, merge_tables, read_table
from coven_rush.content.packs import use_packs
from coven_rush.content.user_error import UserError
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.creature_poses import LIMB_TEXTURE, SOUTH_EAST
from coven_rush.gfx.sprite import FrameKey
from coven_rush.render.atlas import PAGE_PX
from coven_rush.tools.art import creature_contact_sheets, pack_check
from coven_rush.tools.art.batch_baker import BatchBaker
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait
from coven_rush.tools.art.sprite_cards import SpriteCard

BALL = [[0, 0, 0, 1]]
MASSIVE = {"size_m": [6, 6, 6], "parts": [{"kind": "ball", "size_m": [23, 23, 23]}] * 120}


@pytest.fixture
def pack(tmp_path):
    def open_pack(files):
        use_packs([write_pack(tmp_path, files)])
        return tmp_path.resolve()

    yield open_pack
    use_packs(())


def changed(path, **changes):
    """A pack's files that hold one built-in record with some keys changed."""
    folder, name = path.split("/")
    return {path: merge_tables(built_in(folder)[name], changes)}


def fox_wearing(piece):
    part = {"own": {"socket": "head", "pieces": [piece]}}
    return changed("genomes/fox", parts=[{"part": "own"}]) | {"genomes/kit/own": part}


def error_from(action, *arguments):
    with pytest.raises(UserError) as error:
        action(*arguments)
    return str(error.value)


def test_a_big_birch_passes_the_check_and_is_drawn(pack, capsys):
    folder = pack(changed("plants/birch", tallest_m=25, crown={"width": 2.5, "tuft_m": 25}))
    check.command(folder)
    assert "a good pack" in capsys.readouterr().out
    tallest = bake(sheet_keys.plant("birch", 10))[FrameKey("stand", 3)]
    assert tallest.texels.shape[1] > 500


def test_a_short_plant_may_spread_far_beyond_its_height(pack):
    reeds = built_in("plants")["reeds"]
    stems = [reeds["stems"][0] | {"spread_m": 25, "count": 40}]
    pack(changed("plants/reeds", shortest_m=0.5, tallest_m=1, stems=stems))
    assert all(each.texels.shape[1] > 240 for each in bake(sheet_keys.plant("reeds", 10)).values())


@pytest.mark.parametrize("size", [(PAGE_PX + 1, 1), (1, PAGE_PX + 1), (1300, 1300)])
def test_a_canvas_that_is_too_long_or_too_large_is_refused(size):
    with pytest.raises(bake_budget.BakeLimitError, match="2,040 pixels a side or 1,500,000 in all"):
        Canvas(*size, origin=(0, 0))


@pytest.mark.parametrize("place_m", [(50, 0), (-50, 0), (0, 50), (0, -50)])
def test_a_lone_pixel_at_the_edge_of_the_canvas_is_removed(place_m):
    canvas = PlantCanvas(height_m=1, scale=10, rng=np.random.default_rng(0))
    canvas.paint_pixels(
        np.array([place_m], float), Brush(plants()["birch"].crown.ramp, MIDDLE, UP_NORMAL, 0)
    )
    assert canvas.to_sprite().texels.any()
    canvas.remove_stray_pixels()
    assert not canvas.to_sprite().texels.any()


def test_a_plant_with_nothing_to_show_is_clear(pack):
    ramp = built_in("plants")["oak"]["wood"]["ramp"]
    nothing = {"ramp": ramp, "near": [["."]], "far": [["."]], "count": 1, "spread_m": 1}
    pack({"plants/air": {"shortest_m": 1, "tallest_m": 2, "strewn": [nothing]}})
    assert not bake(sheet_keys.plant("air", 10))[FrameKey("stand")].texels.any()


def test_the_treehouse_keeps_its_leaves_when_a_conifer_replaces_its_tree(pack):
    key = sheet_keys.prop("treehouse", 4)
    usual = bake(key)
    tree = read_table(DATA_FOLDER / "props" / "treehouse.toml")["crown"]["leaves_of"]
    pack({f"plants/{tree}": built_in("plants")["spruce"]})
    assert all((each.texels == usual[frame].texels).all() for frame, each in bake(key).items())


def test_a_floor_may_scatter_nothing(pack):
    pack(changed("floors/moss", layers=[{"kind": "scatter", "stamp": "tuft", "bunches": {}}]))
    assert len(bake(sheet_keys.floor("moss", 10))) == 3


def test_a_floor_of_too_many_colours_is_refused(pack):
    slabs = {"kind": "slabs", "count": 20, "gap_px": 3, "cover": {"lush": 0.15}}
    specks = {"kind": "mottle", "stamp": "tuft", "cover": {"lush": 0.2}}
    edges = {"top_edge": 1, "bottom_edge": -1}
    layers = [slabs | {"colour": f"#{n}0{n}040"} for n in range(1, 10)]
    layers += [specks | edges | {"step": step} for step in (1, -2, 2)]
    folder = pack(changed("floors/moss", layers=layers))
    message = error_from(bake, sheet_keys.floor("moss", 10))
    assert message.startswith(f"{folder / 'floors/moss.toml'}: layers: it has over the limit of 63")


def test_a_roof_may_be_upside_down(pack):
    roof = {"kind": "shingle-roof", "size_m": [4, 4, 4], "at": [0, 0, 6], "lean_rad": 3.1}
    pack({"set-pieces/own": {"size_m": [6, 6, 6], "parts": [roof]}})
    assert bake(sheet_keys.prop("own/moss", 10))[FrameKey("stand")].texels.any()


def test_a_massive_set_piece_is_refused_before_its_memory_is_taken(pack):
    folder = pack({"set-pieces/own": MASSIVE})
    tracemalloc.start()
    message = error_from(bake, sheet_keys.prop("own/moss", 10))
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert message.startswith(f"{folder / 'set-pieces/own.toml'}: parts: ")
    assert "800 MB" in message
    assert peak_bytes < 50_000_000


def test_the_check_refuses_what_cannot_be_baked_though_no_area_uses_it(pack):
    assert "800 MB" in error_from(check.command, pack({"set-pieces/own": MASSIVE}))


def test_millions_of_copies_run_out_of_steps(pack, monkeypatch):
    monkeypatch.setattr(bake_budget, "MAX_STEPS", 20_000_000)
    copies = {"row": {"count": 200}, "scatter": {"count": 200}, "places": BALL * 100}
    folder = pack(fox_wearing({"joints": BALL, **copies}))
    expected = f"{folder / 'genomes/fox.toml'}: baby: the part own: it takes over the limit"
    assert error_from(bake, sheet_keys.creature("fox", "baby", 10)).startswith(expected)
    assert error_from(draw_portrait, CreatureJob("fox", "baby")).startswith(expected)


def test_a_row_may_shrink_to_nothing_but_not_grow_without_end(pack):
    key = sheet_keys.creature("fox", "baby", 4)
    pack(fox_wearing({"joints": BALL, "row": {"count": 200, "scale": 0.01}}))
    assert bake(key)
    pack(fox_wearing({"joints": BALL, "row": {"count": 200, "scale": 12}}))
    assert "Lower row.scale" in error_from(bake, key)


def test_a_genome_in_tiny_figures_fits_the_atlas(pack):
    body = {"length": 0, "chest": 0.01, "waist": 0.01, "rump": 0.01}
    slight = {"length": 0, "thickness": 0.01}
    head = {"radius": 0.01}
    pack(changed("genomes/fox", parts=[], body=body, legs=slight, neck=slight, head=head))
    assert (
        bake(sheet_keys.creature("fox", "adult", 10))[FrameKey(LIMB_TEXTURE)].texels.shape[1]
        <= PAGE_PX
    )


def test_a_head_too_small_to_see_still_has_a_place_in_the_rig(pack):
    pack(
        changed(
            "genomes/fox", parts=[], head={"radius": 0.01}, neck={"length": 0, "thickness": 0.01}
        )
    )
    assert FrameKey("head", SOUTH_EAST) in bake(sheet_keys.creature("fox", "young", 10))


def test_a_genome_with_no_sigil_yet_has_a_contact_sheet(pack):
    pack({"genomes/newcomer": built_in("genomes")["fox"]})
    baker = create_autospec(BatchBaker, instance=True)
    baker.bake_sheets.side_effect = lambda keys: {key: bake(key) for key in keys}
    (card,) = creature_contact_sheets._add_headings(baker, [SpriteCard("newcomer", [])])
    assert (card.title, card.sigil) == ("Newcomer", None)


def test_a_failure_that_no_limit_foresaw_is_one_line_too(monkeypatch):
    monkeypatch.setattr("coven_rush.art.plants.sheet.plant_sheet", lambda *_: [][0])
    message = error_from(bake, sheet_keys.plant("oak", 10))
    assert message.startswith(f"{DATA_FOLDER / 'plants/oak.toml'}: it cannot be drawn (IndexError")


def test_an_attack_with_too_many_missiles_in_the_air_is_refused(pack):
    endless = read_table(DATA_FOLDER / "attacks.toml")["legend-lob"] | {"lasts_s": 3600}
    folder = pack({"attacks": {"legend-lob": endless}})
    assert "lasts_s is over the limit of 100 times every_s" in error_from(open_packs, [folder])


def test_an_attack_with_an_unknown_look_is_refused(pack):
    icy = read_table(DATA_FOLDER / "attacks.toml")["slime"] | {"look": "frosty"}
    message = error_from(open_packs, [pack({"attacks": {"slime": icy}})])
    assert "slime.look: there is no look called frosty" in message


def test_the_areas_may_not_have_more_floors_than_the_ground_map_can_index(pack, monkeypatch):
    monkeypatch.setattr("coven_rush.content.validation.MAX_FLOORS_IN_AREAS", 20)
    folder = pack(changed("areas/moor"))
    assert "recipe.floor: the areas have over the limit of 20" in error_from(open_packs, [folder])


def test_the_check_finds_what_a_pack_changes_through_the_records_that_name_it(pack):
    acorn = read_table(DATA_FOLDER / "attacks.toml")["acorn"] | {"range_m": 3}
    worn = built_in("genomes")["fox"]["parts"][0]["part"]
    part = {"socket": "head", "pieces": [{"joints": BALL}]}
    pack({"attacks": {"acorn": acorn}, "genomes/kit/own": {worn: part}})
    changes = pack_check.find_changes()
    assert sheet_keys.creature("fox", "adult", 10) in changes.sheets
    assert {key.kind for key in changes.sheets} == {"creature", "waking-legend", "dancer"}
    assert [built_in("areas")[name]["species"]["name"] for name in changes.areas] == ["squirrel"]


@pytest.mark.parametrize(
    ("name", "limit", "unit"),
    [("MAX_SPRITES", 5, "sprites"), ("MAX_PALETTES", 0, "palettes"), ("MAX_MEGABYTES", 0, "MB")],
)
def test_a_pack_of_too_much_art_is_refused(pack, monkeypatch, name, limit, unit):
    monkeypatch.setattr(pack_check, name, limit)
    folder = pack(changed("floors/moss", contrast=0.1))
    keys = [sheet_keys.floor("moss", scale) for scale in sheet_keys.SCALES]
    assert f"over the limit of {limit} {unit}" in error_from(pack_check.bake_all, folder, keys)


def test_the_check_refuses_a_species_whose_trial_fight_goes_wrong(pack, monkeypatch):
    step = pack_check.step

    def faulty_step(game, *arguments):
        step(game, *arguments)
        game.witches[0].velocity_x = nan

    monkeypatch.setattr(pack_check, "step", faulty_step)
    folder = pack(changed("areas/moor", species={"speed": 3}))
    message = error_from(check.command, folder)
    assert message.startswith(f"{folder / 'areas/moor.toml'}: species: its trial fight went wrong")


def test_both_of_a_species_attacks_are_used_in_its_trial(monkeypatch):
    attackers, step = set(), pack_check.step

    def watched_step(game, *arguments):
        step(game, *arguments)
        attackers.update(each.breed.level.name for each in game.creatures if each.attacking)

    monkeypatch.setattr(pack_check, "step", watched_step)
    pack_check.play_areas(["moor"])
    assert attackers == {"YOUNG", "ADULT", "LEGEND"}
