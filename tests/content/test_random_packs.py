"""A pack of in-range records is baked and played, or else refused with its file and a limit.

COVEN_RUSH_FUZZ_SEEDS=100-400 tries those seeds on every kind of record, in place of the usual few.
"""

import os
from itertools import product

import numpy as np
import pytest
from support import random_packs
from support.random_packs import NAME, Mutator, write_pack

from coven_rush.assets.generators import bake
from coven_rush.cli.command_setup import open_packs
from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.packs import use_packs
from coven_rush.content.user_error import UserError
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.rig_data import unpack_rig_data
from coven_rush.render.atlas import PAGE_PX
from coven_rush.tools.art.pack_check import play_areas

SET_PIECE = [sheet_keys.prop(f"{NAME}/moss", scale) for scale in sheet_keys.SCALES]
SHEETS = {
    "plant": [sheet_keys.plant(NAME, scale) for scale in sheet_keys.SCALES],
    "floor": [sheet_keys.floor(NAME, scale) for scale in sheet_keys.SCALES],
    "set_piece": SET_PIECE,
    "loose_parts": SET_PIECE,
    "genome": [
        *(sheet_keys.creature(NAME, *each) for each in product(LEVELS, sheet_keys.SCALES)),
        *(sheet_keys.waking_legend(NAME, scale) for scale in sheet_keys.SCALES),
    ],
    "area": [sheet_keys.SIGILS],
}
USUAL_SEEDS = {
    "plant": range(12),
    "floor": range(8),
    "set_piece": range(8),
    "loose_parts": range(12),
    "genome": range(1, 4),
    "area": range(4),
}
LIMIT_PHRASES = ("the limit of", "reaches over 24 m", "over 600 parts", "Use 45 or fewer")


def cases():
    first, _, last = os.environ.get("COVEN_RUSH_FUZZ_SEEDS", "").partition("-")
    for kind, usual in USUAL_SEEDS.items():
        for seed in range(int(first), int(last) + 1) if first else usual:
            yield kind, seed


@pytest.fixture(autouse=True)
def _close_packs():
    yield
    use_packs(())


def assert_drawable(sheet):
    assert sheet
    for sprite in sheet.values():
        height, width, _ = sprite.texels.shape
        assert min(width, height) > 0
        assert max(width, height) <= PAGE_PX
        if sprite.rig_data:
            rig = unpack_rig_data(sprite.rig_data)
            assert all(np.isfinite(rig[key]).all() for key in ("pivots", "joints", "spine"))


@pytest.mark.parametrize(("kind", "seed"), list(cases()))
def test_a_random_pack_works_or_meets_a_stated_limit(kind, seed, tmp_path):
    write_pack(tmp_path, getattr(random_packs, kind)(Mutator(seed)))
    try:
        use_packs([tmp_path])
        if kind == "area":
            open_packs([tmp_path])
            play_areas([NAME])
        for key in SHEETS[kind]:
            assert_drawable(bake(key))
    except UserError as refusal:
        if not any(phrase in str(refusal) for phrase in LIMIT_PHRASES):
            raise
        assert str(refusal).startswith(str(tmp_path.resolve()))
