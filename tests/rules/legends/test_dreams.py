"""Legends' dreams, and the buffs for making them come true."""

import pytest
from support.rules_scene import tuned

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.legends.dreams import bottom_sigil_fulfils
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream


@pytest.fixture
def dreamer(scene):
    """A stag legend that dreams of a young hare, with her in its circle."""
    legend = scene.add_legend("stag")
    legend.dream = Dream("hare", Level.YOUNG)
    scene.put_witch(*scene.from_bed(legend, 10))
    return legend


@pytest.mark.parametrize("seed", range(3))
def test_dreams_are_of_other_species_nearby_and_an_early_one_is_easy(seed):
    game = new_game(seed, tuned(), current_content())
    areas = game.island.areas
    for id, legend in game.legends.items():
        homes = [area for area in areas[1:] if area.species == legend.dream.species]
        assert areas[id] not in homes
        assert min(distance(home.stone, areas[id].stone) for home in homes) < 600
    assert len({legend.dream.level for legend in game.legends.values()}) == 3

    def easy(id):
        dream = game.legends[id].dream
        next_door = [areas[other].species for other in areas[id].neighbours]
        return dream.level is Level.BABY and dream.species in next_door

    assert any(map(easy, game.island.route[:3]))


def test_putting_its_dream_down_in_its_circle_wins_its_buff_once(scene, dreamer):
    hare = scene.add("hare", Level.YOUNG, State.LEASHED)
    assert bottom_sigil_fulfils(scene.game, scene.witch, dreamer)
    scene.tap(Button.USE)
    assert (scene.witch.buffs, scene.witch.modifiers.pierces) == (["stag"], 1)
    assert (hare.state, hare.witch) == (State.LEASHED, scene.witch.id)
    scene.tap(Button.USE)
    assert not bottom_sigil_fulfils(scene.game, scene.witch, dreamer)
    scene.tap(Button.USE)
    assert len(scene.emitted("sigil_placed")) == 2
    assert [event.area for event in scene.emitted("quest_done")] == [dreamer.creature.area]


@pytest.mark.parametrize(("species", "level"), [("fox", Level.YOUNG), ("hare", Level.BABY)])
def test_any_other_sigil_wins_nothing(scene, dreamer, species, level):
    scene.add(species, level, State.LEASHED)
    scene.tap(Button.USE)
    assert scene.emitted("sigil_placed")
    assert not dreamer.quest_done


def test_outside_the_circle_it_wins_nothing(scene, dreamer):
    scene.add("hare", Level.YOUNG, State.LEASHED)
    scene.put_witch(*scene.from_bed(dreamer, dreamer.circle_radius + 1))
    scene.tap(Button.USE)
    assert scene.emitted("sigil_placed")
    assert not dreamer.quest_done


@pytest.mark.parametrize(
    "wake", [scene_setup.make_restless, scene_setup.make_angry, scene_setup.make_happy]
)
def test_only_a_sleeper_dreams(scene, dreamer, wake):
    scene.add("hare", Level.YOUNG, State.LEASHED)
    wake(scene.game, dreamer)
    scene.tap(Button.USE)
    assert scene.emitted("sigil_placed")
    assert not dreamer.quest_done
