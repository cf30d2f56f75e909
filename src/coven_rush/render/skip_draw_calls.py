"""Lets the renderer do all of its own work for a frame, while the driver draws nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

import moderngl

DRAW_CALLS = ((moderngl.VertexArray, "render"), (moderngl.Framebuffer, "clear"))


@contextmanager
def skip_draw_calls() -> Iterator[None]:
    """For timing: a software driver spends the main thread on what a graphics card would do.

    Only the calls that fill pixels are skipped. Uploads, uniforms and changes of state are real.
    """
    real = {(owner, name): getattr(owner, name) for owner, name in DRAW_CALLS}
    for owner, name in DRAW_CALLS:
        setattr(owner, name, _skip)
    try:
        yield
    finally:
        for (owner, name), method in real.items():
            setattr(owner, name, method)


def _skip(*_arguments: object, **_keywords: object) -> None:
    return
