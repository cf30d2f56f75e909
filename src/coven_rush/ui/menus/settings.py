"""The settings menu and its pages."""

from functools import partial

from coven_rush.ui.menus.key_binding_page import binding_rows
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.button_rows import ButtonRow, LinkRow, ToggleRow
from coven_rush.ui.widgets.menu_row import MenuRow
from coven_rush.ui.widgets.value_rows import ChoiceRow, SliderRange, SliderRow

UNIT_RANGE = SliderRange(minimum=0, maximum=1, step=0.05)
GAME_SPEED = SliderRange(minimum=0.5, maximum=1, step=0.05)
GLIDE = SliderRange(minimum=0.25, maximum=2, step=0.05)
DEAD_ZONE = SliderRange(minimum=0.05, maximum=0.6, step=0.05)
PIXELS = {0: "to suit the window"} | {size: str(size) for size in range(2, 9)}
VOLUMES = {"master": "All sound", "music": "Music", "effects": "Effects", "ambience": "Forest"}
HELP = {
    "volume.master": "Turns the other three up or down together",
    "volume.music": "The party's soundsystems",
    "volume.effects": "Letters, blows, alarms and menus",
    "volume.ambience": "The woods and the shore",
    "display.pause_on_focus_loss": "When another window takes the keys",
    "display.captions": "Says in words which alarm is sounding, and where",
    "display.fullscreen": "*F11* and *Alt+Enter* do the same",
    "display.style": "Ref has a cream light and near-black lines",
    "display.pixel": "Screen pixels to one of the art's",
    "display.camera_glide": "How far the camera trails behind her",
    "display.quality": "Low has simpler lights. Auto picks it if frames are slow",
    "display.text_size": "Of the menus and the HUD, where there is room",
    "display.shake": "How hard blows shake the picture",
    "display.reduced_flashing": "Softens strobes, lasers and flashes",
    "assists.speed": "The same night, with more time to think",
    "assists.auto_aim": "She throws at the nearest wild animal",
    "assists.throw": "With toggle, one press starts and the next stops",
    "assists.no_knockouts": "She never loses her last heart",
    "pad_feel.dead_zone": "Raise it if she drifts when the stick is let go",
    "pad_feel.rumble": "How hard the pad shakes when she is hit",
}


class SettingRows:
    """Makes the rows that change settings, by their dotted keys."""

    def __init__(self, preferences: Preferences) -> None:
        self._bind = preferences.bind

    def toggle(self, label: str, key: str) -> MenuRow:
        return ToggleRow(label, self._bind(key), HELP[key])

    def sound(self) -> list[MenuRow]:
        volumes = (
            self._slider(label, f"volume.{name}", UNIT_RANGE) for name, label in VOLUMES.items()
        )
        return [*volumes, self.toggle("Captions for alarms", "display.captions")]

    def shared_display(self) -> list[MenuRow]:
        """The display rows that the tuning panel also has."""
        return [
            self._choice("Style", "display.style", "bold", "ref"),
            ChoiceRow("Art pixel", self._bind("display.pixel"), PIXELS, HELP["display.pixel"]),
            self._slider("Camera glide", "display.camera_glide", GLIDE),
        ]

    def display(self) -> list[MenuRow]:
        return [
            self.toggle("Fullscreen", "display.fullscreen"),
            *self.shared_display(),
            self._choice("Quality", "display.quality", "auto", "low", "high"),
            self._choice("Text size", "display.text_size", "normal", "large"),
            self._slider("Shake", "display.shake", UNIT_RANGE),
            self.toggle("Reduced flashing", "display.reduced_flashing"),
        ]

    def assists(self) -> list[MenuRow]:
        return [
            self._slider("Game speed", "assists.speed", GAME_SPEED),
            self.toggle("Auto-aim", "assists.auto_aim"),
            self._choice("To throw", "assists.throw", "hold", "toggle"),
            self.toggle("No knockouts", "assists.no_knockouts"),
        ]

    def pad_feel(self) -> list[MenuRow]:
        return [
            self._slider("Dead zone", "pad_feel.dead_zone", DEAD_ZONE),
            self._slider("Rumble", "pad_feel.rumble", UNIT_RANGE),
        ]

    def _slider(self, label: str, key: str, value_range: SliderRange) -> MenuRow:
        return SliderRow(label, self._bind(key), value_range, "{:.0%}".format, HELP[key])

    def _choice(self, label: str, key: str, *options: str) -> MenuRow:
        return ChoiceRow(label, self._bind(key), {option: option for option in options}, HELP[key])


def settings_page(pages: PageStack, preferences: Preferences) -> MenuPage:
    def link(title: str, rows: list[MenuRow], help: str) -> LinkRow:
        return LinkRow(title, partial(pages.open, MenuPage(title, [*rows, back])), help=help)

    back = ButtonRow("Back", pages.back, help="Every change is remembered")
    rows = SettingRows(preferences)
    pad_rows = [*rows.pad_feel(), *binding_rows("pad", pages, preferences)]
    return MenuPage(
        "Settings",
        [
            link("Sound", rows.sound(), "Volumes, and captions for alarms"),
            link("Picture", rows.display(), "Style, quality, text size, shake and flashing"),
            link("Assists", rows.assists(), "Game speed, aiming and knockouts"),
            link("Keys and mouse", binding_rows("keys", pages, preferences), "What each one does"),
            link("Pad", pad_rows, "Dead zone, rumble, and what each button does"),
            rows.toggle("Pause when the window is left", "display.pause_on_focus_loss"),
            ButtonRow(
                "Teach me again",
                partial(preferences.set, "taught", ()),
                value_text=lambda: "" if preferences.settings.taught else "all lessons to come",
                help="Gives every lesson afresh",
            ),
            back,
        ],
    )
