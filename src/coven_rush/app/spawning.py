"""How every other process is started."""

import multiprocessing

SPAWNING = multiprocessing.get_context("spawn")
"""Never forked: a copy of a process that holds OpenGL and SDL is not safe."""
