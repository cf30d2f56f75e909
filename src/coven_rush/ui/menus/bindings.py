"""The pages that bind keys and pad buttons."""

from functools import partial

from msgspec.structs import asdict

from coven_rush.content.dotted_keys import value_at
from coven_rush.content.ui.actions import input_actions
from coven_rush.content.ui.key_names import DESK_NAMES, PAD_NAMES
from coven_rush.content.ui.settings import Settings
from coven_rush.input.bindings import RESERVED_KEYS
from coven_rush.ui.menus.page_stack import Pages
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import LINE_PX, draw_phrase, keys_phrase
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.buttons import Push
from coven_rush.ui.widgets.row import Box, Row

INPUTS = {"keys": "a key or a button of the mouse", "pad": "a button of the pad"}
SWAPS = "Taking one that is in use swaps the two"
KNOWN = {"keys": DESK_NAMES, "pad": PAD_NAMES}


class Binding(Push):
    height = LINE_PX

    def __init__(self, action: str, device: str, pages: Pages, preferences: Preferences) -> None:
        label = input_actions()[action].label
        question = f"Press {INPUTS[device]} for *{label.lower()}*"
        listen = partial(pages.listen, question, partial(rebind, preferences, device, action))
        super().__init__(label, listen, help=SWAPS)
        self._keys, self._name_of = preferences.bound(f"{device}.{action}"), pages.name_of

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        super().draw(pen, box, focused=focused)
        keys = keys_phrase(map(self._name_of, self._keys.get()))
        pen.stamp(draw_phrase, keys, TEXT, Align.RIGHT, at=(box.right, box.top + self.text_down_px))


def binding_rows(device: str, pages: Pages, preferences: Preferences) -> list[Row]:
    """`device` is "keys" or "pad", as in the settings."""
    usual = value_at(Settings(), device)
    reset = partial(preferences.change, device, usual)
    return [
        *(Binding(action, device, pages, preferences) for action in asdict(usual)),
        Push("Reset the bindings", reset, help="Puts back every binding on this page"),
    ]


def rebind(preferences: Preferences, device: str, action: str, key: str) -> None:
    """Makes a key the action's first. An action that had it is given the one that it replaces."""
    if key in RESERVED_KEYS or key not in KNOWN[device]:
        return
    bindings: dict[str, tuple[str, ...]] = asdict(value_at(preferences.settings, device))
    replaced = bindings[action][:1]
    for name, keys in bindings.items():
        if key in keys:
            swapped = (new for old in keys for new in (replaced if old == key else (old,)))
            preferences.change(f"{device}.{name}", tuple(swapped))
    spares = value_at(preferences.settings, f"{device}.{action}")[1:]
    preferences.change(f"{device}.{action}", (key, *spares))
