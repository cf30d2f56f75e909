"""The scene `guest-book`: the sea chart's player, with the book open at her plus-one."""

from msgspec import structs

from coven_rush.content.art.genomes import LEVELS
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import MIN_WIDE_HUD_PX, Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.guest_book_screen import GuestBookScreen
from coven_rush.tools.offscreen import offscreen_services
from coven_rush.tools.staged_scenes.sea_chart import MID_TOUR, touring_profile
from coven_rush.ui.guest_book.book_view import OpeningStep
from coven_rush.ui.preferences import Preferences


def stage_guest_book(sprites: SpriteRegistry) -> GuestBookScreen:
    profile = touring_profile(MID_TOUR)
    # Three photographs and one silhouette.
    signed = {
        species: tuple(level for level in LEVELS if level != "adult")
        for species in profile.guest_book
    }
    profile = structs.replace(profile, guest_book=signed)
    screen = GuestBookScreen(offscreen_services(sprites, Preferences(), profile))
    screen.book.handle_input(Controls(gestures=(Gesture.CONFIRM,)))
    for _ in OpeningStep:
        screen.update(0.0, Controls(), Viewport(*MIN_WIDE_HUD_PX, 1))
    return screen
