"""Where the sound process begins. It imports little, so that sound starts soon."""

import os
import time
from typing import NoReturn

import pygame

from coven_rush.audio.process.audio_device import open_device, watch_for_removal
from coven_rush.audio.process.audio_ipc import Line, Status

LOOK_FOR_DEVICE_EVERY_S = 2.0


def serve(line: Line) -> NoReturn:
    """Waits for a device, and plays on it until something fails. The game then starts another."""
    watch_for_removal()
    while True:
        try:
            with open_device():
                _play(line)
        except pygame.error:
            line.report(Status.NO_DEVICE)
            time.sleep(LOOK_FOR_DEVICE_EVERY_S)
            line.discard_unread()


def _play(line: Line) -> NoReturn:
    try:
        line.report(Status.STARTING)
        # This needs SciPy, which the game's own process never loads.
        from coven_rush.audio.process.audio_server import Booth

        Booth(line).run()
    finally:
        # Without closing the mixer, which threads are still using, on a device that may have gone.
        os._exit(1)
