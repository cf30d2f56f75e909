"""Coat textures, markings and parts from the kit, on simple trial shapes."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.creatures.coat_texture import add_coat_anchors, apply_coats
from coven_rush.art.creatures.head import add_neck
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.ray_tracer import trace
from coven_rush.art.modeller.transforms import vector
from coven_rush.content.art.creature_parts import KitMarking, KitPart, KitPiece
from coven_rush.content.art.creature_postures import Posture
from coven_rush.content.art.creature_proportions import NeckProportions
from coven_rush.content.art.genomes import Attachment, Coat, genomes
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE

COATS = [coat for coat in get_args(Coat) if coat != "smooth"]
RADIUS_M = 3.0
SPIKE = ((0, 0, 0, 0.4), (0, 0, 1, 0.4), (0, 0, 2, 0.01))


def builder_of(level="legend", scale=GROUND_SCALE, part=None, **changes):
    wolf = genomes()["wolf"]
    parts = (Attachment("trial"),) if part else ()
    form = replace(wolf.forms[level], parts=parts, overgrowth=(), **changes)
    genome = replace(wolf, forms={level: form}, kit={"trial": part})
    return CreatureBuilder(genome, level, Posture(), unit_px=scale, scale=scale)


def coated_ball(coat, level="legend", scale=GROUND_SCALE, east_m=0.0):
    builder, middle = builder_of(level, scale, coat=coat), vector(x=east_m)
    builder.add_strand([BodyJoint(middle, RADIUS_M)], "coat", None)
    add_coat_anchors(builder, middle, head=BodyJoint(vector(z=9), 0.1))
    canvas = trace(builder.model, scale, turn=0)
    apply_coats(canvas)
    return canvas


def pixels_per_normal(canvas):
    normals = canvas.normal[canvas.slot > 0]
    return len(normals) / len(np.unique(normals, axis=0))


def trace_part(part, parent=None):
    builder = builder_of(part=part)
    with builder.at(scale=RADIUS_M):
        attach_parts(builder, part.socket, parent or PartParent(builder.blend_group("body", 0.1)))
    return trace(builder.model, GROUND_SCALE, turn=0)


def rows_of(canvas, role):
    slot = [material.name for material in canvas.materials].index(role) + 1
    return np.nonzero(canvas.slot == slot)[0]


@pytest.mark.parametrize("coat", COATS)
def test_a_coat_gathers_pixels_into_cells_that_share_a_normal(coat):
    assert pixels_per_normal(coated_ball(coat)) > 8
    assert pixels_per_normal(coated_ball(coat, "baby")) > 4


def test_a_smooth_animal_and_one_seen_from_the_treetops_have_no_cells():
    assert pixels_per_normal(coated_ball("smooth")) == 1
    assert pixels_per_normal(coated_ball("fur", scale=TREETOP_SCALE)) == 1


def test_no_two_coats_are_alike():
    for first, second in combinations([coated_ball(coat).shade for coat in COATS], 2):
        assert (first != second).mean() > 0.5


def test_a_coat_is_coarser_on_a_baby_than_on_a_legend():
    baby, legend = (genomes()["wolf"].forms[level].growth for level in ("baby", "legend"))
    assert baby.lock_px / baby.size_px > 2 * legend.lock_px / legend.size_px


def test_a_coat_moves_with_the_trunk_and_leaves_no_anchors():
    here, there = coated_ball("scales"), coated_ball("scales", east_m=0.5)
    assert np.array_equal(here.shade[here.slot > 0], there.shade[there.slot > 0])
    assert not here.anchors


def test_a_tip_colours_only_the_end_of_a_strand():
    canvas = trace_part(KitPart("chest", pieces=(KitPiece(SPIKE, tip="magic"),)))
    assert rows_of(canvas, "magic").min() < rows_of(canvas, "coat").min()
    assert rows_of(canvas, "magic").max() < rows_of(canvas, "coat").max()


def test_facets_are_flat():
    assert pixels_per_normal(trace_part(KitPart("chest", pieces=(KitPiece(SPIKE, facets=4),)))) > 50


def test_a_stroke_paints_a_line_and_not_its_whole_patch():
    stroke = ((-0.5, 0.3, 0.04), (0.5, 0.3, 0.04))
    patch = KitMarking((0, 0, 0), (2, 2, 2), "magic", strokes=(stroke,))
    canvas = trace_part(KitPart("chest", pieces=(KitPiece(((0, 0, 0, 1),)),), patches=(patch,)))
    assert 30 < len(rows_of(canvas, "magic")) < 120


def test_a_stroke_from_above_runs_outward_across_a_flat_wing():
    wing = KitPiece(corners=((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)))
    stroke = ((0, -0.9, 0.05), (0, -0.3, 0.05))
    patch = KitMarking((0, 0, 0), (2, 2, 2), "magic", strokes=(stroke,), seen_from="above")
    canvas = trace_part(KitPart("chest", pieces=(wing,), patches=(patch,)))
    painted = rows_of(canvas, "magic")
    assert 15 < len(painted) < 40
    assert painted.min() > rows_of(canvas, "coat").mean()


def test_a_curved_neck_bows_forward_at_its_root_and_back_at_its_top():
    def columns_by_quarter(curve):
        builder = builder_of(neck=NeckProportions(length=6, thickness=0.2, rise=1.57, curve=curve))
        add_neck(builder, Torso(builder))
        canvas = trace(builder.model, GROUND_SCALE, turn=0)
        columns = np.nonzero(canvas.slot)[1] - canvas.origin[0]
        return np.array([quarter.mean() for quarter in np.array_split(columns, 4)])

    top, *_, root = columns_by_quarter(0.2) - columns_by_quarter(0)
    assert top < -5
    assert root > 2


def test_a_stiff_tail_ignores_the_curl_that_bends_another():
    tail = KitPart("tail", pieces=(KitPiece(((0, 0, 0, 0.2), (-2, 0, 0, 0.2))),))
    curled = PartParent(builder_of().blend_group("tail", 0.1), curl=0.4)
    straight = trace_part(tail).slot
    assert np.array_equal(trace_part(replace(tail, stiff=True), curled).slot, straight)
    assert not np.array_equal(trace_part(tail, curled).slot, straight)
