"""Plays a night in the window until the player leaves."""

import time
from collections.abc import Callable
from contextlib import closing

import pygame

from coven_rush.app.bakery import Bakery
from coven_rush.app.devices import Devices
from coven_rush.app.window import Window
from coven_rush.bots.bot import Bot
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.projection import Screen
from coven_rush.play.night import Night
from coven_rush.render.renderer import Renderer
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.view.wishes import Wishes

MOST_FRAMES_PER_S = 250
"""Above any display's own rate, so that it acts only where vsync is refused."""
LOADING_FRAMES_PER_S = 15
"""While loading, which leaves the processor to the workers."""


def play(
    game: Game,
    bot: Bot | None,
    listener: Callable[[list[Event]], None],
    *,
    pixel: int | None,
    low_quality: bool,
) -> None:
    book, wishes = SpriteBook(), Wishes(game.island)
    with closing(Bakery(book)) as bakery, closing(Window()) as window:
        bakery.tend(wishes.to_cast)
        renderer = Renderer(window.context, book, low_quality=low_quality)
        night, devices, pacer = Night(game, book, bot), Devices(), pygame.time.Clock()
        last_s = time.perf_counter()
        while not (devices.closed or night.left):
            baked = len(book.baked.intersection(wishes.to_cast)) / len(wishes.to_cast)
            night.note_loading(baked, can_show=book.baked.issuperset(wishes.to_show))

            screen = Screen.fitted(*window.size, pixel)
            controls = devices.read(screen.pixel)
            now_s = time.perf_counter()
            listener(night.advance(now_s - last_s, controls, screen))
            last_s = now_s

            frame = night.frame(screen)
            # Whatever is in the picture already cannot wait its turn.
            bakery.tend(book.unbaked_sheets(frame.sprite_numbers()) + wishes.now(game))
            renderer.draw(frame)
            window.show()
            pacer.tick(MOST_FRAMES_PER_S if night.loading.done else LOADING_FRAMES_PER_S)
