"""Where the sound process begins. It imports little, so that sound starts soon."""

import os
import time
from typing import NoReturn

import pygame

from coven_rush.audio.process.audio_device import open_device, watch_for_removal
from coven_rush.audio.process.audio_ipc import AudioLink, AudioStatus

DEVICE_POLL_S = 2.0


def serve(link: AudioLink) -> NoReturn:
    """Waits for a device, and plays on it until something fails. The game then starts another."""
    watch_for_removal()
    while True:
        try:
            with open_device():
                _run_server(link)
        except pygame.error:
            link.report_status(AudioStatus.NO_DEVICE)
            time.sleep(DEVICE_POLL_S)
            link.discard_unread()


def _run_server(link: AudioLink) -> NoReturn:
    try:
        link.report_status(AudioStatus.STARTING)
        # This brings the synthesiser, which the game's own process never loads.
        from coven_rush.audio.process.audio_server import AudioServer

        AudioServer(link).run()
    finally:
        # Without closing the mixer, which threads are still using, on a device that may have gone.
        os._exit(1)
