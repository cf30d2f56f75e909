"""Which night the bedroom offers and starts, from launch and after the results."""

import pytest
from msgspec.structs import replace
from support.launched_screens import VIEWPORT, Launch
from support.sample_nights import brief_game

from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.night_choice import Kit, NightChoice, newcomers_kit, tour_night
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import IslandProgress, Profile, Selection
from coven_rush.content.tuning.tuning import players_layers
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button, Intent
from coven_rush.screens.guest_book_screen import GuestBookPage, GuestBookScreen
from coven_rush.screens.launch_options import LaunchOptions
from coven_rush.screens.screen import Leave
from coven_rush.screens.sea_chart_screen import SeaChartChoice, SeaChartScreen
from coven_rush.session.autosaver import Autosaver
from coven_rush.ui.bedroom.main_menu import BedroomLink
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.results.buttons import ResultsChoice

NO_FLAGS = LaunchOptions()
HER_KIT = Kit("stoat", "honey-pot")
ON_TOUR = Profile(
    guest_book={"stoat": ("baby",)},
    islands={"hazel-holm": IslandProgress(stars=1)},
    prizes=(Prize("charm", "honey-pot"),),
    selection=Selection("tour", "hazel-holm", 1, "stoat", "honey-pot"),
)
FENS = NightChoice(5, tour_night("the-fens", newcomers_kit("the-fens"), 2))
ISLAND_FLAG = LaunchOptions(night=FENS, takes_own_kit=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))


def offered(launch):
    return launch.bedroom_screen.chooser.choice


def selecting(**changes):
    return replace(ON_TOUR, selection=replace(ON_TOUR.selection, **changes))


def next_night(launch):
    """Returns its game, once it has opened."""
    for _ in range(80):
        launch.press()
        if launch.screens.top is not launch.bedroom_screen:
            return launch.screens.top.game
    raise AssertionError("No night opened.")


def cast(launch):
    launch.wait(20)
    launch.press("confirm")
    return next_night(launch)


def close_top(launch, **outcome):
    """Has the screen on top close, as it does once the player has chosen this."""
    top = launch.screens.top
    vars(top).update(outcome, update=lambda *_: Leave.BACK)
    launch.press()


def win(launch, island):
    won = {**launch.profiles.profile.islands, island: IslandProgress(stars=1)}
    launch.profiles.update(lambda profile: replace(profile, islands=won))


@pytest.mark.parametrize(
    ("options", "profile", "taught", "kind"),
    [
        (NO_FLAGS, None, (), tour_night("hazel-holm", Kit())),
        (NO_FLAGS, None, ("fly",), "rush"),
        (NO_FLAGS, selecting(mode="classic"), (), "classic"),
        (NO_FLAGS, ON_TOUR, ("fly",), tour_night("hazel-holm", HER_KIT, 1)),
        (NO_FLAGS, selecting(encore=8), (), tour_night("hazel-holm", HER_KIT, 1)),
        (NO_FLAGS, selecting(island="amberwood"), (), tour_night("bluebell-ey", HER_KIT)),
        (
            NO_FLAGS,
            selecting(island="atlantis", plus_one="kraken", charm="trident"),
            (),
            tour_night("bluebell-ey", Kit()),
        ),
        (LaunchOptions(seed=0), ON_TOUR, (), "rush"),
        (LaunchOptions(bot="idle"), None, (), "rush"),
        (LaunchOptions(bot="idle"), ON_TOUR, (), "rush"),
        (LaunchOptions(pace="classic"), ON_TOUR, (), "classic"),
        (LaunchOptions(night=FENS), ON_TOUR, (), FENS.kind),
        (ISLAND_FLAG, ON_TOUR, (), tour_night("the-fens", HER_KIT, 2)),
        (LaunchOptions(night=FENS, takes_own_kit=True, bot="idle"), ON_TOUR, (), FENS.kind),
    ],
)
def test_the_first_night_on_offer(options, profile, taught, kind):
    preferences = Preferences(overrides={"pace": "rush", "taught": taught})
    launch = Launch(options=options, profile=profile, preferences=preferences)
    assert offered(launch).kind == kind
    assert launch.profiles.profile == (profile or Profile())


def test_a_player_with_only_a_save_keeps_her_pace_and_a_named_night_comes_before_continue():
    game = brief_game()
    with Autosaver(pytest.fail) as autosaver:
        autosaver.begin_night(game)(game, [Intent(buttons=Button.CAST)], [])
    assert offered(Launch(options=NO_FLAGS)).kind == "classic"
    assert cast(Launch(options=ISLAND_FLAG)).tour.island == "the-fens"


def test_a_mode_that_she_only_looked_at_is_not_the_next_launchs():
    first = Launch(options=NO_FLAGS)
    first.press("down")
    first.press("right")
    assert offered(first).kind == "rush"
    second = Launch(options=NO_FLAGS, profile=first.profiles.profile, preferences=first.preferences)
    assert offered(second).tour.is_first_night


def test_a_first_win_selects_the_next_island_and_a_loss_does_not():
    launch = Launch(options=NO_FLAGS, profile=Profile(selection=Selection(island="hazel-holm")))
    assert cast(launch).tour.is_first_night
    close_top(launch, left_by=ResultsChoice.BEDROOM)
    assert offered(launch).tour.island == "hazel-holm"
    cast(launch)
    win(launch, "hazel-holm")
    had_she_quit = Launch(options=NO_FLAGS, profile=launch.profiles.profile)
    close_top(launch, left_by=ResultsChoice.BEDROOM)
    assert offered(launch).tour.island == offered(had_she_quit).tour.island == "bluebell-ey"


def test_winning_an_island_out_of_turn_selects_the_one_after_it():
    night = NightChoice(5, tour_night("the-fens", Kit()))
    launch = Launch(options=LaunchOptions(night=night))
    cast(launch)
    win(launch, "the-fens")
    close_top(launch)
    assert launch.profiles.profile.selection == Selection("tour", "amberwood")


def test_a_tour_save_is_listed_by_its_island_and_again_repeats_it_whatever_is_selected():
    layers = players_layers(None, ["waves.interval_s=33"])
    first = Launch(options=LaunchOptions(night=FENS, layers=layers))
    game = cast(first)
    first.wait(2)
    first.autosaver.leave_night()
    assert [night.island for night in first.autosaver.saved_nights()] == ["the-fens"]

    launch = Launch(options=NO_FLAGS, profile=selecting(mode="classic"))
    assert cast(launch).steps >= game.steps
    assert launch.profiles.profile.selection.mode == "tour"
    close_top(launch, left_by=ResultsChoice.AGAIN)
    again = next_night(launch)
    assert (again.island.seed, again.tour, again.tuning) == (5, FENS.kind, game.tuning)
    assert again.tuning.waves.interval_s == 33


@pytest.mark.parametrize(
    ("night", "left_by", "following", "selected"),
    [
        (tour_night("hazel-holm", Kit()), "NEXT_ISLAND", ("bluebell-ey", 0), "bluebell-ey"),
        (FENS.kind, "NEW_ISLAND", ("the-fens", 2), "hazel-holm"),
    ],
)
def test_the_results_go_on_to_another_night_with_her_present_kit(
    night, left_by, following, selected
):
    too_long_to_be_drawn = 10**9
    options = LaunchOptions(night=NightChoice(too_long_to_be_drawn, night))
    launch = Launch(options=options, profile=ON_TOUR)
    cast(launch)
    close_top(launch, left_by=ResultsChoice[left_by])
    game, (island, encore) = next_night(launch), following
    assert game.tour == tour_night(island, HER_KIT, encore)
    assert game.island.seed != too_long_to_be_drawn
    assert (
        offered(Launch(options=NO_FLAGS, profile=launch.profiles.profile)).tour.island == selected
    )


@pytest.mark.parametrize("bot", [None, "idle"])
def test_starting_a_night_records_its_mode_unless_a_bot_plays(bot):
    launch = Launch(bot, profile=ON_TOUR)
    next_night(launch) if bot else cast(launch)
    assert launch.profiles.profile.selection.mode == ("tour" if bot else "rush")


def open_link(launch, link):
    launch.press()
    launch.bedroom_screen.bedroom.options.follow(link)
    launch.press()
    return launch.screens.top


def test_the_sea_chart_is_baked_after_the_scroll_has_opened_and_before_she_asks_for_it():
    launch = Launch(options=NO_FLAGS)
    while launch.bedroom_screen.loading:
        assert "sea-chart" not in {key.kind for key in launch.sprites.baked}
        launch.press()
    baked = set(launch.sprites.baked)
    assert baked.issuperset(open_link(launch, BedroomLink.SEA_CHART).layout(VIEWPORT).sheets)


@pytest.mark.parametrize("choice", SeaChartChoice)
def test_the_sea_chart_starts_her_selection_or_tonights_party(choice):
    launch = Launch(options=ISLAND_FLAG, profile=ON_TOUR)
    assert isinstance(open_link(launch, BedroomLink.SEA_CHART), SeaChartScreen)
    close_top(launch, choice=choice)
    tour = next_night(launch).tour
    if choice is SeaChartChoice.SAIL:
        assert tour == tour_night("hazel-holm", HER_KIT, 1)
    else:
        assert tour == daily_night(tour.daily).tour


def test_a_double_click_on_the_charts_back_button_does_not_quit():
    launch = Launch(options=NO_FLAGS)
    back = open_link(launch, BedroomLink.SEA_CHART).layout(VIEWPORT).back
    click = Controls(gestures=(Gesture.CLICK,), pointer=(back.centre_x, back.bottom - 1))
    for _ in range(2):
        launch.screens.update(0.1, click, VIEWPORT)
    assert launch.screens.top is launch.bedroom_screen
    assert not launch.screens.finished
    launch.wait(10)
    launch.screens.update(0.1, click, VIEWPORT)
    assert launch.screens.finished


def test_a_look_at_the_chart_or_the_prizes_leaves_a_free_night_chosen():
    launch = Launch(profile=ON_TOUR)
    open_link(launch, BedroomLink.SEA_CHART)
    launch.press("back")
    screen = open_link(launch, BedroomLink.PRIZES)
    assert isinstance(screen, GuestBookScreen)
    assert screen.book.chapter is GuestBookPage.PRIZES
    close_top(launch)
    assert offered(launch) == NightChoice(123, "rush")


@pytest.mark.parametrize(
    ("options", "plus_one"),
    [(ISLAND_FLAG, "newt"), (LaunchOptions(night=FENS), FENS.tour.kit.plus_one)],
)
def test_a_plus_one_from_the_guest_book_comes_along_unless_a_code_fixes_the_kit(options, plus_one):
    launch = Launch(options=options, profile=ON_TOUR)
    open_link(launch, BedroomLink.GUEST_BOOK)
    launch.profiles.update(lambda profile: selecting(plus_one="newt"))
    close_top(launch)
    assert (offered(launch).tour.island, offered(launch).tour.kit.plus_one) == (
        "the-fens",
        plus_one,
    )
