"""The textures and framebuffers that a frame passes through before it is upscaled."""

import moderngl

MARGIN_PX = 1
"""Drawn beyond each edge, to slide into view with the camera's sub-pixel offset."""
BLOOM_DOWNSCALE = 4
LIGHT_MAP_PX = (192, 192)


class RenderTargets:
    def __init__(self, context: moderngl.Context, canvas_size: tuple[int, int]) -> None:
        self._context = context
        # Even, so that the middle of the canvas is a pixel's corner.
        width, height = (side + side % 2 + 2 * MARGIN_PX for side in canvas_size)
        self.size = (width, height)
        shrunk = (max(1, width // BLOOM_DOWNSCALE), max(1, height // BLOOM_DOWNSCALE))

        self.albedo = self._texture(self.size)
        self.geometry = self._texture(self.size, "f4")
        self.shadows = self._texture(self.size)
        self.light_map = self._texture(LIGHT_MAP_PX, "f2")
        self.lit = self._texture(self.size)
        self.emission = self._texture(self.size)
        self.bloom = self._texture(shrunk, "f2")
        self.half_blurred = self._texture(shrunk, "f2")
        self.finished = self._texture(self.size)
        self.hud = self._texture(self.size)

        depth = context.depth_renderbuffer(self.size)
        self.g_buffer_fbo = context.framebuffer([self.albedo, self.geometry], depth)
        self.lit_fbo = context.framebuffer([self.lit, self.emission], depth)
        self.shadows_fbo = context.framebuffer(self.shadows)
        self.light_map_fbo = context.framebuffer(self.light_map)
        self.bloom_fbo = context.framebuffer(self.bloom)
        self.half_blurred_fbo = context.framebuffer(self.half_blurred)
        self.finished_fbo = context.framebuffer(self.finished)
        self.hud_fbo = context.framebuffer(self.hud)

        members = vars(self).items()
        self.textures = {name: each for name, each in members if isinstance(each, moderngl.Texture)}
        """The textures by attribute name, which is also their sampler's name without the `u_`."""

    def _texture(self, size: tuple[int, int], precision: str = "f1") -> moderngl.Texture:
        texture = self._context.texture(size, 4, dtype=precision)
        texture.repeat_x = texture.repeat_y = False
        return texture
