"""Plays from launch to the first wave with a pad alone. `app/test_application.py` runs it."""

from math import hypot

from support.offscreen_game import FRAME_S, offscreen_game
from support.virtual_pad import VirtualPad

from coven_rush.content.ui.player_settings import Settings
from coven_rush.rules.state.breed import Level
from coven_rush.rules.witch.letters import invitable
from coven_rush.screens.guest_book_screen import GuestBookScreen
from coven_rush.screens.sea_chart_screen import SeaChartScreen
from coven_rush.ui.bedroom.daily_page import DAILY_TITLE

SLOWING_M = 25.0
THROWING_M = 10.0
TIMEOUT_S = 60.0


class PadPlayer:
    def __init__(self, offscreen):
        self.offscreen, self.pad = offscreen, VirtualPad()

    @property
    def witch(self):
        return self.offscreen.game.witches[0]

    def tap(self, names):
        for name in names.split():
            for down in (True, False):
                self.pad.set(name, down=down)
                self.offscreen.wait(FRAME_S)

    def point(self, stick, at, slowing_m=1.0):
        east, north = at.x - self.witch.x, at.y - self.witch.y
        full_tilt_m = max(hypot(east, north), slowing_m)
        self.pad.push(stick, east / full_tilt_m, north / full_tilt_m)

    def fly_to(self, goal, near_m):
        for _ in range(round(TIMEOUT_S / FRAME_S)):
            if self.witch.distance_to(goal.x, goal.y) < near_m:
                self.pad.push("move", 0, 0)
                return
            self.point("move", goal, 1.0 if self.witch.on_ground else SLOWING_M)
            self.offscreen.wait(FRAME_S)
        raise AssertionError("She never arrived.")

    def take_any_favour(self):
        """She lets go of *hurry* to choose, and then holds it again."""
        if self.witch.offer:
            self.pad.set("north", down=False)
            self.offscreen.wait(1.0)
            self.tap("dpad-right south")
            self.offscreen.wait(0.2)
            self.pad.set("north", down=True)

    def hop_to(self, goal):
        self.tap("south")
        self.offscreen.wait_for_event("rise")
        self.fly_to(goal, SLOWING_M)
        self.offscreen.wait(1.0)
        self.tap("south")
        self.offscreen.wait_for_event("land")
        self.offscreen.wait(1.0)


def look_round_the_tour(player):
    offscreen, bedroom_screen = player.offscreen, player.offscreen.screens.top
    offscreen.wait_for_the_scroll()
    player.tap("dpad-down dpad-right")
    assert bedroom_screen.chooser.choice.tour.is_first_night
    for row in (SeaChartScreen, DAILY_TITLE, GuestBookScreen, GuestBookScreen, "Night code"):
        player.tap("dpad-down south dpad-down dpad-right")
        if isinstance(row, str):
            assert bedroom_screen.bedroom.options.pages.top.title == row
        else:
            assert isinstance(offscreen.screens.top, row)
        player.tap("east")
        assert offscreen.screens.top is bedroom_screen
    player.tap("dpad-up " * 5 + "dpad-left east")
    assert bedroom_screen.chooser.mode == "classic"


def dress_and_cast(player):
    offscreen = player.offscreen
    player.tap("dpad-left south dpad-down dpad-right")
    assert offscreen.settings.look != Settings().look
    # Back to her usual look, which is baked already.
    player.tap("dpad-left east east")
    player.tap("dpad-down dpad-left east")
    assert offscreen.settings.pace == "rush"
    player.tap("south")
    offscreen.wait_for_event("cast", within_s=10 * TIMEOUT_S)
    offscreen.wait(2.0)


def swap_pads_in_flight(player):
    offscreen, witch = player.offscreen, player.witch
    player.pad.push("move", 0, -1)
    offscreen.wait_for_event("step_off")
    player.pad.set("right-trigger", down=True)
    offscreen.wait_for_event("letter_thrown")
    player.pad.pull_out()
    offscreen.wait(0.2)
    steps = offscreen.game.steps
    offscreen.wait(1.0)
    assert offscreen.game.steps == steps

    # With the first of two pulled out, the second takes its index.
    spare, player.pad = VirtualPad(), VirtualPad()
    offscreen.wait(0.2)
    player.tap("start")
    spare.pull_out()
    offscreen.wait(2.0)
    place, steps = (witch.x, witch.y), offscreen.game.steps
    offscreen.events.clear()
    offscreen.wait(1.0)
    assert offscreen.game.steps > steps
    assert witch.distance_to(*place) < 0.1
    assert "letter_thrown" not in [event.kind.value for event in offscreen.events]
    player.tap("left-trigger")
    offscreen.wait_for_event("blink")


def bind_use_to_a_shoulder(player):
    offscreen = player.offscreen
    player.tap("start")
    steps = offscreen.game.steps
    player.tap("dpad-down south" + " dpad-down" * 4 + " south" + " dpad-down" * 6)
    player.tap("south left-shoulder east east")
    assert offscreen.settings.pad.use == ("left-shoulder",)
    assert offscreen.game.steps == steps
    player.tap("start")


def invite_and_leash_a_baby(player):
    offscreen = player.offscreen
    babies = [
        each for each in offscreen.game.creatures if each.level is Level.BABY and invitable(each)
    ]
    baby = min(babies, key=player.witch.gap_to)
    player.hop_to(baby)
    player.fly_to(baby, THROWING_M)
    player.pad.set("right-trigger", down=True)
    invited = offscreen.wait_for_event(
        "invited", TIMEOUT_S, meanwhile=lambda: player.point("aim", baby)
    )
    player.pad.set("right-trigger", down=False)
    player.fly_to(offscreen.game.creatures[invited.subject], near_m=2.0)
    player.tap("left-shoulder")
    offscreen.wait_for_event("leashed")


def meet_the_wave(player):
    offscreen, island = player.offscreen, player.offscreen.game.island
    player.hop_to(island.areas[island.route[0]].stone)
    player.tap("left-shoulder")
    offscreen.wait_for_event("sigil_placed")
    player.pad.set("north", down=True)
    wave = offscreen.wait_for_event("wave", TIMEOUT_S, meanwhile=player.take_any_favour)
    assert wave.area == island.route[0]
    assert player.witch.favours
    player.pad.set("north", down=False)
    player.tap("start dpad-up south")
    assert offscreen.screens.finished


if __name__ == "__main__":
    with offscreen_game("knockout.spared=true") as offscreen:
        pad_player = PadPlayer(offscreen)
        for part in (
            look_round_the_tour,
            dress_and_cast,
            swap_pads_in_flight,
            bind_use_to_a_shoulder,
            invite_and_leash_a_baby,
            meet_the_wave,
        ):
            part(pad_player)
        pad_player.pad.pull_out()
