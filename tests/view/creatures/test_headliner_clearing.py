"""Nothing hides a headliner: not a sleeper, not the trees, and not the top of the picture."""

import pytest
from support.drawn_scenes import frame_of
from support.headliner_fight import HeadlinerFight

from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.clock import steps_in
from coven_rush.view.camera import Camera
from coven_rush.view.creatures.headliners.clearing import RETURNED_S, UNTOUCHED_M
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.terrain.tree_fade import canopy_fade


def dissolved(fight, creature):
    return ShownCreature(frame_of(fight.game), creature).dissolved


def test_a_sleeper_is_gone_while_a_headliner_is_near_and_returns_once_it_is_won():
    fight = HeadlinerFight("hedgehog")
    sleeper = fight.add_legend("owl")
    bed = sleeper.bed
    fight.creature.put_at(bed.x + UNTOUCHED_M, bed.y)
    assert dissolved(fight, sleeper.creature) == 0
    fight.creature.put_at(bed.x + 40, bed.y)
    assert (dissolved(fight, sleeper.creature), dissolved(fight, fight.creature)) == (1, 0)
    fight.win()
    assert dissolved(fight, sleeper.creature) == 1
    fight.game.steps += steps_in(RETURNED_S + 1)
    assert dissolved(fight, sleeper.creature) == 0


def test_trees_fade_for_all_the_ground_between_her_and_it_only_while_she_is_near():
    fight = HeadlinerFight("owl")
    _, ground = canopy_fade(frame_of(fight.game), []).targets
    x, y = ground["place"]
    assert fight.witch.x < x < fight.creature.x
    assert y > fight.creature.y
    fight.put_witch(-60, 0)
    assert len(canopy_fade(frame_of(fight.game), []).targets) == 1


@pytest.mark.parametrize("species", ["owl", "stag"])
def test_a_tall_one_north_of_her_keeps_its_top_in_the_picture(species):
    fight, camera = HeadlinerFight(species), Camera()
    fight.put_witch(22, -8)
    frame, creature, witch = frame_of(fight.game), fight.creature, fight.witch
    for _ in range(90):
        camera.update(frame, 1 / 30)
    projection = camera.projection(frame, Viewport.fit(640, 360), 1, (0.0, 0.0))
    assert projection.to_canvas(creature.x, creature.y, fight.headliner.act.stands_m)[1] < 180
    assert projection.to_canvas(witch.x, witch.y)[1] > -140
