"""The pages of the settings."""

from functools import partial

from coven_rush.ui.menus.bindings import binding_rows
from coven_rush.ui.menus.page_stack import Page, Pages
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Link, Push, Switch
from coven_rush.ui.widgets.row import Row
from coven_rush.ui.widgets.value_rows import Choice, Scale, Slider

SHARE = Scale(least=0, most=1, step=0.05)
GAME_SPEED = Scale(least=0.5, most=1, step=0.05)
GLIDE = Scale(least=0.25, most=2, step=0.05)
DEAD_ZONE = Scale(least=0.05, most=0.6, step=0.05)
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
        self._bound = preferences.bound

    def switch(self, label: str, key: str) -> Row:
        return Switch(label, self._bound(key), HELP[key])

    def sound(self) -> list[Row]:
        volumes = (self._slider(label, f"volume.{name}", SHARE) for name, label in VOLUMES.items())
        return [*volumes, self.switch("Captions for alarms", "display.captions")]

    def look(self) -> list[Row]:
        """Those that the tuning panel has too."""
        return [
            self._choice("Style", "display.style", "bold", "ref"),
            Choice("Art pixel", self._bound("display.pixel"), PIXELS, HELP["display.pixel"]),
            self._slider("Camera glide", "display.camera_glide", GLIDE),
        ]

    def picture(self) -> list[Row]:
        return [
            self.switch("Fullscreen", "display.fullscreen"),
            *self.look(),
            self._choice("Quality", "display.quality", "auto", "low", "high"),
            self._choice("Text size", "display.text_size", "normal", "large"),
            self._slider("Shake", "display.shake", SHARE),
            self.switch("Reduced flashing", "display.reduced_flashing"),
        ]

    def assists(self) -> list[Row]:
        return [
            self._slider("Game speed", "assists.speed", GAME_SPEED),
            self.switch("Auto-aim", "assists.auto_aim"),
            self._choice("To throw", "assists.throw", "hold", "toggle"),
            self.switch("No knockouts", "assists.no_knockouts"),
        ]

    def pad_feel(self) -> list[Row]:
        return [
            self._slider("Dead zone", "pad_feel.dead_zone", DEAD_ZONE),
            self._slider("Rumble", "pad_feel.rumble", SHARE),
        ]

    def _slider(self, label: str, key: str, scale: Scale) -> Row:
        return Slider(label, self._bound(key), scale, "{:.0%}".format, HELP[key])

    def _choice(self, label: str, key: str, *options: str) -> Row:
        return Choice(label, self._bound(key), {option: option for option in options}, HELP[key])


def settings_page(pages: Pages, preferences: Preferences) -> Page:
    def link(title: str, rows: list[Row], help: str) -> Link:
        return Link(title, partial(pages.open, Page(title, [*rows, back])), help=help)

    back = Push("Back", pages.back, help="Every change is remembered")
    rows = SettingRows(preferences)
    pad_rows = [*rows.pad_feel(), *binding_rows("pad", pages, preferences)]
    return Page(
        "Settings",
        [
            link("Sound", rows.sound(), "Volumes, and captions for alarms"),
            link("Picture", rows.picture(), "Style, quality, text size, shake and flashing"),
            link("Assists", rows.assists(), "Game speed, aiming and knockouts"),
            link("Keys and mouse", binding_rows("keys", pages, preferences), "What each one does"),
            link("Pad", pad_rows, "Dead zone, rumble, and what each button does"),
            rows.switch("Pause when the window is left", "display.pause_on_focus_loss"),
            Push(
                "Teach me again",
                partial(preferences.change, "taught", ()),
                says=lambda: "" if preferences.settings.taught else "all lessons to come",
                help="Gives every lesson afresh",
            ),
            back,
        ],
    )
