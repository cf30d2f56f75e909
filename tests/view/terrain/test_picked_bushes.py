"""A bush is drawn bare once a creature has eaten its berries."""

from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.creature import State
from coven_rush.view.terrain.chunk_streamer import chunk_cache_for
from coven_rush.view.terrain.generation.scenery_kinds import PICKED_BUSH
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.terrain_view import TerrainView


def test_only_the_bush_that_was_picked_is_bare(scene):
    bush, sprites, chunks = (
        scene.area.bushes[0],
        SpriteRegistry(),
        chunk_cache_for(scene.game.island),
    )
    terrain, nearby = TerrainView(chunks.generator, sprites, GROUND_SCALE), NearbyChunks(chunks)
    bare = sprites.sheet(sheet_keys.plant(PICKED_BUSH, GROUND_SCALE)).frame("stand")

    def bare_places():
        builder = builder_at(bush, width_m=20, sprites=sprites)
        terrain.draw(builder, frame_of(scene.game), nearby)
        solids = builder.solids.batch()
        return solids["place"][solids["sprite"] == bare].tolist()

    assert bare_places() == []
    scene.add("fox", state=State.LEASHED).put_at(bush.x, bush.y)
    scene.wait(1)
    assert bare_places() == [approx([bush.x, bush.y, 0])]
