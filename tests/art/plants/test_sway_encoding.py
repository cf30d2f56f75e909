"""The sway bytes of plants, as the game's wind shader moves them."""

import numpy as np
import pytest

from coven_rush.art.plants.sheet import plant_sprite
from coven_rush.art.plants.sway_encoding import MAX_SWAY_PX, Flexibility, encode_sway
from coven_rush.content.art.plants import plants
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.shader_inputs import SHADERS

SECONDS = np.arange(0, 20, 0.25)
WHOLE_SCREEN = """
#version 330
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); }
"""
ONE_SPRITE = """
#version 330
uniform sampler2D u_sprite;
uniform float u_seconds;
out vec4 f_texel;
#define v_texel gl_FragCoord.xy
#define v_box ivec4(0, 0, textureSize(u_sprite, 0))
const vec4 v_params = vec4(1.0);
// The vertex shader gives the gust, which here rises and falls between none and full.
#define v_foot vec4(0.0, 0.0, 0.0, 0.5 + 0.5 * sin(u_seconds * 0.7))
vec4 texel_at(ivec2 at) { return texelFetch(u_sprite, at, 0); }
WIND
void main() { f_texel = swayed_texel(); }
"""


@pytest.fixture(scope="module")
def run_wind():
    """Runs the game's wind shader over some texels, and gives the result for each of `SECONDS`."""
    context = windowless_context()
    wind = (SHADERS / "wind.glsl").read_text(encoding="utf-8")
    program = context.program(WHOLE_SCREEN, ONE_SPRITE.replace("WIND", wind))

    def run(texels):
        size = texels.shape[1::-1]
        context.texture(size, 4, texels.tobytes()).use()
        target = context.simple_framebuffer(size)
        target.use()
        frames = []
        for seconds in SECONDS:
            program["u_seconds"] = seconds
            context.vertex_array(program, []).render(context.TRIANGLE_STRIP, vertices=4)
            frames.append(np.frombuffer(target.read(components=4), np.uint8))
        return np.reshape(frames, (-1, *texels.shape))

    yield run
    context.release()


@pytest.mark.parametrize(
    ("flexibility", "shifts"),
    [
        (Flexibility.STIFF, {0, 1}),
        (Flexibility.SPRINGY, {0, 1}),
        (Flexibility.SUPPLE, {0, 1, 2}),
        (Flexibility.LOOSE, {0, 1, 2}),
    ],
)
def test_a_region_moves_whole_and_as_far_as_its_flexibility_allows(run_wind, flexibility, shifts):
    texels = np.zeros((1, 12, 4), np.uint8)
    texels[0, 3:7] = [(ink, 0, 0, encode_sway(5, flexibility)) for ink in range(1, 5)]
    seen = set()
    for frame in run_wind(texels):
        shift = int(frame[0, :, 0].argmax()) - 6
        assert np.array_equal(frame, np.roll(texels, shift, axis=1))
        seen.add(shift)
    assert seen == shifts


@pytest.mark.parametrize("name", ["oak", "vinewood"])
def test_the_wind_opens_no_hole_in_a_tree_and_leaves_its_foot_alone(run_wind, name):
    sprite = plant_sprite(plants()[name], 0, GROUND_SCALE)
    solid = sprite.texels[..., 0] > 0
    within = np.all([np.roll(solid, pixels, axis=1) for pixels in range(MAX_SWAY_PX + 1)], axis=0)
    assert not solid[:, -MAX_SWAY_PX:].any(), "no room to move into"
    frames = run_wind(sprite.texels)
    assert frames[:, within, 0].all()
    foot = slice(sprite.origin[1] - GROUND_SCALE, None)
    assert (frames[:, foot] == sprite.texels[foot]).all()
    assert len({frame.tobytes() for frame in frames}) > len(SECONDS) / 4
