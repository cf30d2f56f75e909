"""Leashes, and the beads that show a traveller's way."""

import numpy as np
from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.colour import WHITE
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.witches.leashes import BEAD_GAP_M, COLLAR_M, SEGMENTS, draw_leash
from coven_rush.view.witches.runes import draw_placed_runes
from coven_rush.view.witches.sigil_stack import SigilStackView
from coven_rush.view.witches.witch_animation import WitchAnimation


def leash_ends(builder):
    strokes = builder.strokes.batch()
    return strokes["start"][0], strokes["end"][SEGMENTS - 1]


def test_a_leash_ends_at_its_rune_or_its_witch_however_far_off_it_is(scene):
    stacked = scene.add("hare", state=State.LEASHED, at=(500, 0))
    parked = scene.add("fox", state=State.LEASHED)
    scene.tap(Button.USE)
    scene.put_witch(20, 0)
    frame, builder = frame_of(scene.game), builder_at(scene.witch)
    sigils = SpeciesSigils(scene.game.species, builder.sprites)

    draw_placed_runes(builder, frame, sigils)
    start, end = leash_ends(builder)
    assert start == approx((scene.stone.x, scene.stone.y, 0))
    assert end == approx((parked.x, parked.y, COLLAR_M))
    assert builder.overlays.batch()["sprite"][0] == sigils.sigil_of(parked)

    builder, stacked.way = builder_at(scene.witch), []
    SigilStackView(WitchAnimation(scene.witch, builder.sprites), sigils).draw(builder, frame, 2.0)
    start, end = leash_ends(builder)
    assert start[:2] == approx((scene.witch.x, scene.witch.y))
    assert end == approx((stacked.x, stacked.y, COLLAR_M))


def test_beads_lie_along_every_leg_of_a_travellers_way_that_has_any_length(scene):
    hare = scene.add("hare", state=State.LEASHED)
    hare.put_at(0.0, 0.0)
    corner = Point(3.5 * BEAD_GAP_M, 0.0)
    hare.way = [Point(0.0, 0.0), corner, corner, Point(corner.x, 2.5 * BEAD_GAP_M)]
    builder = builder_at(hare)
    draw_leash(builder, frame_of(scene.game), hare, (0.0, 0.0, 2.0), WHITE)
    strokes = builder.strokes.batch()
    beads = strokes["start"][strokes["end"][:, 2] == 0, :2] / BEAD_GAP_M
    assert beads == approx(np.array([(2.5, 0), (1.5, 0), (0.5, 0), (3.5, 1.5), (3.5, 0.5)]))
