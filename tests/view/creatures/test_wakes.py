import pytest
from support.drawn_scenes import builder_at, frame_of
from support.flooded_scene import flooded
from support.rules_scene import RulesScene

from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.creatures.wakes import draught_m, draw_wake


def drawn(scene, species):
    """Whether a running animal lies sunk, leaves foam, and throws up splashes."""
    creature = scene.add(species)
    creature.velocity_x = 10.0
    frame, builder = frame_of(scene.game), builder_at(creature)
    shown = ShownCreature(frame, creature)
    draw_wake(builder, frame, shown)
    return draught_m(shown) > 0, len(builder.strokes.batch()) > 0, len(builder.overlays.batch()) > 0


@pytest.mark.parametrize(
    ("species", "signs"),
    [("otter", (True, True, False)), ("boar", (True, True, True)), ("owl", (False, False, False))],
)
def test_a_swimmer_a_wader_and_a_flier_each_look_different_in_a_lake(species, signs):
    assert drawn(flooded(), species) == signs
    assert not any(drawn(RulesScene(), species))
