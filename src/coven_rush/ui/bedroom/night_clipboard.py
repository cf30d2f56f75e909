"""Copies and pastes the chosen night, as a seed or a night code, with what to say of it."""

import re

from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tour.night_codes import night_code, read_night_code
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_PASTE_CHARS, find_seed
from coven_rush.input.controls_snapshot import Clipboard
from coven_rush.ui.bedroom.night_chooser import NightChooser

CODE_SHAPE = re.compile(r"\b[0-9A-Z]+(?:-[0-9A-Z]+)+\b")
"""A night code as the game writes it, which can be picked out of a sentence."""
NOT_COPIED = "*Not copied:* the clipboard is busy"


def copy_night(choice: NightChoice, clipboard: Clipboard) -> str:
    """A free night's seed, or the code of a night of the Tour, which its seed does not decide."""
    if choice.tour:
        return copy_code(choice, clipboard)
    return f"*Copied* seed {choice.seed}" if clipboard.write(str(choice.seed)) else NOT_COPIED


def copy_code(choice: NightChoice, clipboard: Clipboard) -> str:
    code = night_code(choice)
    return f"*Copied* night code {code}" if clipboard.write(code) else NOT_COPIED


def paste_night(chooser: NightChooser, clipboard: Clipboard) -> str:
    """One seed in a thousand would pass for a code, so a plain number is always a seed."""
    text = clipboard.read()
    if (seed := find_seed(text)) is not None:
        chooser.set_seed(seed)
        return f"*Pasted* seed {seed}"
    code = find_code(text)
    try:
        return use_code(chooser, code or text)
    except UserError as error:
        return str(error) if code else "*Not pasted:* the clipboard holds no seed or night code"


def find_code(text: str) -> str | None:
    """The part of a text that looks most like a night code."""
    return max(CODE_SHAPE.findall(text[:MAX_PASTE_CHARS]), key=len, default=None)


def use_code(chooser: NightChooser, code: str) -> str:
    """Chooses the code's night. A UserError says what is wrong with it."""
    choice = chooser.choice = read_night_code(code)
    return f"*Night code:* {chooser.label}" + ("" if choice.tour else f", seed {choice.seed}")
