"""A framebuffer, with the blending and the depth test that passes draw into it with."""

import moderngl

ADD = (moderngl.ONE, moderngl.ONE)
UNDER = moderngl.ONE_MINUS_SRC_ALPHA
OVER = (moderngl.SRC_ALPHA, UNDER, moderngl.ONE, UNDER)
"""Alpha adds up as coverage, which leaves the HUD's target premultiplied."""
PREMULTIPLIED_OVER = (moderngl.ONE, UNDER)


class DrawState:
    """A software renderer compiles a shader afresh for each state that it is drawn with."""

    def __init__(
        self,
        framebuffer: moderngl.Framebuffer,
        *,
        blend: tuple[int, ...] | None = None,
        depth_test: str | None = None,
    ) -> None:
        self._framebuffer, self._context = framebuffer, framebuffer.ctx
        self._blend, self._depth_test = blend, depth_test
        self._flags = (moderngl.BLEND if blend else 0) | (moderngl.DEPTH_TEST if depth_test else 0)

    def use(self, *, clear: bool = False) -> None:
        context = self._context
        self._framebuffer.use()
        context.enable_only(self._flags)
        if self._blend:
            context.blend_func = self._blend  # type: ignore[assignment]  # Its stub has only pairs.
        if self._depth_test:
            context.depth_func = self._depth_test
        if clear:
            self._framebuffer.clear()
