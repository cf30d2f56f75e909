"""What the guest book shows, and how keys and the pointer move through it."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from support.chart_driver import COMPLETE, MIDDLING

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.packs import use_packs
from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import all_prizes, next_prizes
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile, Selection
from coven_rush.gfx.colour import WHITE
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import MIN_TALL_HUD_PX, MIN_WIDE_HUD_PX, Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.screens.guest_book_screen import GuestBookPage, GuestBookScreen
from coven_rush.screens.screen import Leave, Services
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.guest_book.guests import GuestSpecies, guests
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.prizes import prize_face
from coven_rush.ui.theme import INK
from coven_rush.ui.widgets.menu_row import Rect

EXAMPLE_PACK = Path(__file__).parents[2] / "examples" / "cider-orchard"
SIZES = [(640, 360), MIN_WIDE_HUD_PX, MIN_TALL_HUD_PX]


class InkRecorder(Painter):
    def __init__(self):
        super().__init__(SpriteRegistry())
        self.lines = []

    def ink(self, text, x, y, colour=INK, align=Align.LEFT, *, large=False):
        width = text_width(text, large=large)
        self.lines.append((text.replace("*", ""), Rect(x - width * align, y, width, 9)))

    def draw_cached(self, draw, *args, at=(0, 0), opacity=1.0):
        """Leaves out the pictures, and with them a photograph's caption."""


class Reader:
    def __init__(self, profile=None, page=GuestBookPage.GUESTS, size=SIZES[0]):
        self.store, self.sound, self.sprites = ProfileStore(profile), Mock(), SpriteRegistry()
        services = Services(self.sprites, Preferences(), self.store, self.sound, *[Mock()] * 3)
        self.screen, self.viewport = GuestBookScreen(services, page), Viewport(*size, 1)
        self.book = self.screen.book
        self.wait()

    def update(self, controls, elapsed_s=0.01):
        self.transition = self.screen.update(elapsed_s, controls, self.viewport)

    def wait(self):
        for _ in range(7):
            self.update(Controls(), 0.1)

    def press(self, names):
        for name in names.split():
            self.update(Controls(gestures=(Gesture[name.upper()],)))

    def click(self, rect):
        pointer = rect.centre_x, rect.top + rect.height // 2
        self.update(Controls(pointer=pointer, gestures=(Gesture.CLICK,)))

    def lines_by_page(self):
        for page, rect in zip(self.book.spread, self.book.layout.pages, strict=True):
            recorder = InkRecorder()
            for block, block_rect in page.blocks_within(rect):
                block.draw(recorder, block_rect)
            yield rect, recorder.lines

    @property
    def text(self):
        return " ".join(text for _, lines in self.lines_by_page() for text, _ in lines)

    def leaf_through(self):
        yield self.book.chapter
        while self.book.chapter_after_turn(1):
            self.press("scroll_down")
            yield self.book.chapter

    def text_of(self, chapter):
        return " ".join(self.text for each in self.leaf_through() if each == chapter)


def test_keys_open_a_guest_make_it_her_plus_one_and_close_the_book():
    reader = Reader(replace(MIDDLING, selection=Selection("tour", charm="acorn-cup")))
    reader.press("right confirm")
    assert reader.book.chapter.name == "hare"
    assert reader.sound.update_at_home.call_args.args[1] == ["page-turn"]
    assert reader.store.profile.selection.plus_one is None
    reader.press("confirm")
    assert reader.store.profile.selection == Selection("tour", plus_one="hare", charm="acorn-cup")
    reader.wait()
    assert "Your plus-one on the Tour" in reader.text
    reader.press("right back")
    assert (reader.book.chapter, reader.book.focus.name) == (GuestBookPage.GUESTS, "squirrel")
    assert reader.transition is None
    reader.press("back")
    assert reader.transition is Leave.BACK


@pytest.mark.parametrize("size", SIZES)
def test_the_pointer_alone_does_it_all(size):
    reader = Reader(MIDDLING, size=size)
    layout = reader.book.layout
    reader.click(next(link.rect for link in reader.book.links() if link.guest.name == "hare"))
    reader.click(layout.corners[1])
    reader.click(reader.book.links()[0].rect)
    assert reader.store.profile.selection.plus_one == "squirrel"
    for page, ribbon in reversed(list(zip(GuestBookPage, layout.ribbons, strict=True))):
        reader.click(ribbon)
        assert reader.book.chapter is page
    reader.click(layout.close_ribbon)
    assert reader.transition is Leave.BACK


def test_a_pads_shoulder_goes_round_the_ribbons():
    reader, opened = Reader(page=GuestBookPage.PRIZES), []
    for _ in GuestBookPage:
        reader.update(Controls(pressed=Button.CYCLE, on_pad=True))
        opened.append(reader.book.chapter)
    assert opened == [GuestBookPage.SCORES, GuestBookPage.GUESTS, GuestBookPage.PRIZES]


def test_a_button_that_both_confirms_and_cycles_confirms():
    reader = Reader()
    reader.update(Controls(pressed=Button.CYCLE, gestures=(Gesture.CONFIRM,)))
    assert reader.book.chapter == guests()[0]


@pytest.mark.parametrize("size", SIZES)
def test_the_arrows_reach_every_seal_of_the_index(size):
    reader = Reader(size=size)
    book = reader.book
    places, unexplored = {}, [(book.focus, book.open_at)]
    while unexplored:
        guest, open_at = unexplored.pop()
        if guest in places:
            continue
        places[guest] = open_at
        for arrow in ("up", "down", "left", "right"):
            book.focus, book.open_at = guest, open_at
            book.handle_input(Controls(gestures=(Gesture[arrow.upper()],)))
            if book.chapter is GuestBookPage.GUESTS:
                unexplored.append((book.focus, book.open_at))
    assert set(places) == set(guests())


def test_an_unmet_species_keeps_its_name_and_its_ways_to_itself_and_cannot_be_brought():
    reader = Reader()
    assert "Hedgehog" not in reader.text
    reader.press("confirm confirm")
    assert "Lives on Hazel Holm" in reader.text
    assert "Hedgehog" not in reader.text
    assert "charges" not in reader.text
    assert reader.store.profile == Profile()


def test_signed_levels_dance_and_the_others_are_still_silhouettes():
    reader = Reader(Profile(guest_book={"hedgehog": ("young", "legend")}))
    reader.press("confirm")
    reader.wait()
    sheets, seen = reader.book.spread[0].sheets(), {level: set() for level in LEVELS}
    for _ in range(8):
        reader.update(Controls(), 0.1)
        quads = reader.screen.draw(reader.viewport).hud
        for level, sheet in zip(LEVELS, sheets, strict=True):
            ids = [reader.sprites.sprite_id(sheet, FrameKey("dance", n)) for n in range(4)]
            (quad,) = (quad for each in ids for quad in quads[quads["sprite"] == each])
            seen[level].add((quad["sprite"], tuple(quad["tint"]) == WHITE))
    in_colour = {level: {lit for _, lit in frames} for level, frames in seen.items()}
    assert in_colour == {"baby": {False}, "young": {True}, "adult": {False}, "legend": {True}}
    assert [len(seen[level]) > 1 for level in LEVELS] == [False, True, False, True]


def test_only_the_open_guest_and_its_neighbours_are_baked():
    reader = Reader()
    reader.press("confirm right")
    dancers = [key for key in reader.screen.wanted_sheets() if key.kind == "dancer"]
    species = [key.name.partition("/")[0] for key in dancers]
    assert species == ["hare"] * 4 + ["squirrel"] * 4 + ["hedgehog"] * 4


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("profile", [Profile(), COMPLETE], ids=["new", "complete"])
def test_all_writing_is_whole_and_on_its_page_and_each_guest_has_one_spread(profile, size):
    reader, opened = Reader(profile, size=size), []
    for chapter in reader.leaf_through():
        opened.append(chapter)
        for page, lines in reader.lines_by_page():
            for text, rect in lines:
                assert "…" not in text
                assert page.left - 1 <= rect.left <= rect.right <= page.right + 1, text
                assert page.top <= rect.top <= rect.bottom <= page.bottom, text
    assert tuple(each for each in opened if isinstance(each, GuestSpecies)) == guests()


@pytest.mark.parametrize("size", SIZES)
def test_every_island_and_species_finds_room_on_some_page(size):
    reader, seals, scores = Reader(size=size), [], ""
    for chapter in reader.leaf_through():
        if chapter is GuestBookPage.GUESTS:
            seals += [link.guest for link in reader.book.links()]
        elif chapter is GuestBookPage.SCORES:
            scores += reader.text
        for page, rect in zip(reader.book.spread, reader.book.layout.pages, strict=True):
            assert all(within.bottom <= rect.bottom for _, within in page.blocks_within(rect))
    assert tuple(seals) == guests()
    assert [each.title for each in tour_islands().values() if each.title not in scores] == []


def test_the_next_prizes_come_first_and_every_prize_is_listed_once():
    profile = replace(MIDDLING, counters={"guests": 7})
    text = Reader(profile, GuestBookPage.PRIZES).text_of(GuestBookPage.PRIZES)
    places = {}
    for each in all_prizes(profile):
        face = prize_face(each.prize)
        assert text.count(f"{face.title} {face.says}") == 1
        assert each.how in text
        places[each.prize] = text.index(f"{face.title} {face.says}")
    in_order = sorted(places, key=places.get)
    assert in_order[:3] == [each.prize for each in next_prizes(profile, 3)]
    assert set(in_order[-len(profile.prizes) :]) == set(profile.prizes)
    assert "7/10" in text


def test_the_scores_show_each_kind_of_night_and_the_latest_party_first():
    scores = {"rush": 31_200, "2027-06-20": 9_100, "2027-06-21": 12_000}
    text = Reader(replace(MIDDLING, best_scores=scores), GuestBookPage.SCORES).text
    assert "Hazel Holm 14,250 2 of 8 encores" in text
    assert "Amberwood Not open yet" in text
    assert "Rush 31,200 Classic No score yet" in text
    assert "Mon 21 June 2027 12,000 Sun 20 June 2027 9,100" in text


def test_what_is_not_installed_is_neither_shown_nor_counted_nor_lost():
    profile = Profile(
        guest_book={"yeti": ("baby",), "hare": ("baby", "baby")},
        islands={"atlantis": IslandProgress(stars=3)},
        best_scores={"blitz": 5, "2027-13-45": 6},
        feats=("moonwalk",),
        prizes=(Prize("hat", "fez"),),
        selection=Selection(plus_one="yeti"),
    )
    reader = Reader(profile)
    assert f"1 of {len(guests())} guests, 1 of" in reader.text
    for expected in (f"0/{len(all_prizes())} won · 0/{len(feats())} feats · 0/", "Best Scores"):
        reader.screen.draw(reader.viewport)
        reader.press("map")
        assert expected in reader.text
    assert "blitz" not in reader.text.lower()
    assert reader.store.profile == profile


def test_a_window_that_changes_shape_keeps_the_focus_in_view():
    reader = Reader(replace(COMPLETE, selection=Selection(plus_one=guests()[-1].name)))
    for size in (*SIZES[1:], SIZES[0]):
        reader.viewport = Viewport(*size, 1)
        reader.screen.draw(reader.viewport)
        assert guests()[-1].title in reader.text


def test_a_packs_species_comes_last_and_is_described():
    use_packs([EXAMPLE_PACK])
    try:
        raccoon = next(guest for guest in guests() if guest.name == "raccoon")
        text = Reader(Profile(guest_book={"raccoon": ("baby",)})).text_of(raccoon)
        assert guests()[-1].places == raccoon.places == ("Rush and Classic",)
    finally:
        use_packs([])
    assert "Raccoon Lives on Rush and Classic" in text
    assert "Those letters count double" in text
