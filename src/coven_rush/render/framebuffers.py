"""The textures and framebuffers that a frame passes through before it is upscaled."""

from math import ceil

import moderngl

from coven_rush.render.draw_state import ADD, OVER, DrawState

MARGIN_PX = 1
"""Drawn beyond each edge, to slide into view with the camera's sub-pixel offset."""
BLOOM_DOWNSCALE = 4
LIGHT_MAP_PX = (192, 192)
WEATHER_MAP_PX = (96, 128)
HUD_TILE_PX = 16
"""As in `shaders/hud_tiles.glsl`."""


class RenderTargets:
    def __init__(
        self, context: moderngl.Context, canvas_size: tuple[int, int], *, low_quality: bool
    ) -> None:
        self._context = context
        # Even, so that the middle of the canvas is a pixel's corner.
        width, height = (side + side % 2 + 2 * MARGIN_PX for side in canvas_size)
        self.size = (width, height)
        shrunk = (max(1, width // BLOOM_DOWNSCALE), max(1, height // BLOOM_DOWNSCALE))
        self.hud_tiles = (ceil(width / HUD_TILE_PX), ceil(height / HUD_TILE_PX))

        self.albedo = self._unfiltered(self.size)
        self.geometry = self._unfiltered(self.size, "i4", components=2)
        self.shadows = self._unfiltered(self.size, components=1)
        # A software renderer has to convert half floats, and so is quicker with whole ones.
        self.light_map = self._texture(LIGHT_MAP_PX, "f4" if low_quality else "f2")
        self.weather_map = self._texture(WEATHER_MAP_PX, "f4")
        self.lit = self._texture(self.size)
        self.emission = self._texture(self.size)
        self.bloom = self._texture(shrunk, "f2")
        self.half_blurred = self._texture(shrunk, "f2")
        self.finished = self._unfiltered(self.size)
        self.hud = self._unfiltered(self.size)
        self.hud_coverage = self._unfiltered(self.hud_tiles, components=1)

        depth = context.depth_renderbuffer(self.size)
        # A strict driver may refuse a framebuffer that has no colours, so they are masked.
        depth_only = context.framebuffer(self.shadows, depth)
        depth_only.color_mask = (False, False, False, False)
        g_buffer = context.framebuffer([self.albedo, self.geometry], depth)
        # Emission is only for the bloom.
        lit_colours = [self.lit] if low_quality else [self.lit, self.emission]
        lit = context.framebuffer(lit_colours, depth)
        lit_keeping_depth = context.framebuffer(lit_colours, depth)
        lit_keeping_depth.depth_mask = False
        finished = context.framebuffer(self.finished)

        self.into_depth = DrawState(depth_only, depth_test="<=")
        self.into_g_buffer = DrawState(g_buffer, depth_test="<=")
        self.into_shadows = DrawState(context.framebuffer(self.shadows))
        self.into_light_map = DrawState(context.framebuffer(self.light_map), blend=ADD)
        self.into_weather_map = DrawState(context.framebuffer(self.weather_map))
        self.into_lit = DrawState(lit)
        self.into_sky = DrawState(lit, depth_test="<=")
        self.into_unlit = DrawState(lit_keeping_depth, blend=OVER, depth_test="<=")
        # Testing for equal depth also saves lighting the transparent parts of the quads.
        self.into_faded = DrawState(lit, blend=OVER, depth_test="==")
        self.into_bloom = DrawState(context.framebuffer(self.bloom))
        self.into_half_blurred = DrawState(context.framebuffer(self.half_blurred))
        self.into_finished = DrawState(finished)
        self.over_finished = DrawState(finished, blend=OVER)
        self.into_hud = DrawState(context.framebuffer(self.hud), blend=OVER)
        self.into_hud_coverage = DrawState(context.framebuffer(self.hud_coverage))

        members = vars(self).items()
        self.textures = {name: each for name, each in members if isinstance(each, moderngl.Texture)}
        """The textures by attribute name, which is also their sampler's name without the `u_`."""

    def _texture(
        self, size: tuple[int, int], precision: str = "f1", components: int = 4
    ) -> moderngl.Texture:
        texture = self._context.texture(size, components, dtype=precision)
        texture.repeat_x = texture.repeat_y = False
        return texture

    def _unfiltered(
        self, size: tuple[int, int], precision: str = "f1", components: int = 4
    ) -> moderngl.Texture:
        """A software renderer samples one of these faster than it does a `texelFetch`."""
        texture = self._texture(size, precision, components)
        texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
        return texture
