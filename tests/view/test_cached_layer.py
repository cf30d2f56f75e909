"""When a layer is painted afresh, and when it is kept."""

from coven_rush.content.art.party import party
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import sprite_batch
from coven_rush.view.cached_layer import MARGIN_PX, CachedLayer
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.scene_builder import SceneBuilder

SIZE = (640, 360)


class Easel:
    def __init__(self, phase=0.25):
        self.book, self.layer, self.painted = SpriteRegistry(), CachedLayer(phase), []

    def draw(self, seconds, x=0.0, size=SIZE):
        def paint(show):
            self.painted.append((seconds, show.scene.projection))
            show.scene.solids.append(sprite_batch(1, (0, 0, 0)))
            show.particles.draw_looping(party().sparkles.notes, (0, 0, 0), seconds)

        stage = SceneBuilder(self.book, Projection(x, 0.0, 10, size), 10)
        show = PartyContext(stage, None, ParticleSystem(self.book), 0.0)
        self.layer.draw(show, seconds, paint)
        return show


def test_at_sixty_frames_a_second_two_layers_take_turns_and_both_always_show():
    one, other = Easel(0.25), Easel(0.75)
    for frame in range(61):
        for show in (one.draw(frame / 60), other.draw(frame / 60)):
            assert len(show.scene.solids) == len(show.particles.immediate) == 1
    times, other_times = ({seconds for seconds, _ in each.painted[1:]} for each in (one, other))
    assert len(times) == len(other_times) == 30
    assert not times & other_times


def test_a_kept_layer_always_covers_the_picture():
    easel = Easel()
    for frame in range(40):
        seen = easel.draw(frame / 240, x=frame * MARGIN_PX / 35).scene.projection.bounds()
        assert easel.painted[-1][1].bounds().east >= seen.east
    assert len(easel.painted) < 20


def test_a_new_size_or_the_same_instant_is_painted_again():
    easel = Easel()
    easel.draw(0.0)
    easel.draw(0.001)
    assert len(easel.painted) == 1
    easel.draw(0.001)
    easel.draw(0.002, size=(960, 540))
    assert len(easel.painted) == 3
