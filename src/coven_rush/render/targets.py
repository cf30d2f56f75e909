"""The buffers that a frame passes through, at one pixel to the art pixel or fewer."""

import moderngl

MARGIN_PX = 1
"""Drawn beyond each edge, to slide into view with the camera's leftover."""
BLOOM_SHRINK = 4
LIGHT_MAP_PX = (192, 192)


class Targets:
    def __init__(self, context: moderngl.Context, picture: tuple[int, int]) -> None:
        self._context = context
        self.picture = picture
        # Even, so that the middle of the picture is a pixel's corner.
        width, height = (side + side % 2 + 2 * MARGIN_PX for side in picture)
        self.size = (width, height)
        shrunk = (max(1, width // BLOOM_SHRINK), max(1, height // BLOOM_SHRINK))

        self.paint = self._texture(self.size)
        self.form = self._texture(self.size, "f4")
        self.shadows = self._texture(self.size)
        self.light_map = self._texture(LIGHT_MAP_PX, "f2")
        self.lit = self._texture(self.size)
        self.shine = self._texture(self.size)
        self.bloom = self._texture(shrunk, "f2")
        self.half_blurred = self._texture(shrunk, "f2")
        self.finished = self._texture(self.size)
        self.hud = self._texture(self.size)

        depth = context.depth_renderbuffer(self.size)
        self.into_g_buffer = context.framebuffer([self.paint, self.form], depth)
        self.into_lit = context.framebuffer([self.lit, self.shine], depth)
        self.into_shadows = context.framebuffer(self.shadows)
        self.into_light_map = context.framebuffer(self.light_map)
        self.into_bloom = context.framebuffer(self.bloom)
        self.into_half_blurred = context.framebuffer(self.half_blurred)
        self.into_finished = context.framebuffer(self.finished)
        self.into_hud = context.framebuffer(self.hud)

    def textures(self) -> dict[str, moderngl.Texture]:
        """By the names that the shaders know them by."""
        members = vars(self).items()
        return {name: member for name, member in members if isinstance(member, moderngl.Texture)}

    def _texture(self, size: tuple[int, int], precision: str = "f1") -> moderngl.Texture:
        texture = self._context.texture(size, 4, dtype=precision)
        texture.repeat_x = texture.repeat_y = False
        return texture
