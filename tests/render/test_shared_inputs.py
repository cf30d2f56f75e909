"""What viewports and passes share: the window, the chunks on the GPU and the uniform blocks."""

import re
import weakref
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from support.baked_art import BakingRegistry
from support.free_nights import free_night
from support.grove import Grove

from coven_rush.gfx.vertex_layouts import (
    BASS_RING,
    FADE_IN_S,
    FADE_TARGET,
    LIGHT,
    MAX_BASS_RINGS,
    MAX_FADE_TARGETS,
)
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.render.atlas import StoredTexels
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.render.shader_inputs import ShaderInputs, shader_source
from coven_rush.render.uniforms import MAX_SHADED_LIGHTS
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.view.drops.timing import SPREAD_POWER, SPREAD_S

QUARTER = Viewport(480, 270, pixel=1)
ODD_QUARTER = Viewport(487, 275, pixel=1)
DECLARATION = re.compile(r"(\w+)\s+u_(\w+)\s*(?:\[(\d+)\])?\s*;")
ARRAY_LAYOUTS = {"lights": LIGHT, "fade_targets": FADE_TARGET, "bass_rings": BASS_RING}


@pytest.fixture(scope="module")
def context():
    return windowless_context()


def four_quarters(sprites):
    """At home, zoomed in at a soundsystem, rising, and over the treetops."""
    game = free_night(123)
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0)
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    night, system = offscreen_night(game, sprites), game.soundsystems[0]

    def play(seconds, viewport=QUARTER, **controls):
        night.update(0.05, Controls(**controls), viewport)
        for _ in range(round(seconds / 0.05)):
            night.update(0.05, Controls(), viewport)

    def drawn_at(corner, viewport=QUARTER):
        return replace(sprites.complete(lambda: night.draw(viewport)), corner=corner)

    play(0.5)
    yield drawn_at((0, 0))
    scene_setup.put_witch(game, witch, system.x - 3.33, system.y - 4.44)
    play(0.5, gestures=(Gesture.ZOOM_IN,))
    yield drawn_at((QUARTER.width, 0))
    play(0, gestures=(Gesture.ZOOM_OUT,), held=Button.RISE, pressed=Button.RISE)
    while night.player.view.camera.altitude < 0.35:
        play(0)
    yield drawn_at((0, QUARTER.height))
    play(2, ODD_QUARTER, gestures=(Gesture.ZOOM_IN,))
    yield drawn_at((QUARTER.width, QUARTER.height), ODD_QUARTER)


@pytest.mark.parametrize("low_quality", [False, True], ids=["high", "low"])
def test_each_of_four_viewports_in_a_window_looks_as_it_does_alone(context, low_quality):
    sprites = BakingRegistry()
    quarters = list(four_quarters(sprites))
    scales = [[scene.baked_scale for scene in each.scenes] for each in quarters]
    assert scales == [[10], [10], [10, 4], [4]]
    assert {1, 2} <= {each.projection.pixel for each in quarters}

    renderer = Renderer(context, sprites, low_quality=low_quality)
    window = renderer.screenshot(*quarters)
    for quarter in quarters:
        (left, top), (width, height, _) = quarter.corner, quarter.viewport
        alone = renderer.screenshot(replace(quarter, corner=(0, 0)))
        assert alone.std() > 5
        assert np.array_equal(window[top : top + height, left : left + width], alone), (left, top)


def test_expected_sprites_are_unpacked_over_several_frames_before_they_are_drawn(
    context, monkeypatch
):
    sprites = BakingRegistry()
    renderer = Renderer(context, sprites, low_quality=True)
    now = sprites.complete(Grove(sprites, {(0, -9): "oak"}).draw)
    later = sprites.complete(Grove(sprites, {(0, -9): "spruce"}).draw)
    renderer.screenshot(now)
    monkeypatch.setattr("coven_rush.render.renderer.EXPECTED_SPRITES_PER_UPLOAD", 1)
    expected = len(np.unique(later.sprite_ids()))
    sprites.expect(later.sprite_ids())
    renderer.upload_new_sprites(now)
    assert len(sprites.take_expected(expected)) == expected - 1 > 0
    sprites.expect(later.sprite_ids())
    for _ in later.sprite_ids():
        renderer.upload_new_sprites(now)
    # Otherwise a compression that is still under way would count as a reading.
    renderer._atlas._compressor.shutdown()
    monkeypatch.setattr(StoredTexels, "read", lambda self: pytest.fail("unpacked too late"))
    assert not np.array_equal(renderer.screenshot(later), renderer.screenshot(now))


def test_a_chunk_is_uploaded_once_and_freed_when_it_goes(context, monkeypatch):
    sprites = BakingRegistry()
    renderer = Renderer(context, sprites, low_quality=True)
    going, staying = (sprites.complete(Grove(sprites, {(x, -9): "oak"}).draw) for x in (-9, 9))
    rows, uploads, make_buffer = going.scenes[0].scenery[0].rows.tobytes(), [], context.buffer

    def spied_buffer(data=None, **options):
        buffer = make_buffer(data, **options)
        if data == rows:
            uploads.append(weakref.ref(buffer))
        return buffer

    monkeypatch.setattr(context, "buffer", spied_buffer)
    beside = (going.viewport.width, 0)
    first = renderer.screenshot(going)
    for _ in range(2):
        renderer.screenshot(going, replace(going, corner=beside))
        renderer.screenshot(going, replace(staying, corner=beside))
    assert np.array_equal(renderer.screenshot(going), first)
    assert not np.array_equal(renderer.screenshot(staying), first)
    (upload,) = uploads
    assert upload() is not None

    del going
    renderer.screenshot(staying)
    assert upload() is None
    assert not context.objects, "It was dropped, but the driver was not told."


def declarations_in(block):
    body = shader_source("uniform_blocks").split(f"uniform {block}")[1].split("};")[0]
    return DECLARATION.findall(re.sub("//.*", "", body))


def numbered_values(block):
    """Values for a block that all differ, and each of their numbers by its GLSL expression."""
    numbers, values, expected = count(1), {}, {}

    def numbered(expression, size):
        parts = [f"{expression}[{n}]" for n in range(size)] if size > 1 else [expression]
        expected.update(zip(parts, numbers, strict=False))
        return [expected[part] for part in parts] if size > 1 else expected[expression]

    for type_name, name, length in declarations_in(block):
        if not length:
            size = int(type_name.removeprefix("vec")) if "vec" in type_name else 1
            values[name] = numbered(f"u_{name}", size)
            continue
        rows = np.zeros(int(length), ARRAY_LAYOUTS[name])
        for index, row in enumerate(rows):
            for field in [each for each in rows.dtype.names if each != "padding"]:
                row[field] = numbered(f"u_{name}[{index}].{field}", row[field].size)
        values[name] = rows.tobytes()
    return values, expected


def read_by_a_shader(context, inputs, expressions):
    listed = ", ".join(f"float({expression})" for expression in expressions)
    main = f"out float value; void main() {{ value = float[]({listed})[gl_VertexID]; }}"
    source = f"#version 330 core\n{inputs.source}\n{main}"
    program = context.program(vertex_shader=source, varyings=["value"])
    inputs.connect(program)
    target, results = (
        context.simple_framebuffer((1, 1)),
        context.buffer(reserve=4 * len(expressions)),
    )
    target.use()
    context.vertex_array(program, []).transform(results, vertices=len(expressions))
    return dict(zip(expressions, np.frombuffer(results.read(), "f4").tolist(), strict=True))


@pytest.mark.parametrize("name", ["viewport", "scene"])
def test_every_value_of_a_block_arrives_where_the_driver_reads_it(context, name):
    inputs = ShaderInputs(context)
    block = getattr(inputs, name)
    values, expected = numbered_values(block.name)
    block.write(values)
    assert len(expected) > 50
    assert read_by_a_shader(context, inputs, list(expected)) == expected


def test_the_shaders_constants_are_those_of_the_python():
    lengths = {name: int(length) for _, name, length in declarations_in("SceneBlock") if length}
    assert lengths == {
        "fade_targets": MAX_FADE_TARGETS,
        "lights": MAX_SHADED_LIGHTS,
        "bass_rings": MAX_BASS_RINGS,
    }
    (fade_in_s,) = re.findall(r"const float FADE_IN_S = ([\d.]+);", shader_source("sprite.vert"))
    assert float(fade_in_s) == FADE_IN_S
    spread = re.findall(r"const float SPREAD_\w+ = ([\d.]+);", shader_source("sprite.vert"))
    assert [float(each) for each in spread] == [SPREAD_S, SPREAD_POWER]
