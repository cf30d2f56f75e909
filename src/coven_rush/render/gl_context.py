"""Gets an OpenGL 3.3 context, or says why there is none."""

import sys
from typing import Any

import moderngl

from coven_rush.content.user_error import UserError

Context = moderngl.Context
VERSION = 330
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "Basic Render", "Software Renderer")
"""Mesa's two, Windows's and Apple's."""


def opengl_error(cause: object) -> UserError:
    detail = " ".join(str(cause).split())
    return UserError(
        f"OpenGL 3.3 is not available ({detail}). Update the graphics driver; "
        "on Debian or Ubuntu, install libegl1, libgl1 and libgl1-mesa-dri."
    )


def window_context() -> Context:
    """The context of the window that has just been opened."""
    return _create_context()


def windowless_context() -> Context:
    # Of Linux's two ways to OpenGL, only EGL needs no X server.
    backend = {"backend": "egl"} if sys.platform == "linux" else {}
    return _create_context(standalone=True, **backend)


def describe_driver(context: Context) -> str:
    return f"{context.info['GL_VERSION']} on {context.info['GL_RENDERER']}"


def is_software(context: Context) -> bool:
    return any(name in context.info["GL_RENDERER"] for name in SOFTWARE_RENDERERS)


def _create_context(**settings: Any) -> Context:
    try:
        context = moderngl.create_context(require=VERSION, **settings)
    except Exception as error:  # moderngl's loaders raise nothing narrower.
        raise opengl_error(error) from error
    context.gc_mode = "context_gc"
    return context
