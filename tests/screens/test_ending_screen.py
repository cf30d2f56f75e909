"""The way to the Tour's ending, who comes to it, and how it loads, plays and closes."""

from datetime import date
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from support.launched_screens import VIEWPORT, Launch
from support.profiles import tally

from coven_rush.audio.medley_clock import MedleyClock
from coven_rush.content.packs import use_packs
from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.ending import ending_guests, has_earned_ending
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import Kit, NightChoice, tour_night
from coven_rush.content.tour.profile import IslandProgress, Profile
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import break_dawn
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.ending_screen import EndingScreen
from coven_rush.screens.launch_options import LaunchOptions
from coven_rush.screens.night_succession import NightSuccession
from coven_rush.screens.results_screen import night_buttons
from coven_rush.screens.screen import Leave
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.tally_keeper import TallyKeeper, new_tally
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.offscreen import offscreen_services
from coven_rush.tools.staged_scenes.ending import finished_profile, play_until
from coven_rush.ui.bedroom.main_menu import BedroomLink
from coven_rush.ui.ending_captions import _draw_card, closing_words, friends_line
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.results.buttons import ResultsChoice
from coven_rush.view.ending.camera import EndingCamera
from coven_rush.view.ending.staging import EndingParty

EXAMPLE_PACK = Path(__file__).parents[2] / "examples" / "cider-orchard"
ISLANDS = list(tour_islands())
LAST = ISLANDS[-1]


def stage_dawn(game):
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    break_dawn(game)


def test_each_win_opens_the_next_island_and_the_last_leads_to_the_ending():
    profiles, first_choices = ProfileStore(), []
    for index, island in enumerate(ISLANDS):
        before = profiles.profile
        assert [name for name in ISLANDS if before.is_open(name)] == ISLANDS[: index + 1]
        assert not has_earned_ending(before)
        game = NightSpec.of(NightChoice(1, tour_night(island, before.kit()))).new_game()
        keeper = TallyKeeper(game, new_tally(), profiles)
        stage_dawn(game)
        keeper.update(game.events)
        keeper.credit()
        first_choices.append(night_buttons(game, profiles.profile, spectating=False)[0].choice)
    assert first_choices == [*[ResultsChoice.NEXT_ISLAND] * len(ISLANDS[1:]), ResultsChoice.ENDING]
    assert len(ending_guests(profiles.profile)) >= len(ISLANDS)
    # Neither a win that earned nothing nor a bot's leads there.
    for profile, spectating in ((before, False), (profiles.profile, True)):
        assert night_buttons(game, profile, spectating=spectating)[0].choice is ResultsChoice.AGAIN


def test_tonights_party_on_the_last_island_does_not_earn_it():
    daily = replace(tour_night(LAST, Kit()), daily=date(2027, 1, 2))
    assert not has_earned_ending(with_night(Profile(), tally(stars=3), daily))


def test_it_follows_the_winning_night_however_she_leaves_and_then_waits_in_the_menu():
    almost = replace(finished_profile(), islands=dict.fromkeys(ISLANDS[:-1], IslandProgress(1)))
    launch = Launch(options=LaunchOptions(), profile=almost)
    bedroom, night = launch.bedroom_screen, tour_night(LAST, Kit())
    assert BedroomLink.LAST_DAWN.value not in labels_of(bedroom)
    played = Mock(game=Mock(tour=night), left_by=ResultsChoice.BEDROOM)
    succession = NightSuccession(bedroom.chooser, played)
    launch.profiles.update(lambda profile: with_night(profile, tally(stars=1), night))
    had_she_quit = launch.profiles.profile

    bedroom._prepare_another_night(succession)
    assert not bedroom.draw(VIEWPORT).scenes
    launch.press()
    assert isinstance(launch.screens.top, EndingScreen)
    launch.press("back")
    assert launch.screens.top is bedroom
    assert BedroomLink.LAST_DAWN.value in labels_of(bedroom)
    assert not NightSuccession(bedroom.chooser, played).leads_to_ending

    assert first_screens(launch.profiles.profile) == [BedroomScreen, BedroomScreen]
    assert first_screens(had_she_quit) == [EndingScreen, BedroomScreen]


def labels_of(bedroom_screen):
    return [row.label for row in bedroom_screen.bedroom.options.menu.rows]


def first_screens(profile):
    """Of two launches in turn."""
    screens = []
    for _ in range(2):
        launch = Launch(options=LaunchOptions(), profile=profile)
        launch.press()
        screens.append(type(launch.screens.top))
        profile = launch.profiles.profile
    return screens


def test_each_species_comes_at_its_highest_ordinary_level_and_each_headliner_as_a_giant():
    book = {
        "hare": ("baby", "young", "legend"),
        "hedgehog": ("legend",),
        "badger": ("legend",),
        "from-a-removed-pack": ("adult",),
    }
    profile = Profile(book, {"hazel-holm": IslandProgress(1), "the-fens": IslandProgress(0)})
    assert sorted((each.species.name, each.level) for each in ending_guests(profile)) == [
        ("badger", "adult"),
        ("hare", "young"),
        ("hedgehog", "legend"),
    ]


@pytest.mark.parametrize("count", [0, 1, 12, 48])
def test_friends_have_room_on_the_floor_and_giants_stand_off_it(count):
    profile = finished_profile()
    profile = replace(profile, guest_book=dict(list(profile.guest_book.items())[:count]))
    party = EndingParty(ending_guests(profile))
    spots = [(creature.x, creature.y) for creature, _ in party.dancers]
    on_floor = [dist(spot, (0, 0)) < party.game.island.floor_radius for spot in spots]
    assert on_floor == [True] * count + [False] * len(ISLANDS)
    assert min(dist(*pair) for pair in combinations(spots, 2)) > 5


def test_a_packs_species_dances_and_is_named_in_the_finale():
    use_packs([EXAMPLE_PACK])
    try:
        guests = ending_guests(Profile({"raccoon": ("baby",), "hare": ("baby",)}))
        [dancer] = EndingParty(guests).dancers_of(None)
    finally:
        use_packs([])
    assert dancer.guest.species.name == "raccoon"
    assert friends_line(guests, None) == "<raccoon>Raccoon"


class Ending:
    """Its sheets arrive a frame after they are asked for, and hold nothing."""

    def __init__(self):
        self.sprites, profile = SpriteRegistry(), finished_profile()
        self.screen = EndingScreen(offscreen_services(self.sprites, Preferences(), profile))
        while self.screen.loading:
            self.frame()
            self.sprites.baked.update(self.screen.wanted_sheets())

    def frame(self, *gestures):
        return self.screen.update(0.1, Controls(gestures=gestures), VIEWPORT)

    def leaves_within(self, frames):
        return any(self.frame() is Leave.BACK for _ in range(frames))


def test_it_plays_through_with_nothing_left_to_load_and_frees_its_dancers_as_it_closes():
    ending = Ending()
    screen, sprites = ending.screen, ending.sprites
    for island in [*ISLANDS, None]:
        play_until(screen, island, 0.7 if island else 0.3)
        draw_list = screen.draw(VIEWPORT)
        assert sprites.unbaked_sheets(draw_list.sprite_ids()) == []
        friends = [
            each for each in screen.view.party.dancers_of(island) if each.guest.level != "legend"
        ]
        assert len(draw_list.scenes[0].ground_rings) == len(friends)
        assert not screen.shows_closing_words
    play_until(screen, None, 0.6)
    assert screen.shows_closing_words
    ending.frame(Gesture.CONFIRM)
    assert ending.leaves_within(20)
    assert sprites.baked.isdisjoint(screen.view.dancer_sheets())


def test_the_crowd_dances_at_half_time_which_keeps_it_under_the_flash_limit():
    ending = Ending()
    creatures = ending.screen.view._creatures = Mock()
    ending.leaves_within(10)
    ending.screen.draw(VIEWPORT)
    beats = {call.args[1].beat for call in creatures.draw.call_args_list}
    assert beats == {ending.screen.place.beat / 2} != {0}


def test_the_camera_cuts_or_drifts_and_never_pans_which_would_break_the_flash_limit():
    camera, clock = EndingCamera(EndingParty(ending_guests(finished_profile()))), MedleyClock()
    spots = []
    while (place := clock.update(0.1, None)).laps == 0:
        camera.update(place.island, place.progress, place.beat, 0.1)
        projection = camera.projection(VIEWPORT, VIEWPORT)
        spots.append((projection.x, projection.y))
    cuts = [dist(*pair) for pair in pairwise(spots) if dist(*pair) > 0.03]
    assert len(ISLANDS) < len(cuts) <= 2 * (len(ISLANDS) + 1)


@pytest.mark.parametrize("window", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1440)])
def test_the_last_shot_has_every_giant_in_it_and_every_friend_above_the_card(window):
    profile, viewport = finished_profile(), Viewport.fit(*window)
    guests, hud = ending_guests(profile), viewport.for_hud(large_text=False)
    party = EndingParty(guests)
    camera = EndingCamera(party)
    camera.update(None, 0.9, 100.0, 0.1)
    projection = camera.projection(viewport, hud).for_hud(hud)
    width, height = hud.canvas_size
    card_top = _draw_card(Mock(), hud.canvas_size, 0, closing_words(profile, guests))
    for creature, guest in party.dancers:
        right, up = projection.to_canvas(creature.x, creature.y)
        assert abs(right) < width / 2
        assert 0 < height / 2 - up < (height if guest.level == "legend" else card_top)


def test_a_double_click_skips_to_the_closing_words_and_does_not_leave():
    ending = Ending()
    assert not ending.leaves_within(15)
    ending.frame(Gesture.CLICK)
    ending.frame(Gesture.CLICK)
    assert ending.screen.shows_closing_words
    assert not ending.leaves_within(20)
    ending.frame(Gesture.CLICK)
    assert ending.leaves_within(20)
