"""Where the sound process begins. It imports little, so that sound starts soon."""

import sys
from contextlib import ExitStack

import pygame

from coven_rush.app import oven
from coven_rush.app.sound_device import open_device
from coven_rush.app.sound_line import Line

NO_DEVICE = 3
"""An exit status."""


def serve(line: Line) -> None:
    oven.light()
    with ExitStack() as device:
        try:
            device.enter_context(open_device())
        except pygame.error:
            sys.exit(NO_DEVICE)
        # This needs SciPy, which the game's own process never loads.
        from coven_rush.app.booth import Booth

        Booth(line).run()
