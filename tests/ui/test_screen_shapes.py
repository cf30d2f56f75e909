"""Every screen can be read on every shape of window, from 32:9 to portrait."""

from collections import defaultdict
from datetime import datetime
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from support.hud_reader import SHEETS, besiege_thirty
from support.rules_scene import RulesScene

from coven_rush.art.bedroom.flat_sprites import trimmings_sheet
from coven_rush.content.ui.hud import lessons, news_texts
from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.content.ui.settings import MAX_PIXEL_SIZE
from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.projection import Projection, Viewport
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.screens.bedroom import Bedroom
from coven_rush.ui.bedroom.panel_focus import BedroomFocus
from coven_rush.ui.bedroom.saved_nights import SavedNightList, SavedNightsPage
from coven_rush.ui.hud.announcements import Announcement, Announcements
from coven_rush.ui.hud.element import FOOTER_PX, HudLayout
from coven_rush.ui.hud.hud import Hud, draw_version
from coven_rush.ui.hud.message_cards import CardStyle, MessageCard
from coven_rush.ui.hud.witch_status import WitchStatus
from coven_rush.ui.map.layout import map_layout
from coven_rush.ui.map.map_overlay import PAGE_S, map_sheet_key
from coven_rush.ui.map.side_panels import page_height, paginate_notes
from coven_rush.ui.menus.corner_buttons import draw_buttons
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.replay_bar import ReplayBar, draw_loading
from coven_rush.ui.toasts import Toasts
from coven_rush.ui.widgets.buttons import LinkRow
from coven_rush.view.frame_context import FrameContext

WINDOWS = [
    *[(5120, 1440), (3840, 1080), (3440, 1440), (2560, 1080), (1920, 1080), (1280, 720)],
    *[(1280, 800), (1024, 768), (1280, 1024), (960, 1040), (640, 360), (420, 240)],
    *[(1080, 1920), (1440, 2560), (720, 1280), (270, 480)],
]
TEXT_SIZES = ("normal", "large")
ART_PIXELS = (None, 1, MAX_PIXEL_SIZE)
HIDING_OPACITY = 0.7
"""A box this solid hides what was drawn before it."""
FACTS = defaultdict(lambda: "stag-beetle", wave=196, buff="Eighteen Letters W")
POINTING = Controls(pointer=(30, 100))
NIGHTS = [
    SavedNight(Path(), seed, 196, 59_999, datetime(2026, 11, 28, 20, 48), party_over=False)
    for seed in [*range(9_999_999_979, 9_999_999_999), *range(MAX_SEED - 20, MAX_SEED)]
]


def hud_screen(window, text_size="normal", art_pixel=None):
    preferences = Preferences(overrides={"display.text_size": text_size})
    return preferences.hud_viewport(Viewport.fit(*window, art_pixel))


PICTURES = sorted(
    {hud_screen(*each).canvas_size for each in product(WINDOWS, TEXT_SIZES, ART_PIXELS)}
)
on_every_picture = pytest.mark.parametrize("picture", PICTURES, ids=str)


class Proofreader:
    """Finds what is wrong with rows of HUD sprites, by laying them down as the renderer would."""

    def __init__(self):
        self.book, self.sprites = SpriteRegistry(), {}
        self.pen = Painter(self.book)
        self._box = self.book.sprite_id(sheet_keys.ICONS, FrameKey("pixel"))
        self._inks, self._letters = {}, {}
        for key, sheet in SHEETS.items():
            self.receive(key, sheet)
        for key in (sheet_keys.FONT, sheet_keys.SIGILS):
            for frame, sprite in SHEETS[key].items():
                is_ink = sprite.to_rgba() == 255
                ink = is_ink.all(axis=-1) if key == sheet_keys.FONT else is_ink[..., 3]
                self._inks[self.book.sprite_id(key, frame)] = ink
        for frame in SHEETS[sheet_keys.FONT]:
            self._letters[self.book.sprite_id(sheet_keys.FONT, frame)] = frame.pose

    def receive(self, key, sheet):
        self.sprites |= {self.book.sprite_id(key, frame): sprite for frame, sprite in sheet.items()}

    def check(self, picture, quads=None, *, on_plates=False, may_hide=False):
        """Returns the text. All must lie inside the picture, and no ink on other ink.

        With `on_plates`, every letter must have a box behind it.
        """
        quads = self.pen.flush() if quads is None else quads
        self.sprites |= dict(self.book.take_uploads())
        inked, plated = np.zeros((2, picture[1], picture[0]), bool)
        text = ""
        columns = (quads[name].tolist() for name in ("sprite", "place", "stretch", "opacity"))
        for number, place, stretch, opacity in zip(*columns, strict=True):
            text += self._letters.get(number, "")
            where = f"at or after {text[-30:]!r}"
            left, top, right, bottom = self._bounds(number, place, stretch)
            assert min(left, top, picture[0] - right, picture[1] - bottom) >= 0, f"cut off {where}"
            patch = np.s_[top:bottom, left:right]
            if number == self._box and (right - left, bottom - top) != picture:
                plated[patch] = True
                if opacity >= HIDING_OPACITY:
                    assert may_hide or not inked[patch].any(), f"hidden {where}"
                    inked[patch] = False
            elif (ink := self._inks.get(number)) is not None:
                is_letter = number in self._letters
                assert not (is_letter and inked[patch][ink].any()), f"written over {where}"
                assert not on_plates or plated[patch][ink].all(), f"off its plate {where}"
                inked[patch] |= ink & (is_letter or opacity == 1)
        return text

    def _bounds(self, number, place, stretch):
        sprite = self.sprites[number]
        left, top = int(place[0]) - sprite.origin[0], int(place[1]) - sprite.origin[1]
        height, width, _ = sprite.texels.shape
        return left, top, left + int(width * stretch[0]), top + int(height * stretch[1])


@pytest.fixture(scope="module")
def reader():
    return Proofreader()


@cache
def room_trimmings(scale):
    return trimmings_sheet(scale)


@cache
def early_night():
    """She is about to leash the last of an area's natives, which brings a prompt and a warning."""
    scene = RulesScene()
    legend = scene.add_legend()
    (kin,) = (each for each in scene.game.creatures if each.state is State.HAPPY)
    scene.put_witch(kin.x - scene.stone.x + 1, kin.y - scene.stone.y)
    scene.wait(0.5)
    assert legend.sleeping
    return scene.game


@cache
def late_night(*, dawn=False):
    scene = RulesScene("hits.count=8")
    for species in ("stag", "wolf", "owl"):
        scene_setup.make_restless(scene.game, scene.add_legend(species, kin=False))
    besiege_thirty(scene)
    for species in scene.game.buffs:
        grant_buff(scene.game, scene.witch, species)
    scene.add("bear", state=State.LEASHED)
    if dawn:
        break_dawn(scene.game)
    scene.wait(1)
    return scene.game


def hud_of(game, controls):
    """With a function that gives the game's moment at a time on the screen's clock."""
    preferences = Preferences(overrides={"display.captions": True})
    hud = Hud(preferences, KnownDreams(), teaching=True)

    def moment(seconds):
        return FrameContext(game, game.witches[0], 1.0, seconds, settings=preferences.settings)

    for seconds in (0, 1):
        hud.handle_events([], moment(seconds), controls)
    return hud, moment


def draw_hud(reader, hud, moment, picture):
    hud.draw(reader.pen, moment, Projection(moment.witch.x, moment.witch.y, 10, picture))
    draw_version(reader.pen, moment.game, picture)
    draw_buttons(reader.pen, picture, None)


def check_pages(reader, pages, picture):
    """The top page with the focus on its longest help and its last row, and all that it opens."""
    page = pages.top
    pages.handle_input(Controls(gestures=(Gesture.UP,)), picture)
    for row in (page.menu.focus, max(page.menu.rows, key=lambda row: len(row.help))):
        page.menu.focus = row
        pages.draw(reader.pen, picture)
        assert row.help.replace("*", "").replace(" ", "") in reader.check(picture, on_plates=True)
    titles = [page.title]
    for row in page.menu.rows:
        if isinstance(row, LinkRow) and row.label != "Tuning":
            row.confirm()
            titles += check_pages(reader, pages, picture)
            pages.back()
    return titles


def test_any_window_as_large_as_a_smallest_picture_has_room_for_the_hud():
    sides = range(240, 5200, 130)
    for window, text_size, art_pixel in product(product(sides, sides), TEXT_SIZES, ART_PIXELS):
        picture = (
            Viewport.fit(*window, art_pixel).for_hud(large_text=text_size == "large").canvas_size
        )
        assert holds_a_smallest_picture(*picture) == holds_a_smallest_picture(*window), window


def holds_a_smallest_picture(width, height):
    return (width >= 420 and height >= 240) or (width >= 270 and height >= 480)


@pytest.mark.parametrize("window", [(5120, 1440), (3840, 1080), (1080, 1920), (1440, 2560)])
@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_text_is_as_large_as_on_a_16_by_9_screen_with_the_same_shorter_side(window, text_size):
    usual = (min(window) * 16 // 9, min(window))
    assert hud_screen(window, text_size).pixel == hud_screen(usual, text_size).pixel


def test_on_a_16_by_9_screen_normal_text_has_the_pixel_of_the_island():
    for height in range(243, 4400, 9):
        window = (height * 16 // 9, height)
        assert hud_screen(window) == Viewport.fit(*window)


@on_every_picture
def test_the_bedroom_fits(reader, picture):
    screen, saves = Viewport(*picture, 1), SavedNightList(NIGHTS, bool)
    room = Bedroom(reader.book, Preferences(), MAX_SEED, "classic", saves)
    room.load_progress = 1.0
    for _ in range(20):
        room.update(0.1, Controls(), screen)
    layout = room.layout(screen)
    framing, trimmings = layout.camera, room_trimmings(layout.camera.scale)
    reader.receive(bedroom_layout.sheet_key("trimmings", framing.scale), trimmings)

    def text():
        hud = room.draw(screen).hud
        # The scroll's halo and sparks may spill over the edge.
        veil = room.draw_scroll(screen)
        spills = np.isin(hud, veil[veil["opacity"] < HIDING_OPACITY])
        return reader.check(picture, hud[~spills])

    title = trimmings[FrameKey("title")]
    left, top = framing.centre[0] - title.origin[0], framing.title_top - title.origin[1]
    bottom, right = np.add((top, left), title.texels.shape[:2])
    assert min(left, top, picture[0] - right) >= 0
    assert left >= layout.column.right or bottom <= layout.column.top

    for row in room.panels.menu.rows:
        room.panels.menu.focus = row
        assert "Quit" in text()
    room.panels.focus = BedroomFocus.SCROLL
    assert "Entertocast" in text()
    room.panels.focus, creator = BedroomFocus.CREATOR, room.panels.creator
    for lid in creator.menu.rows[:-2]:
        creator.menu.focus = lid
        room.update(0, Controls(gestures=(Gesture.CONFIRM,)), screen)
        assert lid.rows[0].label.replace(" ", "") in text()


@on_every_picture
def test_the_saved_nights_fit(reader, picture):
    pages = PageStack()
    SavedNightsPage(pages, SavedNightList(NIGHTS, bool), print, print).open()
    for title in ("Saved nights", "Saved night", "Delete this night?"):
        assert check_pages(reader, pages, picture) == [title]
        pages.top.menu.rows[1].confirm()


@on_every_picture
def test_the_hud_fits_early_late_and_at_dawn(reader, picture):
    expected = {early_night(): "leash", late_night(): "Alarm", late_night(dawn=True): "allnight"}
    for game, words in expected.items():
        hud, moment = hud_of(game, POINTING)
        draw_hud(reader, hud, moment(2), picture)
        assert words in reader.check(picture)


@on_every_picture
def test_all_news_fits_beside_her_buffs(reader, picture):
    game = late_night()
    moment, news = FrameContext(game, game.witches[0], 1.0, 2.0), Announcements()
    for name, story in news_texts().items():
        headline, detail = story.headline.format_map(FACTS), story.detail.format_map(FACTS)
        news.current = Announcement(name, headline, detail)
        layout = HudLayout(Projection(0, 0, 10, picture), floor=picture[1])
        for element in (WitchStatus(), news):
            element.draw(reader.pen, moment, layout)
        assert headline.replace(" ", "") in reader.check(picture)


@on_every_picture
def test_every_lesson_fits(reader, picture):
    texts = {text for each in lessons().values() for text in (each.words, each.on_the_way)}
    for text in sorted(filter(None, texts)):
        card = MessageCard()
        card.show("lesson", text.format_map(FACTS), DEFAULT_CONTROL_NAMES, CardStyle.LESSON, 0)
        room = card.draw(reader.pen, 1, picture[0], picture[1] - FOOTER_PX)
        reader.check(picture, on_plates=True)
        assert room.top > picture[1] // 2, "it covers her"


@on_every_picture
def test_the_map_fits_with_its_key_and_notes(reader, picture):
    hud, moment = hud_of(late_night(), Controls(pointer=(30, 100), gestures=(Gesture.MAP,)))
    for leaf in range(3):
        draw_hud(reader, hud, moment(1 + leaf * PAGE_S), picture)
        text = reader.check(picture, may_hide=True)
        assert all(words in text for words in ("youhome", "wholiveshere", "Buffs", "close"))
    notes = map_layout(picture).notes
    game = late_night()
    assert max(map(page_height, paginate_notes(game, game.witches[0], [], notes))) <= notes.height
    key = map_sheet_key(game.witches[0])
    glass = reader.sprites[reader.book.sprite_id(key, FrameKey(key.name))]
    assert len(glass.texels) > min(picture) / 2


@on_every_picture
def test_the_pause_menu_the_figures_and_the_settings_fit(reader, picture):
    for game in (late_night(dawn=True), late_night()):
        menus = NightMenus(game, Preferences(), spectating=False, send=Mock(), save_tuning=Mock())
        menus.handle_input(Controls(gestures=(Gesture.PAUSE,)), picture)
        menus.draw(reader.pen, picture)
        draw_version(reader.pen, game, picture)
        text = reader.check(picture)
        assert all(words in text for words in ("Resume", "Quit"))
        assert ("Legendswonover" if game.stars else "Zoom") in text
    assert {"Picture", "Keys and mouse", "Pad"} < set(check_pages(reader, menus.pages, picture))

    menus.pages.capture_key("Press a key or a button of the mouse for *leash, put down*", print)
    menus.draw(reader.pen, picture)
    assert "cancel" in reader.check(picture, on_plates=True, may_hide=True)


@on_every_picture
def test_the_tuning_panel_fits(reader, picture):
    menus = NightMenus(
        early_night(), Preferences(), spectating=False, send=Mock(), save_tuning=Mock()
    )
    menus.handle_input(Controls(gestures=(Gesture.TUNING_PANEL,)), picture)
    for gesture in (Gesture.DOWN, Gesture.UP, Gesture.UP):
        menus.handle_input(Controls(gestures=(gesture,)), picture)
        menus.draw(reader.pen, picture)
        assert menus.panel.menu.focus.label.replace(" ", "") in reader.check(
            picture, on_plates=True
        )


@on_every_picture
@pytest.mark.parametrize("folders", [4, 300])
def test_a_notice_fits_and_keeps_both_ends_of_a_long_path(reader, picture, folders):
    notices = Toasts()
    notices.post(f"The screenshot is in /home{'/Featherstonehaugh' * folders}/night.png")
    notices.draw(reader.pen, picture)
    text = reader.check(picture, on_plates=True)
    assert (text[:22], text[-10:]) == ("Thescreenshotisin/home", "/night.png")


@on_every_picture
def test_the_transport_fits(reader, picture):
    transport = ReplayBar(0, 600_000, [9000, 18_000])
    transport.draw(reader.pen, 400_000, picture, desynced=False)
    assert "leave" in reader.check(picture, on_plates=True)
    draw_loading(reader.pen, picture, 0.5)
    reader.check(picture)
