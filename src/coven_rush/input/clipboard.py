"""The desktop's clipboard, as text."""

import pygame

from coven_rush.input.controls import Clipboard


def _read() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        # Another program put something there that is not text.
        return ""


def _write(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


SYSTEM_CLIPBOARD = Clipboard(_read, _write)
