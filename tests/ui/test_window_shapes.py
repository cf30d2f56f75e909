"""Every screen can be read on every shape of window, from 32:9 to portrait."""

from collections import defaultdict
from copy import copy
from datetime import date, datetime, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from support.chart_driver import COMPLETE, MIDDLING, ChartDriver
from support.hud_reader import SHEETS, besiege_thirty
from support.rules_scene import RulesScene

from coven_rush.art.bedroom.flat_sprites import trimmings_sheet
from coven_rush.assets.generators import bake
from coven_rush.content.art.sigils import sigils
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.ending import ending_guests
from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import all_prizes
from coven_rush.content.tour.night_choice import TOP_ENCORE, NightChoice, newcomers_kit, tour_night
from coven_rush.content.tour.night_codes import night_code
from coven_rush.content.tour.night_credit import GuestBookEntry, NightCredit
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.ending_texts import ending_texts
from coven_rush.content.ui.hud_text_and_colours import lessons, news_texts
from coven_rush.content.ui.player_settings import MAX_PIXEL_SIZE
from coven_rush.content.ui.results import results_texts
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.world.favours import favours
from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.favours.offers import take_favour
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Outcome
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.results_screen import night_buttons
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.tally_keeper import OLDER_TUNING
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.staged_scenes.ending import finished_profile
from coven_rush.ui import ending_captions
from coven_rush.ui.bedroom.hint_line import draw_hint_line
from coven_rush.ui.bedroom.menu_panels import BedroomFocus
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.bedroom.saved_nights import SavedNightList, SavedNightsPage
from coven_rush.ui.favours.card_drawing import SIDEWAYS_PX, UPRIGHT_PX, draw_favour_card
from coven_rush.ui.favours.card_face import card_face
from coven_rush.ui.favours.held import HeldFavour
from coven_rush.ui.favours.offer_menu import OfferMenu
from coven_rush.ui.hud.announcements import Announcement, Announcements
from coven_rush.ui.hud.card_widget import CardStyle, MessageCard
from coven_rush.ui.hud.element import FOOTER_PX, HudLayout
from coven_rush.ui.hud.hud import Hud, draw_version
from coven_rush.ui.hud.witch_status import WitchStatus
from coven_rush.ui.map.island_sprite import TILE_PX
from coven_rush.ui.map.marker_kinds import MarkerKind
from coven_rush.ui.map.notes import NotesTab
from coven_rush.ui.menus.corner_buttons import draw_buttons
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter, text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.prizes import prize_face
from coven_rush.ui.replay_bar import ReplayBar, draw_loading
from coven_rush.ui.results.buttons import ResultsButton, ResultsChoice
from coven_rush.ui.results.night_identity import NightIdentity
from coven_rush.ui.results.page import ADVICE_MARGIN_PX, ResultsPage
from coven_rush.ui.results.score import ScoreLine
from coven_rush.ui.results.summary import NamedFavour, NightSummary
from coven_rush.ui.results.winnings import Winnings
from coven_rush.ui.rich_text import layout_text
from coven_rush.ui.toasts import Toasts
from coven_rush.ui.widgets.button_rows import LinkRow
from coven_rush.view.frame_context import FrameContext

WINDOWS = [
    *[(5120, 1440), (3840, 1080), (3440, 1440), (2560, 1080), (1920, 1080), (1280, 720)],
    *[(1280, 800), (1024, 768), (1280, 1024), (960, 1040), (1152, 648), (640, 360), (420, 240)],
    *[(1080, 1920), (1440, 2560), (720, 1280), (270, 480)],
]
TEXT_SIZES = ("normal", "large")
ART_PIXELS = (None, 1, MAX_PIXEL_SIZE)
HIDING_OPACITY = 0.7
"""A rectangle this opaque hides what was drawn before it."""
FIELDS = defaultdict(lambda: "stag-beetle", wave=196, buff="Eighteen Letters W")
WITH_MOUSE = Controls(pointer=(30, 100))
NIGHTS = [
    SavedNight(Path(), seed, 196, 59_999, datetime(2026, 11, 28, 20, 48), party_over=False)
    for seed in [*range(9_999_999_979, 9_999_999_999), *range(MAX_SEED - 20, MAX_SEED)]
]


def hud_viewport(window, text_size="normal", art_pixel=None):
    preferences = Preferences(overrides={"display.text_size": text_size})
    return preferences.hud_viewport(Viewport.fit(*window, art_pixel))


CANVAS_SIZES = sorted(
    {hud_viewport(*each).canvas_size for each in product(WINDOWS, TEXT_SIZES, ART_PIXELS)}
)
on_every_canvas = pytest.mark.parametrize("canvas_size", CANVAS_SIZES, ids=str)


class LayoutChecker:
    """Finds clipped, hidden and overlapping text, by placing quads as the renderer would."""

    def __init__(self):
        self.sprites, self.sprites_by_id = SpriteRegistry(), {}
        self.painter = Painter(self.sprites)
        self._rect_id = self.sprites.sprite_id(sheet_keys.ICONS, FrameKey("pixel"))
        self._masks, self._glyphs = {}, {}
        for key, sheet in SHEETS.items():
            self.add_sheet(key, sheet)
        for key in (sheet_keys.FONT, sheet_keys.SIGILS):
            for frame, sprite in SHEETS[key].items():
                is_opaque = sprite.to_rgba() == 255
                mask = is_opaque.all(axis=-1) if key == sheet_keys.FONT else is_opaque[..., 3]
                self._masks[self.sprites.sprite_id(key, frame)] = mask
        for frame in SHEETS[sheet_keys.FONT]:
            self._glyphs[self.sprites.sprite_id(sheet_keys.FONT, frame)] = frame.pose

    def add_sheet(self, key, sheet):
        self.sprites_by_id |= {
            self.sprites.sprite_id(key, frame): sprite for frame, sprite in sheet.items()
        }

    def check(self, canvas_size, quads=None, *, on_panels=False, may_hide=False):
        """Returns the text. Every quad must lie on the canvas, and no glyph on another or a sigil.

        With `on_panels`, every glyph must have a rectangle behind it.
        """
        quads = self.painter.flush() if quads is None else quads
        self.sprites_by_id |= dict(self.sprites.take_uploads())
        covered, backed = np.zeros((2, canvas_size[1], canvas_size[0]), bool)
        text = ""
        columns = (quads[name].tolist() for name in ("sprite", "place", "stretch", "opacity"))
        for sprite_id, place, stretch, opacity in zip(*columns, strict=True):
            text += self._glyphs.get(sprite_id, "")
            where = f"at or after {text[-30:]!r}"
            left, top, right, bottom = self._bounds(sprite_id, place, stretch)
            assert min(left, top, canvas_size[0] - right, canvas_size[1] - bottom) >= 0, (
                f"cut off {where}"
            )
            patch = np.s_[top:bottom, left:right]
            if sprite_id == self._rect_id and (right - left, bottom - top) != canvas_size:
                backed[patch] = True
                if opacity >= HIDING_OPACITY:
                    assert may_hide or not covered[patch].any(), f"hidden {where}"
                    covered[patch] = False
            elif (mask := self._masks.get(sprite_id)) is not None:
                mask = mask.repeat(int(stretch[1]), axis=0).repeat(int(stretch[0]), axis=1)
                is_glyph = sprite_id in self._glyphs
                assert not (is_glyph and covered[patch][mask].any()), f"written over {where}"
                assert not on_panels or backed[patch][mask].all(), f"off its panel {where}"
                covered[patch] |= mask & (is_glyph or opacity == 1)
        return text

    def _bounds(self, sprite_id, place, stretch):
        sprite = self.sprites_by_id[sprite_id]
        left, top = (int(place[axis] - sprite.origin[axis] * stretch[axis]) for axis in (0, 1))
        height, width, _ = sprite.texels.shape
        return left, top, left + int(width * stretch[0]), top + int(height * stretch[1])


@pytest.fixture(scope="module")
def checker():
    return LayoutChecker()


@cache
def room_trimmings(scale):
    return trimmings_sheet(scale)


@cache
def early_night():
    """A game in which the witch is next to an area's last native, so a prompt and warning show."""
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
    """Returns a HUD, and a function that gives the game's `FrameContext` at a time in seconds."""
    preferences = Preferences(overrides={"display.captions": True})
    hud = Hud(preferences, KnownDreams(), teaching=True)

    def frame_at(seconds):
        return FrameContext(game, game.witches[0], 1.0, seconds, settings=preferences.settings)

    for seconds in (0, 1):
        hud.handle_events([], frame_at(seconds), controls)
    return hud, frame_at


def draw_hud(checker, hud, frame, canvas_size):
    hud.draw(checker.painter, frame, Projection(frame.witch.x, frame.witch.y, 10, canvas_size))
    draw_version(checker.painter, frame.game, canvas_size)
    draw_buttons(checker.painter, canvas_size, None)


def check_pages(checker, pages, canvas_size):
    """Checks the top page, focused on its last row and its longest help, and those it links to."""
    page = pages.top
    pages.handle_input(Controls(gestures=(Gesture.UP,)), canvas_size)
    for row in (page.menu.focus, max(page.menu.rows, key=lambda row: len(row.help))):
        page.menu.focus = row
        pages.draw(checker.painter, canvas_size)
        assert row.help.replace("*", "").replace(" ", "") in checker.check(
            canvas_size, on_panels=True
        )
    titles = [page.title]
    for row in page.menu.rows:
        if isinstance(row, LinkRow):
            row.confirm()
            titles += check_pages(checker, pages, canvas_size)
            pages.back()
    return titles


def test_any_window_as_large_as_the_smallest_canvas_has_room_for_the_hud():
    sides = range(240, 5200, 130)
    for window, text_size, art_pixel in product(product(sides, sides), TEXT_SIZES, ART_PIXELS):
        canvas_size = (
            Viewport.fit(*window, art_pixel).for_hud(large_text=text_size == "large").canvas_size
        )
        assert holds_the_smallest_canvas(*canvas_size) == holds_the_smallest_canvas(*window), window


def holds_the_smallest_canvas(width, height):
    return (width >= 420 and height >= 240) or (width >= 270 and height >= 480)


@pytest.mark.parametrize("window", [(5120, 1440), (3840, 1080), (1080, 1920), (1440, 2560)])
@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_text_is_as_large_as_on_a_16_by_9_screen_with_the_same_shorter_side(window, text_size):
    usual = (min(window) * 16 // 9, min(window))
    assert hud_viewport(window, text_size).pixel == hud_viewport(usual, text_size).pixel


def test_on_a_16_by_9_screen_normal_text_has_the_same_pixel_size_as_the_scene():
    for height in range(243, 4400, 9):
        window = (height * 16 // 9, height)
        assert hud_viewport(window) == Viewport.fit(*window)


@on_every_canvas
def test_the_bedroom_fits(checker, canvas_size):
    viewport, saves = Viewport(*canvas_size, 1), SavedNightList(NIGHTS, bool)
    chooser = NightChooser(ProfileStore(), Preferences(), NightChoice(MAX_SEED, "classic"))
    bedroom = Bedroom(checker.sprites, Preferences(), chooser, saves)
    bedroom.load_progress = 1.0
    for _ in range(20):
        bedroom.update(0.1, Controls(), viewport)
    layout = bedroom.layout(viewport)
    camera, trimmings = layout.camera, room_trimmings(layout.camera.scale)
    checker.add_sheet(bedroom_layout.sheet_key("trimmings", camera.scale), trimmings)

    def text():
        hud = bedroom.draw(viewport).hud
        # The scroll's halo and sparks may spill over the edge.
        scroll_quads = bedroom.draw_scroll(viewport)
        spills = np.isin(hud, scroll_quads[scroll_quads["opacity"] < HIDING_OPACITY])
        return checker.check(canvas_size, hud[~spills])

    title = trimmings[FrameKey("title")]
    left, top = camera.centre[0] - title.origin[0], camera.title_top - title.origin[1]
    bottom, right = np.add((top, left), title.texels.shape[:2])
    assert min(left, top, canvas_size[0] - right) >= 0
    assert left >= layout.column.right or bottom <= layout.column.top

    for row in bedroom.panels.menu.rows:
        bedroom.panels.menu.focus = row
        assert "Quit" in text()
    bedroom.panels.focus = BedroomFocus.SCROLL
    assert "Entertocast" in text()
    bedroom.panels.focus, creator = BedroomFocus.CREATOR, bedroom.panels.creator
    for header in creator.menu.rows[:-2]:
        creator.menu.focus = header
        bedroom.update(0, Controls(gestures=(Gesture.CONFIRM,)), viewport)
        assert header.rows[0].label.replace(" ", "") in text()


@pytest.mark.parametrize("canvas_size", [(420, 240), (270, 480)], ids=str)
def test_the_tours_bedroom_fits_and_tells_a_newcomer_the_goal(checker, canvas_size):
    viewport = Viewport(*canvas_size, 1)
    island = max(tour_islands(), key=lambda name: len(tour_islands()[name].title))
    choice = NightChoice(MAX_SEED, tour_night(island, newcomers_kit(island), TOP_ENCORE))
    chooser = NightChooser(ProfileStore(), Preferences(), choice)
    saves = SavedNightList([night._replace(island=island) for night in NIGHTS], bool)
    for saved in (saves, None):
        bedroom = Bedroom(checker.sprites, Preferences(), chooser, saved)
        layout, panels, options = bedroom.layout(viewport), bedroom.panels, bedroom.options
        panels.focus, shown = BedroomFocus.TONIGHT, ""
        for row in options.menu.rows:
            options.menu.focus = row
            panels.draw(checker.painter, layout)
            draw_hint_line(checker.painter, layout, panels, Controls(), ready=True)
            shown += checker.check(canvas_size)
        assert all(text.replace(" ", "") in shown for text in (chooser.label, "Nextprizes", "Quit"))
    assert "playinguntildawn" in shown
    for row in options.menu.rows:
        if row.label in ("Night code", "Tonight's party"):
            row.confirm()
            assert check_pages(checker, options.pages, canvas_size) == [row.label]
            options.pages.close()


@on_every_canvas
def test_the_saved_nights_fit(checker, canvas_size):
    pages = PageStack()
    SavedNightsPage(pages, SavedNightList(NIGHTS, bool), print, print).open()
    for title in ("Saved nights", "Saved night", "Delete this night?"):
        assert check_pages(checker, pages, canvas_size) == [title]
        pages.top.menu.rows[1].confirm()


@on_every_canvas
def test_the_hud_fits_early_late_and_at_dawn(checker, canvas_size):
    expected = {early_night(): "along", late_night(): "Alarm", late_night(dawn=True): "allnight"}
    for game, expected_text in expected.items():
        hud, frame_at = hud_of(game, WITH_MOUSE)
        draw_hud(checker, hud, frame_at(2), canvas_size)
        assert expected_text in checker.check(canvas_size)


@cache
def tour_nights():
    """The first night, and those with the most to say."""
    first, *_, last = tour_islands()
    encore = tour_night(last, newcomers_kit(last), TOP_ENCORE)
    choices = [
        NightChoice(1, tour_night(first, newcomers_kit(first))),
        NightChoice(MAX_SEED, encore),
    ]
    return [NightSpec.of(each).new_game() for each in [*choices, daily_night(date(2027, 1, 1))]]


@pytest.mark.parametrize("canvas_size", [(420, 240), (270, 480), (480, 270), (640, 360)], ids=str)
def test_a_tour_nights_goal_fits_as_it_opens_and_in_the_pause_menu(checker, canvas_size):
    for game in tour_nights():
        hud, frame_at = hud_of(game, WITH_MOUSE)
        draw_hud(checker, hud, frame_at(2), canvas_size)
        assert "untildawn" in checker.check(canvas_size)
        menus = NightMenus(game, Preferences(), spectating=False, send=Mock(), save_tuning=Mock())
        menus.handle_input(Controls(gestures=(Gesture.PAUSE,)), canvas_size)
        menus.draw(checker.painter, canvas_size)
        assert ("untildawn" in checker.check(canvas_size)) == (canvas_size == (640, 360))
        menus.pages.top.menu.rows[1].confirm()
        menus.draw(checker.painter, canvas_size)
        text = checker.check(canvas_size)
        assert "untildawn" in text
        assert night_code(NightChoice(game.island.seed, game.tour)) in text


@cache
def night_of_favours():
    """A witch on Rush with full hype, every slot filled, two duets and some quests' buffs."""
    scene = RulesScene(pace="rush")
    game, witch = scene.game, scene.witch
    scene.land_wave()
    duets = [name for name, favour in game.favours.items() if favour.parents]
    for name in [*list(favours())[: game.tuning.favours.slots], *duets[:2]]:
        take_favour(game, witch, name)
    for species in list(game.buffs)[:5]:
        grant_buff(game, witch, species)
    scene.wait(1)
    witch.hype, game.party_level = 1.0, 28
    return game


@on_every_canvas
def test_her_hype_level_and_favours_fit(checker, canvas_size):
    hud, frame_at = hud_of(night_of_favours(), WITH_MOUSE)
    draw_hud(checker, hud, frame_at(2), canvas_size)
    text = checker.check(canvas_size)
    assert all(label in text for label in ("DropR", "28"))


@on_every_canvas
@pytest.mark.parametrize("cards", [1, 3])
def test_an_offer_fits(checker, canvas_size, cards):
    game = night_of_favours()
    witch = copy(game.witches[0])
    witch.offer = list(game.favours)[-cards:]
    menu = OfferMenu(game, witch)
    for _ in range(2):
        menu.update(1, offered=True)
    menu.handle_input(Controls(gestures=(Gesture.POINTER_MOVED,), pointer=(1, 1)), canvas_size)
    menu.draw(checker.painter, canvas_size)
    draw_version(checker.painter, game, canvas_size)
    assert "6of6slotsClickacard" in checker.check(canvas_size)


@pytest.mark.parametrize("size", [UPRIGHT_PX, SIDEWAYS_PX])
def test_every_favours_words_fit_its_card(checker, size):
    game, margin = night_of_favours(), 8
    for name, favour in game.favours.items():
        face = card_face(game, game.witches[0], name)
        checker.painter.draw_cached(draw_favour_card, face, size, False, at=(margin, margin))
        text = checker.check((size[0] + 2 * margin, size[1] + 2 * margin), on_panels=True)
        assert favour.says.replace(" ", "") in text


@on_every_canvas
def test_every_announcement_fits_beside_the_buffs(checker, canvas_size):
    game = late_night()
    frame, announcements = FrameContext(game, game.witches[0], 1.0, 2.0), Announcements()
    for name, news_text in news_texts().items():
        headline, detail = (
            news_text.headline.format_map(FIELDS),
            news_text.detail.format_map(FIELDS),
        )
        announcements.current = Announcement(name, headline, detail)
        layout = HudLayout(Projection(0, 0, 10, canvas_size), free_bottom=canvas_size[1])
        for element in (WitchStatus(), announcements):
            element.draw(checker.painter, frame, layout)
        assert headline.replace(" ", "") in checker.check(canvas_size)


@on_every_canvas
def test_every_lesson_fits(checker, canvas_size):
    texts = {text for each in lessons().values() for text in (each.words, each.on_the_way)}
    for text in sorted(filter(None, texts)):
        card = MessageCard()
        card.show("lesson", text.format_map(FIELDS), DEFAULT_CONTROL_NAMES, CardStyle.LESSON, 0)
        bounds = card.draw(checker.painter, 1, canvas_size[0], canvas_size[1] - FOOTER_PX)
        checker.check(canvas_size, on_panels=True)
        assert bounds.top > canvas_size[1] // 2, "it covers the witch"


@on_every_canvas
def test_the_map_fits_with_its_key_and_notes(checker, canvas_size):
    hud, frame_at = hud_of(late_night(), Controls(pointer=(30, 100), gestures=(Gesture.MAP,)))
    frame, pages = frame_at(1), ""

    def update(pressed=0):
        controls = Controls(pointer=(1, 1), pressed=pressed)
        hud.update_map(frame, controls, canvas_size, 0.1, keys_pan=True)

    for _ in range(30):
        update()
    notes = hud.map.open_map.notes
    while "Buffs" not in pages or notes.tab is not NotesTab.WAVES:
        draw_hud(checker, hud, frame, canvas_size)
        quads = checker.painter.flush()
        # The island's tiles run off the canvas.
        is_tile = checker.sprites.width[quads["sprite"].astype(int)] == TILE_PX
        text = checker.check(canvas_size, quads[~is_tile], may_hide=True)
        assert is_tile.sum() * TILE_PX**2 >= canvas_size[0] * canvas_size[1]
        assert all(label in text for label in ("zoom", "pan", "close"))
        pages += text
        update(Button.USE)
    expected = [kind.value.meaning for kind in MarkerKind]
    expected += [buff.says for buff in frame.game.buffs.values()]
    expected += ["Dreams", "Friends"]
    assert [words for words in expected if words.replace(" ", "") not in pages] == []


@on_every_canvas
def test_the_pause_menu_and_the_settings_fit(checker, canvas_size):
    for game in (late_night(dawn=True), late_night()):
        menus = NightMenus(game, Preferences(), spectating=False, send=Mock(), save_tuning=Mock())
        menus.handle_input(Controls(gestures=(Gesture.PAUSE,)), canvas_size)
        menus.draw(checker.painter, canvas_size)
        draw_version(checker.painter, game, canvas_size)
        text = checker.check(canvas_size)
        assert all(label in text for label in ("Resume", "Quit"))
        assert ("Results" in text, "Zoom" in text) == (bool(game.stars), True)
    assert {"Picture", "Keys and mouse", "Pad"} < set(
        check_pages(checker, menus.pages, canvas_size)
    )

    menus.pages.capture_key("Press a key or a button of the mouse for *leash, put down*", print)
    menus.draw(checker.painter, canvas_size)
    assert "cancel" in checker.check(canvas_size, on_panels=True, may_hide=True)


@cache
def widest_results():
    """Rush's, with the longest of each text, and more favours and buffs than there is room for."""
    scene = RulesScene(pace="rush")
    besiege_thirty(scene)
    scene.add("bear", state=State.LEASHED)
    break_dawn(scene.game)
    summary, texts = NightSummary.of(scene.game, scene.witch), results_texts()
    fields = defaultdict(lambda: "196 soundsystems", time="599 min 59 s", wave=196, first=100)
    fields |= {"area": "rhododendron thicket", "last": 196, "count": 196, "points": 200}
    favours = (NamedFavour("Eighteen Letters W", HeldFavour("wolf", "wolf", 3)),) * 32
    return scene.game, summary._replace(
        night=NightIdentity("Bluebell Ey, 28 May 2030", "-".join(["WMWM"] * 6)),
        outcome=Outcome.PARTY_OVER,
        score_lines=(
            *(line._replace(number=30) for line in summary.score_lines),
            ScoreLine("house_rules", 8, 10_000),
        ),
        verdict="*27 more soundsystems and home* for a first star",
        advice=max((text.format_map(fields) for text in texts.advice.values()), key=text_width),
        friend=summary.friend._replace(caption=texts.friend["oldest"]),
        favours=favours[:12],
        buffs=favours,
    )


def widest_winnings(*, has_won):
    prizes = sorted(all_prizes(), key=lambda each: -text_width(prize_face(each.prize).says))
    guests = tuple(GuestBookEntry(species, "baby") for species in sigils())
    credit = NightCredit(
        prizes=tuple(each.prize for each in prizes[:20]) * has_won,
        feats=tuple(feats())[:7] * has_won,
        nearer_feats=dict.fromkeys(feats(), 499),
        guests=guests,
        is_best_score=True,
        opened_island="bluebell-ey",
        opened_encore=8,
    )
    wordiest = sorted(prizes, key=lambda each: -text_width(each.how))[:4]
    return Winnings.of(credit, Profile())._replace(to_win=tuple(wordiest))


def results_text(checker, page, canvas_size):
    page.update(10.0, Controls(), canvas_size)
    page.update(1.0, Controls(), canvas_size)
    page.draw(checker.painter, canvas_size, flashes=True)
    quads = checker.painter.flush()
    for key in checker.sprites.unbaked_sheets(quads["sprite"].astype(int)):
        if key.kind == "dancer":
            checker.sprites.add_sheet(key, bake(key))
    return checker.check(canvas_size, quads)


@on_every_canvas
def test_the_results_fit(checker, canvas_size):
    game, summary = widest_results()
    onward = ResultsButton(ResultsChoice.NEXT_ISLAND, "Next island: Bluebell Ey", "Twist " * 10)
    buttons = [onward, *night_buttons(game, Profile(), spectating=False)]
    page = ResultsPage(
        game,
        summary,
        buttons,
        Winnings.of(NightCredit(reason=OLDER_TUNING), Profile()),
        asked=False,
    )
    text = results_text(checker, page, canvas_size)
    for words in (summary.advice, summary.night.name, *(each.label for each in buttons)):
        assert words.replace("*", "").replace(" ", "") in text
    advice = page.layout(canvas_size).advice
    assert layout_text(summary.advice, advice.width - ADVICE_MARGIN_PX).height < advice.height

    for has_won in (True, False):
        winnings = widest_winnings(has_won=has_won)
        page = ResultsPage(game, summary, buttons[not has_won :], winnings, asked=False)
        text = results_text(checker, page, canvas_size)
        staged = winnings.prizes[page.stage.shown] if has_won else winnings.to_win[0]
        listed = winnings.to_win[not has_won]
        for words in (prize_face(staged.prize).says, listed.how, "Bluebell Ey is open", "guest"):
            assert words.replace(" ", "") in text


@on_every_canvas
def test_the_tuning_panel_fits(checker, canvas_size):
    menus = NightMenus(
        early_night(), Preferences(), spectating=False, send=Mock(), save_tuning=Mock()
    )
    menus.handle_input(Controls(gestures=(Gesture.TUNING_PANEL,)), canvas_size)
    for gesture in (Gesture.DOWN, Gesture.UP, Gesture.UP):
        menus.handle_input(Controls(gestures=(gesture,)), canvas_size)
        menus.draw(checker.painter, canvas_size)
        assert menus.panel.menu.focus.label.replace(" ", "") in checker.check(
            canvas_size, on_panels=True
        )


@on_every_canvas
@pytest.mark.parametrize("folders", [4, 300])
def test_a_toast_fits_and_keeps_both_ends_of_a_long_path(checker, canvas_size, folders):
    toasts = Toasts()
    toasts.post(f"The screenshot is in /home{'/Featherstonehaugh' * folders}/night.png")
    toasts.draw(checker.painter, canvas_size)
    text = checker.check(canvas_size, on_panels=True)
    assert (text[:22], text[-10:]) == ("Thescreenshotisin/home", "/night.png")


@on_every_canvas
def test_the_replay_bar_fits(checker, canvas_size):
    replay_bar = ReplayBar(0, 600_000, [9000, 18_000])
    replay_bar.draw(checker.painter, 400_000, canvas_size, desynced=False)
    assert "leave" in checker.check(canvas_size, on_panels=True)
    draw_loading(checker.painter, canvas_size, 0.5)
    checker.check(canvas_size)


@on_every_canvas
def test_the_endings_cards_fit(checker, canvas_size):
    painter, profile = checker.painter, finished_profile()
    guests = ending_guests(profile)
    for island in tour_islands():
        friends = ending_captions.friends_line(guests, island)
        ending_captions.draw_island_card(painter, canvas_size, island, 3, friends)
        checker.check(canvas_size, on_panels=True)
    words = ending_texts().closing_title, ending_captions.closing_words(profile, guests)
    ending_captions.draw_titled_card(painter, canvas_size, *words)
    ending_captions.draw_ending_hint(painter, canvas_size, Controls(pointer=(0, 0)), "Go home")
    assert "encores" in checker.check(canvas_size, on_panels=True)


def check_sea_chart(checker, chart):
    """Leaves out the art that is baked for the chart, which has no lettering of the screen's."""
    quads = chart.quads()
    lettered = quads[np.isin(quads["sprite"], list(checker.sprites_by_id))]
    # The string of lights runs off both sides.
    top = min(chart.layout.chart.top, chart.layout.card.top)
    under_the_lights = lettered[lettered["place"][:, 1] >= top]
    return checker.check(chart.viewport.canvas_size, under_the_lights)


@on_every_canvas
def test_the_sea_chart_fits(checker, canvas_size):
    chart = ChartDriver(MIDDLING, canvas_size, checker.sprites)
    assert "Sail" in check_sea_chart(checker, chart)
    assert chart.layout.chart.gap_to(chart.layout.card) > 0
    assert min(chart.layout.chart[:2]) >= 0


@pytest.mark.parametrize("canvas_size", [(420, 240), (270, 480), (512, 384), (640, 360)], ids=str)
def test_every_page_of_the_sea_charts_card_fits(checker, canvas_size):
    each_island, each_rung, each_charm = ["right"] * 8, ["right"] * 8, ["right"] * 16
    for profile, keys in [
        (None, [*each_island, "up", "up"]),
        (COMPLETE, [*each_island, "up", *each_charm, "up", "up", *each_rung]),
    ]:
        chart = ChartDriver(profile, canvas_size, checker.sprites)
        for key in keys:
            chart.press(key)
            check_sea_chart(checker, chart)
    chart.press("confirm down")
    for _ in range(12):
        chart.now += timedelta(days=1)
        assert "Houserules" in check_sea_chart(checker, chart)
