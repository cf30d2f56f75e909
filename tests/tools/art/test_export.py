from dataclasses import replace

import numpy as np
from PIL import Image
from support.baked_art import sheet

from coven_rush.gfx import sheet_keys
from coven_rush.tools.art.export import compare_export, path_of, save

STONES = sheet_keys.prop("ring-stone", 10)


def test_an_export_is_rgba_at_one_pixel_to_the_art_pixel(tmp_path):
    stone = next(iter(sheet(STONES).values()))
    save({"trees/stone.png": stone}, tmp_path, "bold")
    with Image.open(tmp_path / "trees/stone.png") as image:
        assert image.mode == "RGBA"
        assert np.array_equal(image, stone.to_rgba())


def test_a_comparison_sorts_out_the_changed_the_new_and_the_gone(tmp_path):
    one, other, *_ = sheet(STONES).values()
    before = dict.fromkeys(["same.png", "dyed.png", "torn.png", "all/gone.png"], one)
    save(before, tmp_path, "bold")
    (tmp_path / "torn.png").write_bytes(b"not a picture")
    dyed = replace(one, palette=one.palette ^ 1)
    now = {"same.png": one, "dyed.png": dyed, "torn.png": one, "new.png": other}
    assert compare_export(now, tmp_path, "bold") == (
        1,
        {"differing": ["dyed.png", "torn.png"], "added": ["new.png"], "missing": ["all/gone.png"]},
    )


def test_every_glyph_gets_a_file_of_its_own_on_any_system():
    paths = {path_of(sheet_keys.FONT, frame).lower() for frame in sheet(sheet_keys.FONT)}
    assert len(paths) == len(sheet(sheet_keys.FONT))
    assert {path.count("/") for path in paths} == {3}
