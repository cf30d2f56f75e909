"""Keeps an action's default bindings off the keys that a player has given to other actions."""

from msgspec.structs import asdict

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.loading import TomlTable
from coven_rush.content.ui.actions import input_actions
from coven_rush.content.ui.player_settings import Settings

_SPARE_KEYS = "t g c v x z b y r f e q h j k l u i o p n m w a s d"
_SPARE_BUTTONS = """
    east left-stick right-stick dpad-left dpad-right left-shoulder right-shoulder west north south
    left-trigger right-trigger dpad-up dpad-down back
"""
SPARE_BINDINGS = {"keys": _SPARE_KEYS.split(), "pad": _SPARE_BUTTONS.split()}
"""What an action may have in place of its default, with the easiest to reach first."""


def with_free_defaults(settings: Settings, stored: TomlTable) -> Settings:
    """An action that the `stored` file leaves out, as it does a new one, yields to those in it."""
    for device, spares in SPARE_BINDINGS.items():
        chosen = stored.get(device, {})
        hers = {key for keys in chosen.values() for key in keys}
        for action, defaults in asdict(value_at(settings, device)).items():
            if action in chosen or hers.isdisjoint(defaults):
                continue
            in_use = {key for keys in asdict(value_at(settings, device)).values() for key in keys}
            kept = [key for key in defaults if key not in hers]
            free = [key for key in spares if key not in in_use]
            settings = with_value(settings, f"{device}.{action}", tuple(kept or free[:1]))
    return settings


def holder_of_default(settings: Settings, device: str, action: str) -> str | None:
    """The other action that has this one's first default binding, if any has."""
    default = getattr(input_actions()[action], device)[0]
    bindings: dict[str, tuple[str, ...]] = asdict(value_at(settings, device))
    holders = (name for name, keys in bindings.items() if default in keys and name != action)
    return next(holders, None)
