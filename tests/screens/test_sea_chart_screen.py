"""What the sea chart shows, and what it leaves in the profile."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from support.chart_driver import COMPLETE, MIDDLING, ChartDriver
from support.hud_reader import SHEETS

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile, Selection
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls
from coven_rush.screens.screen import Leave
from coven_rush.screens.sea_chart_screen import SeaChartChoice
from coven_rush.ui.sea_chart.encore_page import rung_rects
from coven_rush.ui.sea_chart.kit_pages import kit_cells
from coven_rush.ui.sea_chart.layout import CardSpace, ChartFocus

SPRITES = SpriteRegistry()
GLYPHS = {
    SPRITES.sprite_id(font, frame): frame.pose
    for font in (sheet_keys.FONT, sheet_keys.INK_FONT)
    for frame in SHEETS[sheet_keys.FONT]
}


def chart_of(profile=None):
    return ChartDriver(profile, sprites=SPRITES)


def shows(chart, text):
    written = "".join(GLYPHS.get(each, "") for each in chart.quads()["sprite"].tolist())
    return text.replace(" ", "") in written


def test_a_new_player_sails_to_the_first_island_with_one_press():
    chart = chart_of()
    assert not shows(chart, "Encore")
    chart.press("confirm")
    assert (chart.transition, chart.screen.choice) == (Leave.BACK, SeaChartChoice.SAIL)
    assert chart.selection == Selection(island="hazel-holm")


def test_a_new_player_is_told_how_to_get_her_kit():
    chart = chart_of()
    chart.press("up")
    assert shows(chart, "Win Hazel Holm for your first charm")
    chart.press("up")
    assert shows(chart, "Win an animal over")


def test_a_shut_island_can_be_looked_at_but_neither_sailed_to_nor_kept():
    chart = chart_of()
    chart.press("right right confirm")
    chart.click_control(ChartFocus.SAIL)
    assert chart.transition is None
    assert shows(chart, "Win Bluebell Ey to open")
    chart.press("back")
    assert (chart.transition, chart.screen.choice) == (Leave.BACK, None)
    assert chart.selection == Selection()


def test_the_card_gives_the_nights_figures_her_best_and_the_prizes():
    chart = chart_of(MIDDLING)
    assert all(shows(chart, text) for text in ("7 waves", "Best 18,900", "Honey pot", "8 of 8 met"))


def test_keys_choose_an_island_an_encore_and_her_kit():
    chart = chart_of(MIDDLING)
    chart.press("left up left up right up right right confirm")
    assert chart.transition is None
    chart.press("confirm")
    assert chart.selection == Selection("tour", "hazel-holm", 2, "snail", "acorn-cup")


def test_the_mouse_alone_chooses_the_same():
    chart = chart_of(MIDDLING)
    chart.click(*chart.layout.island_middle("hazel-holm"))
    navigation = chart.screen.navigation
    space, guests = navigation.page_space(chart.layout), navigation.selection.plus_one.options
    chart.click_control(ChartFocus.CHARM)
    # On its way up to the page, the pointer crosses the other rows.
    chart.point(*chart.layout.control(ChartFocus.ENCORE)[:2])
    charm_cells = kit_cells(len(charms()) + 1, 0, space)
    chart.click_on_page(charm_cells[1])
    chart.click_on_page(charm_cells[len(charms())])
    chart.click_control(ChartFocus.PLUS_ONE)
    chart.click_on_page(kit_cells(len(guests), 0, space)[guests.index("snail")])
    row = chart.layout.control(ChartFocus.ENCORE)
    chart.click(row.right - 5, row.top + 5)
    assert navigation.selection.encore.value == 1
    for rung in (2, 4):
        chart.click_on_page(rung_rects(space)[rung])
    chart.click_control(ChartFocus.SAIL)
    assert chart.selection == Selection("tour", "hazel-holm", 2, "snail", "acorn-cup")


@pytest.mark.parametrize("canvas_size", [(640, 360), (420, 240)], ids=str)
def test_a_click_on_any_island_or_on_either_end_of_its_plate_chooses_it(canvas_size):
    chart = ChartDriver(COMPLETE, canvas_size, SPRITES)
    for name in tour_islands():
        plate = chart.layout.plate_rect(name)
        ends = (plate.left, plate.top + 5), (plate.right - 1, plate.top + 5)
        for place in (chart.layout.island_middle(name), *ends):
            chart.press("right")
            chart.click(*place)
            assert chart.screen.navigation.selection.island.value == name


def test_the_ladder_ends_one_rung_above_her_best_and_belongs_to_its_island():
    chart = chart_of(MIDDLING)
    chart.press("left up up up left")
    assert shows(chart, list(house_rules().values())[2].says)
    assert shows(chart, "bigger crowd")
    chart.press("confirm right confirm")
    assert (chart.selection.island, chart.selection.encore) == ("bluebell-ey", 0)


@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ("right left back", Selection("rush")),
        ("up right back back", Selection("rush", charm="acorn-cup")),
        ("left down down confirm", Selection("rush", "bluebell-ey")),
    ],
)
def test_going_back_keeps_what_she_changed_and_nothing_else(keys, kept):
    chart = chart_of(replace(MIDDLING, selection=Selection("rush")))
    chart.press(keys)
    assert (chart.transition, chart.screen.choice, chart.selection) == (Leave.BACK, None, kept)


def test_tonights_party_is_described_and_one_press_plays_it():
    chart = chart_of(COMPLETE)
    chart.press("down")
    night = daily_night(chart.now.date()).tour
    facts = [house_rules()[name].name for name in night.house_rules]
    facts += [charms()[night.kit.charm].name, "21 June 2027", "9,999,999", "4 h 30 min"]
    assert [fact for fact in facts if not shows(chart, fact)] == []
    chart.now = datetime(2027, 6, 22, 23, 59, 30, tzinfo=UTC)
    assert all(shows(chart, text) for text in ("22 June 2027", "No score yet", "in 1 min"))
    chart.click_control(ChartFocus.PARTY)
    assert (chart.screen.choice, chart.selection) == (SeaChartChoice.DAILY, COMPLETE.selection)


@pytest.mark.parametrize("island", ["atlantis", "amberwood"])
def test_what_is_not_installed_or_not_won_is_left_out(island):
    profile = Profile(
        guest_book={"unicorn": ("baby",)},
        islands={"atlantis": IslandProgress(stars=3, encores_won=8)},
        prizes=(Prize("charm", "horseshoe"), Prize("hat", "fez")),
        selection=Selection("tour", island, 8, "unicorn", "horseshoe"),
    )
    chart = chart_of(profile)
    for _ in range(5):
        chart.press("up")
        assert not shows(chart, "Unicorn")
    chart.press("confirm")
    assert chart.selection == Selection("tour", "hazel-holm")


def test_any_number_of_guests_can_be_reached_within_the_page():
    space = CardSpace(width=166, height=144, is_roomy=False)
    assert len(kit_cells(49, 0, space)) == 49
    for chosen in (0, 100, 299):
        cells = kit_cells(300, chosen, space)
        assert chosen in cells
        assert max(rect.bottom for rect in cells.values()) <= space.height


def test_the_hint_names_the_device_in_use_and_only_a_change_ticks():
    chart = chart_of()
    chart.update(Controls(on_pad=True, names={**DEFAULT_CONTROL_NAMES, "confirm": "Cross"}))
    assert shows(chart, "Cross sail")
    chart.point(1, 1)
    assert shows(chart, "Click an island")
    chart.press("right")
    assert shows(chart, "Esc back")
    ticks = [call.kwargs["ticked"] for call in chart.sound.update_at_home.call_args_list]
    assert ticks[-3:] == [False, False, True]
