"""The pages that bind keys and pad buttons."""

from functools import partial

from msgspec.structs import asdict

from coven_rush.content.dotted_keys import value_at
from coven_rush.content.ui.actions import input_actions
from coven_rush.content.ui.key_names import KEYBOARD_AND_MOUSE_NAMES, PAD_NAMES
from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.binding_lookup import RESERVED_KEYS
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import LINE_PX, draw_rich_text, layout_keys
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.button_rows import ButtonRow
from coven_rush.ui.widgets.menu_row import MenuRow, Rect

INPUT_DESCRIPTIONS = {"keys": "a key or a button of the mouse", "pad": "a button of the pad"}
SWAP_HELP = "Taking one that is in use swaps the two"
BINDABLE = {"keys": KEYBOARD_AND_MOUSE_NAMES, "pad": PAD_NAMES}


class BindingRow(ButtonRow):
    height = LINE_PX

    def __init__(
        self, action: str, device: str, pages: PageStack, preferences: Preferences
    ) -> None:
        label = input_actions()[action].label
        question = f"Press {INPUT_DESCRIPTIONS[device]} for *{label.lower()}*"
        capture = partial(pages.capture_key, question, partial(rebind, preferences, device, action))
        super().__init__(label, capture, help=SWAP_HELP)
        self._keys, self._name_of = preferences.bind(f"{device}.{action}"), pages.name_of

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        keys = layout_keys(map(self._name_of, self._keys.get()))
        painter.draw_cached(
            draw_rich_text, keys, TEXT, Align.RIGHT, at=(rect.right, rect.top + self.text_down_px)
        )


def binding_rows(device: str, pages: PageStack, preferences: Preferences) -> list[MenuRow]:
    """`device` is "keys" or "pad", as in the settings."""
    defaults = value_at(Settings(), device)
    reset = partial(preferences.set, device, defaults)
    return [
        *(BindingRow(action, device, pages, preferences) for action in asdict(defaults)),
        ButtonRow("Reset the bindings", reset, help="Puts back every binding on this page"),
    ]


def rebind(preferences: Preferences, device: str, action: str, key: str) -> None:
    """Makes `key` the action's first binding. An action that had it gets the replaced key."""
    if key in RESERVED_KEYS or key not in BINDABLE[device]:
        return
    bindings: dict[str, tuple[str, ...]] = asdict(value_at(preferences.settings, device))
    replaced = bindings[action][:1]
    for name, keys in bindings.items():
        if key in keys:
            swapped = (new for old in keys for new in (replaced if old == key else (old,)))
            preferences.set(f"{device}.{name}", tuple(swapped))
    alternates = value_at(preferences.settings, f"{device}.{action}")[1:]
    preferences.set(f"{device}.{action}", (key, *alternates))
