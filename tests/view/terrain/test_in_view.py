import numpy as np
import pytest
from support.islands import island_for

from coven_rush.assets.generators import bake
from coven_rush.gfx.projection import LARGEST_PICTURE_PX, Bounds, Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.view.scene_builder import Stage
from coven_rush.view.terrain.chunk_streamer import Nursery
from coven_rush.view.terrain.generation.chunk_generator import Woodland
from coven_rush.view.terrain.generation.circles import ring_of
from coven_rush.view.terrain.generation.scenery_rows import things_at
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M
from coven_rush.view.terrain.nearby_chunks import Surroundings
from coven_rush.view.terrain.scenery_sprites import Scenery
from coven_rush.view.terrain.terrain_view import Woods
from coven_rush.view.terrain.tree_fade import subjects_round


@pytest.mark.parametrize(
    ("baked_scale", "scale"), [(GROUND_SCALE, 10), (GROUND_SCALE, 6), (TREETOP_SCALE, 6.5)]
)
def test_a_tree_is_drawn_whenever_any_of_it_is_in_the_picture(baked_scale, scale):
    kinds, book = Woodland(island_for(123)).kinds, SpriteBook()
    scenery = Scenery(kinds, book, baked_scale)
    key = kinds.standing[kinds.number("oak")].sheet(baked_scale)
    book.receive(key, sheet := bake(key))
    oak = list(sheet.values())[-1]
    places = ring_of(9000, np.random.default_rng(0).uniform(0, 170, 9000))
    scenery.arrange(things_at(places, kinds.number("oak"), ages=0.99))
    stage = Stage(book, Projection(0, 0, scale, LARGEST_PICTURE_PX), baked_scale)

    right, up = stage.projection.to_picture(*places.T)
    rows, columns, left, above = np.array([*oak.texels.shape[:2], *oak.origin]) * stage.zoom
    half_width, half_height = np.array(LARGEST_PICTURE_PX) / 2
    shows = (right - left < half_width) & (right - left + columns > -half_width)
    shows &= (up + above > -half_height) & (up + above - rows < half_height)
    assert scenery.bounds(stage).holds(*places[shows].T).all()
    seen = scenery.seen(stage)
    assert set(np.flatnonzero(shows)) <= set(seen)
    assert len(seen) < 1.5 * shows.sum()


@pytest.mark.parametrize("metres_a_frame", [1.6, 6.0])
def test_flat_out_no_frame_has_to_grow_a_row_of_chunks(metres_a_frame):
    woodland, grown = Woodland(island_for(123)), []
    grow = woodland.grow
    woodland.grow = lambda square: grown.append(square) or grow(square)
    surroundings = Surroundings(Nursery(woodland))
    for frame in range(150 + round(330 / metres_a_frame)):
        east = max(0, frame - 150) * metres_a_frame
        before = len(grown)
        surroundings.cover(Bounds(east - 105, -135, east + 105, 230))
        assert frame == 0 or len(grown) - before <= 2
    assert surroundings.ground.west > CHUNK_M


def test_finished_after_the_first_picture_it_has_nothing_left_to_grow():
    woodland, picture = Woodland(island_for(123)), Bounds(-50, -50, 50, 50)
    nursery = Nursery(woodland)
    surroundings = Surroundings(nursery)
    surroundings.cover(picture)
    nursery.finish()
    tended = []
    woodland.prepare = tended.append
    surroundings.cover(picture)
    assert tended == []


def test_a_picked_bush_loses_its_berries_and_their_light():
    island, book = island_for(123), SpriteBook()
    woods, bush = Woods(island, book), island.areas[1].bushes[0]
    nobody = subjects_round((0.0, 0.0), 1.0, np.empty(0), np.empty(0))

    def glow_and_lights(picked):
        stage = Stage(book, Projection(bush.x, bush.y, GROUND_SCALE, (640, 360)), GROUND_SCALE)
        woods.draw(stage, nobody, np.array(picked, [("x", "f8"), ("y", "f8")]), 0.0)
        solids, lights = (
            batch[batch["place"][:, 0] == np.float32(bush.x)]
            for batch in (stage.solids[0], stage.lights[0])
        )
        return solids["glow"].item() > 0, len(lights)

    assert glow_and_lights([(bush.x, bush.y)]) == (False, 0)
    assert glow_and_lights([]) == (True, 1)
