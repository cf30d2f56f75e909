"""How what a witch carries moves to its slot over her head."""

import numpy as np
import pytest
from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules import scene_setup
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.sigil_stack import cycle
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.witches.sigil_stack import SETTLE_S, SigilStackView
from coven_rush.view.witches.witch_animation import WitchAnimation

WITCH_HEIGHT_M = 2.0
HALF_A_PIXEL_M = 0.5 / GROUND_SCALE


class StackHarness:
    def __init__(self, scene, seconds=10.0):
        self.scene, self.seconds, self.sprites = scene, seconds, SpriteRegistry()
        self.animation = WitchAnimation(scene.witch, self.sprites)
        self.sigils = SpeciesSigils(scene.game.species, self.sprites)
        self.view = SigilStackView(self.animation, self.sigils)

    def places(self, after_s=0.0):
        """Where each sigil is drawn, by its creature."""
        self.seconds += after_s
        frame = frame_of(self.scene.game, seconds=self.seconds)
        builder = builder_at(self.scene.witch, sprites=self.sprites)
        self.view.update(frame, self.animation.place(frame, GROUND_SCALE))
        self.view.draw(builder, frame, WITCH_HEIGHT_M)
        by_sprite = {row["sprite"]: row["place"] for row in builder.overlays.batch()}
        return {held: by_sprite[self.sigils.sigil_of(held)] for held in self.scene.witch.carried}

    def assert_settles(self):
        """A view that is made now has every sigil in its slot."""
        settled = self.places(after_s=SETTLE_S + 0.01)
        slots = StackHarness(self.scene, self.seconds).places()
        assert np.array([*settled.values()]) == approx(np.array([*slots.values()]))
        assert (np.diff([place[2] for place in settled.values()]) < 0).all()


@pytest.fixture
def stack(scene):
    for species in ("hare", "fox", "owl"):
        scene.add(species, state=State.LEASHED)
    return StackHarness(scene)


def assert_unmoved(before, after):
    for held, place in before.items():
        assert after[held] == approx(place, abs=HALF_A_PIXEL_M)


def test_a_sigil_that_joins_starts_at_its_creatures_feet_and_lifts_the_rest(scene, stack):
    before = stack.places()
    wolf = scene.add("wolf", state=State.LEASHED, at=(3, -2))
    assert_unmoved({**before, wolf: (wolf.x, wolf.y, 0)}, stack.places())
    stack.assert_settles()
    assert all(stack.places()[held][2] > place[2] + 0.5 for held, place in before.items())


def test_sigils_that_change_slots_start_where_they_were(scene, stack):
    before = stack.places()
    cycle(scene.game, scene.witch)
    assert_unmoved(before, stack.places())
    stack.assert_settles()


def test_the_sigils_above_one_that_is_put_down_start_where_they_were(scene, stack):
    before = stack.places()
    del before[scene.witch.stack[-1]]
    scene_setup.place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y)
    assert_unmoved(before, stack.places())
    stack.assert_settles()


@pytest.mark.parametrize("settled_fraction", [0.0, 0.05, 0.15, 0.6])
def test_no_sigil_jumps_if_the_stack_changes_again_while_it_settles(scene, stack, settled_fraction):
    scene.add("wolf", state=State.LEASHED, at=(3, -2))
    stack.places()
    for _ in range(4):
        before = stack.places(after_s=settled_fraction * SETTLE_S)
        cycle(scene.game, scene.witch)
        assert_unmoved(before, stack.places())
    stack.assert_settles()
