"""Tries each device that the game can use, and says what it found."""

from contextlib import closing

import pygame

from coven_rush.app.quit_signals import quit_signals_deferred
from coven_rush.app.window import NoDisplay, Window, connect_to_display
from coven_rush.audio.process.audio_device import describe_device
from coven_rush.content.errors import Mistake
from coven_rush.render.context import describe, windowless_context
from coven_rush.system.worker import JobTimeoutError, Worker, WorkerLostError

SOUND_TIME_LIMIT_S = 15.0


def display() -> str:
    try:
        driver = connect_to_display()
    except NoDisplay:
        return "none"
    width, height = pygame.display.get_desktop_sizes()[0]
    return f"{driver}, {width}x{height}"


def opengl() -> str:
    try:
        return _opengl()
    except Mistake as mistake:
        return f"none. {mistake}"


def sound() -> str:
    """In a worker, since SDL crashes on a PulseAudio server that has no outputs."""
    worker = Worker(SOUND_TIME_LIMIT_S)
    try:
        return worker.run(describe_device)
    except (WorkerLostError, JobTimeoutError):
        return "none (the sound driver crashed or did not answer)"
    finally:
        worker.release()


def pads() -> str:
    pygame.joystick.init()
    names = [pygame.Joystick(index).get_name() for index in range(pygame.joystick.get_count())]
    return ", ".join(names) or "none"


def _opengl() -> str:
    try:
        with quit_signals_deferred(), closing(Window(hidden=True)) as window:
            return describe(window.context)
    except NoDisplay:
        return describe(windowless_context())
