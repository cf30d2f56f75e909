"""Each rule of the art check passes good art and names bad."""

from dataclasses import replace

import numpy as np
import pytest
from support.baked_art import sheet

from coven_rush.art.canvas import Canvas, PixelPattern
from coven_rush.art.material import Material
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.assets.generators import all_sheet_keys
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import Kit, TourNight
from coven_rush.content.world.areas import area_types
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.tools.art import art_check_rules, tree_change_check
from coven_rush.tools.art.art_check import check_bodies, check_habitat
from coven_rush.tools.art.glowing_materials import check_sheet_glows
from coven_rush.tools.art.lookup_by_name import tree_sheet_keys
from coven_rush.tools.art.night_budget import family_of, night_sheets, night_totals
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait

INKS = {"#": Material("fur", "#a06030"), "*": Material("spark", "#80f0ff", glow=1.0)}
STAND = FrameKey("stand")
ROWAN = sheet_keys.plant("rowan", 10)


def sprite_from(*rows):
    return stylise(Canvas.from_pattern(PixelPattern(rows, INKS)), FLAT)


def block(side):
    """Counting its outline."""
    return sprite_from(*["#" * (side - 2)] * (side - 2))


def retouched(sprite, change):
    texels = sprite.texels.copy()
    change(texels)
    return replace(sprite, texels=texels)


def test_a_level_that_barely_grows_is_named():
    sides = {"baby": 20, "young": 26, "adult": 41, "legend": 87}
    levels = {level: block(side) for level, side in sides.items()}
    assert not list(art_check_rules.check_growth(levels))
    (fault,) = art_check_rules.check_growth(levels | {"legend": block(85)})
    assert "the legend is 2.07 times the adult" in fault


def test_a_cloned_species_fails_at_both_levels_whatever_its_colours(monkeypatch):
    monkeypatch.setitem(genomes(), "vixen", genomes()["fox"])
    portraits = {}
    for species in ("fox", "vixen", "snail"):
        for level in ("young", "adult"):
            job = CreatureJob(species, level)
            portraits[job] = draw_portrait(job._replace(recoloured=species == "vixen"))
        young = CreatureJob(species, "young")
        portraits |= {
            young._replace(recoloured=True): portraits[young],
            CreatureJob(species, "baby"): block(10),
            CreatureJob(species, "legend"): block(300),
        }
    assert list(check_bodies(portraits)) == [
        ("silhouette", level, "fox and vixen differ by 0.000, under 0.15")
        for level in ("young", "adult")
    ]


def test_being_larger_does_not_make_a_shape_different():
    assert list(art_check_rules.check_silhouettes({"small": block(30), "large": block(90)}))
    assert not list(
        art_check_rules.check_silhouettes(
            {"square": block(30), "long": sprite_from(*["#" * 30] * 15)}
        )
    )


def test_a_creature_that_is_lost_on_its_floor_is_named():
    moor = area_types()["moor"]
    floor = sheet_keys.floor(moor.recipe.floor, 10)
    pale, dim = (
        stylise(Canvas.from_pattern(PixelPattern(["####"], {"#": Material("fur", grey)})), FLAT)
        for grey in ("#c0c0c0", "#606060")
    )
    portraits = {CreatureJob("badger", level): pale for level in LEVELS}
    portraits[CreatureJob("badger", "young")] = dim
    (failure,) = check_habitat(moor, portraits, {floor: sheet(floor)})
    assert failure[:2] == ("brightness", "badger/young")


def test_a_coat_that_changes_the_mask_fails_the_palette_swap():
    plain = draw_portrait(CreatureJob("hare", "baby"))
    other = draw_portrait(CreatureJob("hare", "baby", recoloured=True))
    assert not np.array_equal(plain.palette, other.palette)
    assert not list(art_check_rules.check_palette_swap(plain, other))
    assert list(
        art_check_rules.check_palette_swap(
            plain, retouched(other, lambda texels: texels[12].fill(5))
        )
    )


def test_a_palette_out_of_step_with_its_tones_is_named():
    good = block(6)
    assert not list(art_check_rules.check_palette_layout({STAND: good}))
    packed = replace(good, palette=np.roll(good.palette, -3, axis=0))
    assert list(art_check_rules.check_palette_layout({STAND: packed}))


def test_a_face_like_the_neutral_is_named():
    faces = {"angry": sprite_from("#*"), "happy": sprite_from("##")}
    assert list(art_check_rules.check_expressions(sprite_from("##"), faces)) == [
        "the happy face is the same as the neutral"
    ]


def test_only_listed_materials_may_glow():
    sparking = {STAND: sprite_from("#*")}
    assert not list(art_check_rules.check_glows(sparking, ["#80F0FF"]))
    assert "#80f0ff glows" in next(art_check_rules.check_glows(sparking, ["#a06030"]))


@pytest.mark.parametrize(
    "key",
    [
        sheet_keys.creature("fox", "baby", 10),
        sheet_keys.prop("boulder", 10),
        sheet_keys.floor("moss", 10),
        ROWAN,
    ],
)
def test_a_glowing_material_that_is_not_magical_is_named(key):
    assert list(check_sheet_glows(key, {STAND: sprite_from("#*")}))
    assert not list(check_sheet_glows(key, {STAND: sprite_from("##")}))


def test_a_plant_whose_record_has_a_glow_passes():
    assert not list(check_sheet_glows(sheet_keys.plant("glowcap", 10), {STAND: sprite_from("#*")}))


def test_a_tree_that_sways_to_its_foot_is_named():
    tree = sheet(ROWAN)
    assert not list(art_check_rules.check_tree_sway(tree))
    loose = retouched(tree[STAND], lambda texels: texels[..., 3].fill(6))
    assert list(art_check_rules.check_tree_sway({STAND: loose})) == ["the foot of variant 0 sways"]


@pytest.mark.parametrize(
    ("shoes", "fault"),
    [
        ({}, "there is no boots-on-hoof"),
        ({FrameKey("boots-on-hoof"): replace(block(8), origin=(20, 4))}, "does not cover the foot"),
        ({FrameKey("boots-on-hoof"): block(4)}, "narrower than the leg"),
    ],
)
def test_a_shoe_that_does_not_fit_is_named(shoes, fault):
    wanted = [FrameKey("boots-on-hoof")]
    assert not list(art_check_rules.check_shoe_fit({wanted[0]: block(8)}, wanted, leg_px=6))
    assert fault in next(art_check_rules.check_shoe_fit(shoes, wanted, leg_px=6))


def test_a_stray_pixel_is_named():
    assert not list(art_check_rules.check_stray_pixels({STAND: sprite_from("###....##")}))
    assert list(art_check_rules.check_stray_pixels({STAND: sprite_from("###.....#")}))


def test_a_fingerprint_forgives_a_pixel_but_not_a_new_colour_or_shape():
    tree = sheet(ROWAN)
    saved = tree_change_check.fingerprint(tree)

    def faults(change):
        found = tree_change_check.fingerprint({frame: change(each) for frame, each in tree.items()})
        return list(tree_change_check.check_fingerprint(found, saved))

    assert not faults(lambda each: retouched(each, lambda texels: texels[30, 30].fill(0)))
    assert faults(lambda each: replace(each, palette=(each.palette * 0.9).astype(np.uint8)))
    assert faults(lambda each: replace(each, texels=each.texels[:, ::-1]))
    assert "no fingerprint" in next(tree_change_check.check_fingerprint(saved, None))


def test_every_tree_has_a_saved_fingerprint():
    assert set(tree_change_check.load_fingerprints()) == {key.name for key in tree_sheet_keys()}


def test_the_set_must_stay_under_both_limits():
    assert not list(art_check_rules.check_budget(5999, 159.9))
    assert len(list(art_check_rules.check_budget(6000, 160))) == 2


def test_the_checked_sheets_include_one_of_each_family_that_a_night_prefetches():
    assert set(map(family_of, night_sheets(None))) <= set(map(family_of, all_sheet_keys()))


def test_a_night_of_the_tour_counts_its_support_acts_and_plus_one_but_no_other_strangers():
    keys = night_sheets(TourNight("emberhold", Kit("crab")))
    assert {sheet_keys.creature("crab", level, 4) for level in ("young", "adult")} <= keys
    assert sheet_keys.waking_legend(tour_island("hazel-holm").headliner, 10) in keys
    assert sheet_keys.creature("reindeer", "young", 10) not in keys


def test_a_night_counts_only_its_own_sheets_and_a_variant_as_the_largest_of_its_family(monkeypatch):
    def frames(count):
        return {FrameKey("stand", number): block(250) for number in range(count)}

    plain, snowy, unbaked, stranger = (
        sheet_keys.prop(name, 10) for name in ("boulder", "boulder+snow", "boulder+ash#2", "vent")
    )
    baked = {plain: frames(1), snowy: frames(3), ROWAN: frames(1)}
    nights = {"quiet": {plain}, "busy": {plain, unbaked, stranger}}
    totals = night_totals(nights, baked, lambda keys: {key: frames(4) for key in keys})
    assert totals == {"quiet": (1, 0.2), "busy": (8, 2.0)}

    monkeypatch.setattr(art_check_rules, "MAX_SPRITES", 8)
    totals = night_totals(nights, baked, lambda keys: {key: frames(4) for key in keys})
    assert totals["busy"].sprites == 9
