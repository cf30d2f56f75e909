"""The pages of the settings."""

from functools import partial

from coven_rush.ui.menus.bindings import bindings_page
from coven_rush.ui.menus.pages import Page, Pages
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Push, Switch
from coven_rush.ui.widgets.dials import Choice, Scale, Slider
from coven_rush.ui.widgets.row import Row

SHARE = Scale(least=0, most=1, step=0.05)
GAME_SPEED = Scale(least=0.5, most=1, step=0.05)
GLIDE = Scale(least=0.25, most=2, step=0.05)
PIXELS = {0: "to suit the window"} | {size: str(size) for size in range(2, 9)}


def percent(share: float) -> str:
    return f"{share:.0%}"


def settings_page(pages: Pages, preferences: Preferences) -> Page:
    def leads_to(page: Page) -> Push:
        return Push(page.title, partial(pages.open, page))

    back = Push("Back", pages.back)
    return Page(
        "Settings",
        [
            leads_to(Page("Sound", [*_sound(preferences), back])),
            leads_to(Page("Picture", [*_picture(preferences), back])),
            leads_to(Page("Assists", [*_assists(preferences), back])),
            leads_to(bindings_page("Keys and mouse", "keys", pages, preferences)),
            leads_to(bindings_page("Pad", "pad", pages, preferences)),
            Switch(
                "Pause when the window is left", preferences.bound("display.pause_on_focus_loss")
            ),
            Push(
                "Teach me again",
                partial(preferences.change, "taught", ()),
                says=lambda: "" if preferences.settings.taught else "ready",
                help="The next night gives every lesson afresh",
            ),
            back,
        ],
    )


def look_rows(preferences: Preferences) -> list[Row]:
    """Those that the tuning panel has too."""
    bound = preferences.bound
    return [
        Choice("Style", bound("display.style"), _plainly("bold", "ref")),
        Choice("Art pixel", bound("display.pixel"), PIXELS, "Screen pixels to one of the art's"),
        Slider("Camera glide", bound("display.camera_glide"), GLIDE, percent),
    ]


def _sound(preferences: Preferences) -> list[Row]:
    labels = {"master": "All sound", "music": "Music", "effects": "Effects", "ambience": "Forest"}
    return [
        *(
            Slider(label, preferences.bound(f"volume.{name}"), SHARE, percent)
            for name, label in labels.items()
        ),
        Switch("Captions for alarms", preferences.bound("display.captions")),
    ]


def _picture(preferences: Preferences) -> list[Row]:
    bound = preferences.bound
    return [
        Switch("Fullscreen", bound("display.fullscreen")),
        *look_rows(preferences),
        Choice(
            "Quality",
            bound("display.quality"),
            _plainly("auto", "low", "high"),
            "Low has simpler lights and no blur. Auto turns to it if frames are slow",
        ),
        Choice("Text size", bound("display.text_size"), _plainly("normal", "large")),
        Slider("Shake", bound("display.shake"), SHARE, percent),
        Switch("Reduced flashing", bound("display.reduced_flashing")),
    ]


def _assists(preferences: Preferences) -> list[Row]:
    bound = preferences.bound
    return [
        Slider("Game speed", bound("assists.speed"), GAME_SPEED, percent),
        Switch("Auto-aim", bound("assists.auto_aim"), "She throws at the nearest wild animal"),
        Choice("To throw", bound("assists.throw"), _plainly("hold", "toggle")),
        Switch("No knockouts", bound("assists.no_knockouts"), "She never loses her last heart"),
    ]


def _plainly(*options: str) -> dict[str, str]:
    return {option: option for option in options}
