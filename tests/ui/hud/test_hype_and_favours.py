"""What the HUD shows of her hype, the party's level and her favours."""

from unittest.mock import create_autospec

import pytest
from support.hud_reader import HudReader
from support.rules_scene import RulesScene, tuned

from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.offers import take_favour
from coven_rush.rules.intent import Button
from coven_rush.ui.favours.card_face import card_face
from coven_rush.ui.hud.moved_key_card import SHOWN_S
from coven_rush.ui.menus.pause import ControlsList
from coven_rush.ui.painter import Painter
from coven_rush.ui.widgets.menu_row import Rect


@pytest.fixture
def scene():
    return RulesScene("favours.buzz_per_s=0", pace="rush")


def test_the_key_that_drops_is_shown_only_when_it_would_work(scene):
    reader = HudReader(scene)
    scene.witch.hype = 0.9
    reader.run(0.1)
    assert "Drop" not in reader.text()
    scene.witch.hype = 1.0
    assert "DropR" in reader.text()
    scene.put_witch(0, 0, aloft=True)
    assert "Drop" not in reader.text()


@pytest.mark.parametrize(("aloft", "why"), [(False, "Morehype"), (True, "Landfirst")])
def test_a_refused_drop_says_why_for_a_moment(scene, aloft, why):
    scene.put_witch(0, 0, aloft=aloft)
    scene.witch.hype = 1.0 if aloft else 0.5
    reader = HudReader(scene)
    scene.step(hold=Button.DROP)
    reader.run(0.1)
    assert why in reader.text()
    reader.run(2)
    assert why not in reader.text()


def test_another_witchs_refusal_and_favour_are_not_hers():
    scene = RulesScene(pace="rush", witches=2)
    reader, other = HudReader(scene), scene.game.witches[1]
    scene.game.emit(EventKind.DROP_REFUSED, other)
    take_favour(scene.game, other, "big-bass")
    reader.run(0.5)
    assert "Morehype" not in reader.text()
    assert "BigBass" not in reader.text()


def test_a_favour_is_named_as_it_is_taken_and_then_stays_as_an_icon(scene):
    reader = HudReader(scene)
    for _ in range(2):
        take_favour(scene.game, scene.witch, "big-bass")
    reader.run(0.5)
    assert "BigBass,rank2" in reader.text()
    reader.run(4)
    assert "BigBass" not in reader.text()
    assert len(reader.positions("favour-big-bass")) == 1


@pytest.mark.parametrize("pace", ["classic", "rush"])
def test_classic_shows_neither_the_level_nor_the_drops_key(pace):
    painter = create_autospec(Painter, instance=True)
    ControlsList(tuned(pace)).draw(painter, Rect(0, 0, 200, 200), DEFAULT_CONTROL_NAMES)
    lists_drop = "Drop the bass" in [call.args[0] for call in painter.text.call_args_list]
    shows_level = bool(HudReader(RulesScene(pace=pace)).positions("level-up"))
    assert lists_drop == shows_level == (pace == "rush")


@pytest.mark.parametrize("use", ["e", "r"])
def test_she_is_told_once_where_the_drop_is_if_she_uses_its_key(scene, use):
    reader = HudReader(scene, teaching=True)
    reader.preferences.set("keys.use", (use,))
    controls = Controls(names={**DEFAULT_CONTROL_NAMES, "drop": "T"})
    reader.run(0.5, controls)
    assert "Thedropison" not in reader.text()
    scene.witch.hype = 1.0
    reader.run(0.5, controls)
    assert ("ThedropisonT" in reader.text()) == ("Keysandmouse" in reader.text()) == (use == "r")
    reader.run(SHOWN_S + 1, controls)
    assert "Thedropison" not in reader.text()


@pytest.mark.parametrize(
    ("favour", "copy_share", "note"),
    [
        ("moth", 0.5, "Each extra letter\ncounts for 50%"),
        ("moth", 1, "A legend's buff"),
        ("fox", 0.5, "A legend's buff"),
    ],
)
def test_a_card_says_when_its_letters_count_for_less(favour, copy_share, note):
    scene = RulesScene(f"buffs.copy_share={copy_share}", pace="rush")
    assert card_face(scene.game, scene.witch, favour).note == note


def test_a_card_tells_its_rank_and_the_duet_that_it_opens(scene):
    game, witch = scene.game, scene.witch
    duet = next(name for name, favour in game.favours.items() if favour.parents)
    first, second = game.favours[duet].parents
    assert "duet" not in card_face(game, witch, second).note
    take_favour(game, witch, first)
    assert [card_face(game, witch, name).tag for name in (first, second, duet)] == [
        "Rank 2",
        "New",
        "Duet",
    ]
    assert game.favours[first].name in card_face(game, witch, second).note
    assert all(
        game.favours[name].name in card_face(game, witch, duet).note for name in (first, second)
    )
