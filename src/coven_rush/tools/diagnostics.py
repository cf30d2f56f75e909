"""Tries each device that the game can use, and says what it found."""

from contextlib import closing

import pygame

from coven_rush.app.quit_signals import defer_quit_signals
from coven_rush.app.window import NoDisplayError, Window, connect_to_display
from coven_rush.audio.process.audio_device import describe_device
from coven_rush.content.user_error import UserError
from coven_rush.render.gl_context import describe_driver, windowless_context
from coven_rush.system.worker_process import JobTimeoutError, Worker, WorkerLostError

SOUND_TIME_LIMIT_S = 15.0


def probe_display() -> str:
    try:
        driver = connect_to_display()
    except NoDisplayError:
        return "none"
    width, height = pygame.display.get_desktop_sizes()[0]
    return f"{driver}, {width}x{height}"


def probe_opengl() -> str:
    try:
        return _describe_opengl()
    except UserError as error:
        return f"none. {error}"


def probe_sound() -> str:
    """Probes in a worker, since SDL crashes on a PulseAudio server that has no outputs."""
    worker = Worker(SOUND_TIME_LIMIT_S)
    try:
        return worker.run(describe_device)
    except (WorkerLostError, JobTimeoutError):
        return "none (the sound driver crashed or did not answer)"
    finally:
        worker.release()


def probe_gamepads() -> str:
    pygame.joystick.init()
    names = [pygame.Joystick(index).get_name() for index in range(pygame.joystick.get_count())]
    return ", ".join(names) or "none"


def _describe_opengl() -> str:
    try:
        with defer_quit_signals(), closing(Window(hidden=True)) as window:
            return describe_driver(window.context)
    except NoDisplayError:
        return describe_driver(windowless_context())
