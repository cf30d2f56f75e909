"""The pages that bind keys and pad buttons."""

from functools import partial

from msgspec.structs import asdict

from coven_rush.content.keys import DESK_NAMES, PAD_NAMES
from coven_rush.content.paths import value_at
from coven_rush.content.settings import Settings
from coven_rush.ui.menus.pages import Page, Pages
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Push

LABELS = {
    "north": "Fly north",
    "west": "Fly west",
    "south": "Fly south",
    "east": "Fly east",
    "throw": "Throw",
    "blink": "Blink",
    "rise": "Rise, land",
    "use": "Leash, put down",
    "cycle": "Cycle the stack",
    "hurry": "Hurry the night",
    "map": "Map",
    "zoom_in": "Zoom in",
    "zoom_out": "Zoom out",
}
KNOWN = {"keys": DESK_NAMES, "pad": PAD_NAMES}
FIXED = ("escape", "f2", "f3", "f4", "f11", "f12", "start")
"""So that no binding can shut the player out of the menus."""


def bindings_page(title: str, device: str, pages: Pages, preferences: Preferences) -> Page:
    """`device` is "keys" or "pad", as in the settings."""

    def row(action: str) -> Push:
        question = f"Press something for *{LABELS[action].lower()}*."
        listen = partial(pages.listen, question, partial(rebind, preferences, device, action))
        return Push(LABELS[action], listen, says=partial(names_of, action))

    def names_of(action: str) -> str:
        bound = value_at(preferences.settings, f"{device}.{action}")
        return ", ".join(pages.name_of(key) for key in bound)

    usual = value_at(Settings(), device)
    reset = Push("As they were at first", partial(preferences.change, device, usual))
    return Page(title, [*map(row, asdict(usual)), reset, Push("Back", pages.back)])


def rebind(preferences: Preferences, device: str, action: str, key: str) -> None:
    """Makes a key the action's first. An action that had it is given the one that it replaces."""
    if key in FIXED or key not in KNOWN[device]:
        return
    bindings: dict[str, tuple[str, ...]] = asdict(value_at(preferences.settings, device))
    replaced = bindings[action][:1]
    for name, keys in bindings.items():
        if key in keys:
            swapped = (new for old in keys for new in (replaced if old == key else (old,)))
            preferences.change(f"{device}.{name}", tuple(swapped))
    spares = value_at(preferences.settings, f"{device}.{action}")[1:]
    preferences.change(f"{device}.{action}", (key, *spares))
