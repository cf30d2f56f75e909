"""Opens the sound device, without the chatter that ALSA writes to standard error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from coven_rush.audio.dsp.samples import SAMPLE_RATE

BUFFER_FRAMES = 512
"""12 ms, which is the most that an effect waits for the device."""
STANDARD_ERROR = 2
UNOPENED_DEVICE = 0
"""The id by which SDL's events name any device that this process is not playing on."""


@contextmanager
def open_device() -> Iterator[str]:
    """Gives the driver's name, or raises `pygame.error`."""
    with _stderr_silenced():
        # No changes allowed: SDL converts if the device wants another rate.
        pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=BUFFER_FRAMES, allowedchanges=0)
        try:
            yield pygame.mixer.get_driver()
        finally:
            pygame.mixer.quit()


def describe_device() -> str:
    """The driver's name, or why there is none."""
    try:
        with open_device() as driver:
            return driver
    except pygame.error as error:
        return f"none ({error})"


def watch_for_removal() -> None:
    """For a process with no window. pygame gives out events only once it has a video driver."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()


def was_removed() -> bool:
    """Whether the open device has gone since the last call. SDL's mixer does not notice."""
    return any(
        event.type == pygame.AUDIODEVICEREMOVED and event.which != UNOPENED_DEVICE
        for event in pygame.event.get()
    )


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """C libraries write to the descriptor itself, which `redirect_stderr` does not move."""
    saved_stderr = os.dup(STANDARD_ERROR)
    with Path(os.devnull).open("wb") as devnull:
        os.dup2(devnull.fileno(), STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(saved_stderr, STANDARD_ERROR)
        os.close(saved_stderr)
