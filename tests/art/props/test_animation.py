"""Flames, falling water and swaying leaves in props and set pieces."""

from functools import cache

import numpy as np
import pytest

from coven_rush.art.plants.sway_encoding import MAX_SWAY_PX
from coven_rush.art.props.animation import FALL_PX
from coven_rush.art.props.bake_from_parts import set_piece_sheet
from coven_rush.art.props.sheet import prop_sheet
from coven_rush.content.art.composed_props import SetPiece
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.loading import to_record
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE

LOOPING = [name for name, piece in props().set_pieces.items() if piece.loops]


@cache
def baked(name, scale=GROUND_SCALE):
    return prop_sheet(f"{name}/mud", scale)


def frames_of(name, scale=GROUND_SCALE):
    return [sprite for frame, sprite in baked(name, scale).items() if frame.pose == "stand"]


@pytest.mark.parametrize("name", LOOPING)
def test_a_set_piece_that_loops_has_four_frames_that_differ_only_in_part(name):
    images = np.array([sprite.to_rgba() for sprite in frames_of(name)])
    assert len(np.unique(images, axis=0)) == 4
    assert (images != images[0]).any(axis=(0, -1)).mean() < 0.2


def test_from_the_treetops_a_set_piece_is_baked_once():
    assert len(frames_of("beacon-cairn", TREETOP_SCALE)) == 1


def test_a_waterfall_falls_and_does_not_climb():
    reds = np.array([sprite.to_rgba()[..., 0] for sprite in frames_of("waterfall")], float)
    variation = reds - reds.mean(axis=0)
    step_px = FALL_PX // len(reds)
    lower, higher = (
        (np.roll(variation, (1, way * step_px), axis=(0, 1)) * variation).sum() for way in (1, -1)
    )
    assert lower > 0 > higher


def test_a_wisp_leaves_no_hole_in_the_pool_behind_it():
    pool = {"kind": "patch", "size_m": [9, 9], "paint": "water"}
    wisp = {"kind": "drawing", "motif": "wisp", "tint": "wisp", "at": [0, 0, 1]}
    record = {"size_m": [9, 9, 2], "loops": True, "parts": [pool, wisp]}
    ground, *frames = set_piece_sheet(to_record(record, SetPiece, "pool"), "mud", 10).values()
    shapes = [(ground.texels | frame.texels[-len(ground.texels) :])[..., 0] > 0 for frame in frames]
    assert not np.array_equal(frames[0].texels, frames[1].texels)
    assert len(np.unique(shapes, axis=0)) == 1


def test_a_great_tree_sways_clump_by_clump_over_a_still_trunk():
    (oak,) = frames_of("hollow-oak")
    sway, drawn = oak.texels[..., 3], oak.texels[..., 0] > 0
    crown, trunk = np.s_[: len(sway) // 3], np.s_[oak.origin[1] - 30 :]
    assert (sway[crown] > 0).sum() > 0.95 * drawn[crown].sum()
    assert len(np.unique(sway)) > 8
    assert not sway[trunk].any()
    assert not sway[:, -MAX_SWAY_PX:].any()


def test_a_flower_nods_its_head_on_a_still_stem():
    for drift in prop_sheet("dandelions", GROUND_SCALE).values():
        _, green, blue, drawn = np.moveaxis(drift.to_rgba(), -1, 0)
        heads = (drawn > 0) & (blue > green)
        assert np.array_equal(drift.texels[..., 3] > 0, heads)
