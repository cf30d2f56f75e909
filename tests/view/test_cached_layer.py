"""When a layer is redrawn, and when its cache is used."""

from coven_rush.content.art.party import party
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import sprite_batch
from coven_rush.view.cached_layer import MARGIN_PX, CachedLayer
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.scene_builder import SceneBuilder

SIZE = (640, 360)


class LayerHarness:
    def __init__(self, phase=0.25):
        self.sprites, self.layer, self.redraws = SpriteRegistry(), CachedLayer(phase), []

    def draw(self, seconds, x=0.0, size=SIZE):
        def redraw(context):
            self.redraws.append((seconds, context.scene.projection))
            context.scene.solids.append(sprite_batch(1, (0, 0, 0)))
            context.particles.draw_looping(party().sparkles.notes, (0, 0, 0), seconds)

        scene = SceneBuilder(self.sprites, Projection(x, 0.0, 10, size), 10)
        context = PartyContext(scene, None, ParticleSystem(self.sprites), 0.0)
        self.layer.draw(context, seconds, redraw)
        return context


def test_at_sixty_frames_a_second_two_layers_take_turns_and_both_always_show():
    one, other = LayerHarness(0.25), LayerHarness(0.75)
    for frame in range(61):
        for context in (one.draw(frame / 60), other.draw(frame / 60)):
            assert len(context.scene.solids) == len(context.particles.immediate) == 1
    times, other_times = ({seconds for seconds, _ in each.redraws[1:]} for each in (one, other))
    assert len(times) == len(other_times) == 30
    assert not times & other_times


def test_a_cached_layer_always_covers_the_canvas():
    harness = LayerHarness()
    for frame in range(40):
        seen = harness.draw(frame / 240, x=frame * MARGIN_PX / 35).scene.projection.bounds()
        assert harness.redraws[-1][1].bounds().east >= seen.east
    assert len(harness.redraws) < 20


def test_a_new_size_or_the_same_instant_is_redrawn():
    harness = LayerHarness()
    harness.draw(0.0)
    harness.draw(0.001)
    assert len(harness.redraws) == 1
    harness.draw(0.001)
    harness.draw(0.002, size=(960, 540))
    assert len(harness.redraws) == 3
