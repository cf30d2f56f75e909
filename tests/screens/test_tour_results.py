"""What the results show of a night's prizes, where their buttons lead, and the night code."""

import math
from datetime import date

import pytest
from support.hud_reader import SHEETS

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TOP_ENCORE, Kit, NightChoice, tour_night
from coven_rush.content.tour.night_codes import read_night_code
from coven_rush.content.tuning.tuning import TuningLayer
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Clipboard, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import break_dawn
from coven_rush.screens.screen import Leave
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.tally_keeper import OWN_TUNING, TallyKeeper, new_tally
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.ui.painter import Painter
from coven_rush.ui.prizes import prize_face
from coven_rush.ui.results.buttons import ResultsChoice
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.score import score_lines, total_score
from coven_rush.ui.results.timing import PRIZE_SHOWN_S, SHOW_S

VIEWPORT = Viewport.fit(1280, 720)
FRAME_S = 0.1
FIRST, SECOND, *_, LAST = tour_islands()


def night_on(island=FIRST, encore=0):
    return NightChoice(123, tour_night(island, Kit(), encore))


class OpenResults:
    """The results of a new player's night of one wave, credited as the game does it."""

    def __init__(self, choice, ending=break_dawn, layers=()):
        self.game, profiles = NightSpec.of(choice, layers).new_game(), ProfileStore()
        keeper = TallyKeeper(self.game, new_tally(), profiles)
        scene_setup.finish_boot(self.game)
        scene_setup.land_wave(self.game)
        ending(self.game)
        keeper.update(self.game.events)
        credit, self.sprites, self.copied = keeper.credit(), SpriteRegistry(), []
        self.night = offscreen_night(self.game, self.sprites, profile=profiles.profile)
        self.night.credit = lambda: credit
        self.night.open_results(asked=False)
        self.page, self.cues = self.night.results.page, []

    def frame(self, *gestures, **controls):
        clipboard = Clipboard(str, lambda text: not self.copied.append(text))
        controls = Controls(gestures=gestures, clipboard=clipboard, **controls)
        transition = self.night.update(FRAME_S, controls, VIEWPORT)
        self.cues += self.page.cues
        return transition

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            self.frame()
        return self

    def shows(self, *texts):
        painter, font = Painter(self.sprites), sheet_keys.FONT
        glyphs = {self.sprites.sprite_id(font, frame): frame.pose for frame in SHEETS[font]}
        self.page.draw(painter, VIEWPORT.canvas_size, flashes=True)
        drawn = "".join(glyphs.get(id, "") for id in painter.flush()["sprite"].tolist())
        return all(text.replace(" ", "") in drawn for text in texts)

    @property
    def labels(self):
        return [button.label for button in self.page.buttons.buttons]


def test_with_no_press_every_prize_is_unwrapped_after_the_stars_and_takes_the_stage():
    results = OpenResults(night_on()).wait(1)
    faces = [prize_face(prize) for prizes in tour_islands()[FIRST].prizes for prize in prizes]
    assert not any(results.shows(face.says) for face in faces)
    results.wait(SHOW_S - 1)
    assert results.shows("Hazel Holm", "New best!", "Bluebell Ey is open", "Encore 1 is open")
    count, seen = len(results.page.winnings.prizes), set()
    for _ in range(count):
        seen |= {face for face in faces if results.shows(face.title, face.says, face.use)}
        results.wait(PRIZE_SHOWN_S)
    assert seen == set(faces)
    stars = ["first-star", "second-star", "third-star"]
    assert results.cues == [*stars, "prize", *["another-prize"] * (count - 1)]


def test_the_second_island_is_one_press_away():
    results = OpenResults(night_on()).wait(SHOW_S + 0.2)
    assert results.labels[0] == f"Next island: {tour_islands()[SECOND].title}"
    assert results.frame(Gesture.CONFIRM) is Leave.BACK
    assert results.night.left_by is ResultsChoice.NEXT_ISLAND


@pytest.mark.parametrize(
    ("choice", "labels"),
    [
        (night_on(LAST), ["The last dawn", "Again", "New layout"]),
        (night_on(FIRST, 2), ["Next: encore 3", "Again", "New layout"]),
        (night_on(FIRST, TOP_ENCORE), ["Again", "New layout"]),
        (daily_night(date(2027, 1, 2)), ["Again"]),
    ],
    ids=["last island", "encore", "top encore", "daily"],
)
def test_a_win_offers_what_follows_it(choice, labels):
    assert OpenResults(choice).labels == [*labels, "Play on", "Bedroom"]


def test_a_lost_night_shows_what_it_moved_on_and_offers_again():
    results = OpenResults(night_on(), scene_setup.end_party).wait(SHOW_S)
    assert results.shows("+1 toward Pocket watch", "Acorn cup", "Win Hazel Holm")
    assert (results.labels[0], results.cues) == ("Again", [])


def test_a_night_of_changed_tuning_says_that_it_earns_nothing_and_has_no_code():
    layers = [TuningLayer("a test", {"hits": {"count": 5}})]
    results = OpenResults(night_on(), layers=layers).wait(SHOW_S + 0.2)
    results.frame(Gesture.COPY)
    assert results.shows(OWN_TUNING, "Soundsystems")
    assert (results.labels[0], results.copied, results.shows("code")) == ("Again", [], False)


@pytest.mark.parametrize(
    ("knob", "value", "has_code"), [("hits.count", 5, False), ("knockout.spared", True, True)]
)
def test_a_knob_that_is_changed_in_play_takes_the_code_but_an_assist_does_not(
    knob, value, has_code
):
    def retune(game):
        game.tuning = with_value(game.tuning, knob, value)
        break_dawn(game)

    assert bool(OpenResults(night_on(), retune).page.summary.night.code) is has_code


def test_keys_alone_turn_the_leaf_and_copy_a_code_that_gives_the_same_night():
    choice = night_on(FIRST, 2)
    results = OpenResults(choice).wait(SHOW_S + 0.2)
    for gesture in (Gesture.UP, Gesture.CONFIRM, Gesture.RIGHT, Gesture.CONFIRM):
        assert results.frame(gesture) is None
    assert [read_night_code(code) for code in results.copied] == [choice]
    assert results.shows("Copied", "Hazel Holm, encore 2")
    assert results.wait(SHOW_S).shows("House rules", *results.copied)
    results.frame(pressed=Button.CYCLE)
    assert results.shows("Still to win")
    results.frame(Gesture.DOWN)
    assert results.frame(Gesture.CONFIRM) is Leave.BACK


def test_the_mouse_alone_turns_the_leaf_and_copies_the_code():
    results = OpenResults(night_on()).wait(SHOW_S + 0.2)
    row = results.page.layout(VIEWPORT.canvas_size).toolbar
    for rect in results.page.toolbar.buttons(row).values():
        results.frame(Gesture.CLICK, pointer=(rect.centre_x, rect.top + 1))
    assert results.copied == [results.page.summary.night.code]
    assert results.wait(SHOW_S).shows("Best friend")
    assert not results.shows("House rules")


@pytest.mark.parametrize("island", tour_islands())
def test_the_worst_win_of_an_encore_beats_the_best_of_the_rung_below(island):
    game = NightSpec.of(night_on(island, 1)).new_game()
    scene_setup.finish_boot(game)
    for _ in range(game.tuning.dawn.last_wave):
        scene_setup.land_wave(game)
    assert score_lines(NightEnd.of(game))[-1].points == 0
    break_dawn(game)
    end = NightEnd.of(game)
    headliners = len(game.tuning.headliners.waves)
    best = end._replace(house_rules=0, dreams=len(game.legends), headliners=headliners)
    standing = math.ceil(len(end.stones) * game.tuning.dawn.one_star_share)
    worst = end._replace(stars=1, speakers=1, stones=end.stones[:standing])
    assert total_score(worst) > total_score(best)
