"""What the HUD and the pause menu say of a night of the Tour, and the first night's waiting."""

from unittest.mock import Mock

import pytest
from support.hud_reader import HudReader
from support.rules_scene import RulesScene
from support.tour_nights import tour_game

from coven_rush.content.tour.night_choice import Kit, NightChoice, tour_night
from coven_rush.content.tour.night_codes import read_night_code
from coven_rush.content.tuning.tuning import TuningLayer
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Clipboard, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Button
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.offscreen import offscreen_night
from coven_rush.tools.staged_scenes.headliners import stage_headliner
from coven_rush.ui.hud.forecast_signs import HEIGHT_PX, WITCH_HEIGHT_PX
from coven_rush.ui.map.marker_kinds import MarkerKind
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.preferences import Preferences

FIRST_NIGHT = NightChoice(1, tour_night("hazel-holm", Kit()))
ENCORE = NightChoice(7, tour_night("bluebell-ey", Kit("hare", "lucky-clover"), encore=2))


def scene_of(choice):
    scene = RulesScene(at_decks=True)
    scene.game = NightSpec.of(choice).new_game()
    scene.witch = scene.game.witches[0]
    return scene


def test_the_goal_stays_until_she_moves():
    scene = scene_of(FIRST_NIGHT)
    scene_setup.cast_spell(scene.game)
    reader = HudReader(scene)
    reader.run(8)
    assert "Invitetheanimals" in reader.text()
    scene.cast_and_step_off()
    reader.run(1)
    assert "Invitetheanimals" not in reader.text()


def test_one_who_moves_at_once_can_still_read_the_twist_the_house_rules_and_the_charm():
    scene = scene_of(ENCORE)
    scene.cast_and_step_off()
    reader = HudReader(scene)
    reader.run(1)
    wanted = ["Bluebell Ey", "Encore 2", "5 of 7", "relics", "Picky guests", "Lucky clover"]
    assert [words for words in wanted if words.replace(" ", "") not in reader.text()] == []


def test_a_charms_favours_wait_until_she_has_read_the_card_and_moved():
    game = tour_game("bluebell-ey", kit=Kit(charm="acorn-cup"))
    scene_setup.cast_spell(game)
    night, viewport = offscreen_night(game, SpriteRegistry()), Viewport.fit(1280, 720)
    for _ in range(20):
        night.update(0.1, Controls(gestures=(Gesture.CLICK,), pointer=(320, 180)), viewport)
    assert game.witches[0].phase is Phase.AT_DECKS
    assert not night.player.offer.is_open
    night.update(0.1, Controls(move=(1, 0)), viewport)
    assert night.player.offer.is_open
    assert game.witches[0].favours == {}


def test_the_first_nights_map_tells_of_dreams_only_on_their_own_tab():
    scene = scene_of(FIRST_NIGHT)
    scene.cast_and_step_off()
    reader = HudReader(scene)
    reader.hud.dreams.seen.update(scene.game.legends)
    reader.run(0.5, Controls(gestures=(Gesture.MAP,)))
    kinds = {each.marker.kind for each in reader.hud.map.open_map.markers}
    assert kinds.isdisjoint({MarkerKind.DREAM, MarkerKind.SMALL_DREAM})
    assert "Bring" not in reader.text()
    reader.run(1 / 60, Controls(pressed=Button.CYCLE))
    assert "Bring" in reader.text()


@pytest.mark.parametrize(("knobs", "nights"), [({}, [ENCORE]), ({"hits": {"count": 9}}, [])])
def test_the_pause_menu_copies_a_code_only_if_it_gives_the_same_night(knobs, nights):
    game, written = NightSpec.of(ENCORE, [TuningLayer("a test", knobs)]).new_game(), []
    menus = NightMenus(game, Preferences(), spectating=False, send=Mock(), save_tuning=Mock())
    clipboard = Clipboard(read=str, write=written.append)
    for gesture in (Gesture.PAUSE, Gesture.DOWN, Gesture.CONFIRM, Gesture.CONFIRM):
        menus.handle_input(Controls(gestures=(gesture,), clipboard=clipboard), (640, 360))
    assert [read_night_code(code) for code in written] == nights


def test_the_clock_says_why_wave_one_waits_until_a_guard_is_posted():
    scene = RulesScene("first_night.waits_for_guard=true", pace="rush")
    game = scene.game
    scene_setup.finish_boot(game)
    game.countdown_gone = steps_in(game.tuning.waves.interval_s - 11)
    reader = HudReader(scene)
    reader.run(3)
    assert "waitsuntilyouleaveaguard" in reader.text()
    scene.add("hare", state=State.LEASHED)
    scene_setup.place_sigil(game, scene.witch, scene.stone.x + 5, scene.stone.y)
    reader.run(1.5)
    assert "firstwavein00:09" in reader.text()


def test_while_the_speakers_rise_the_clock_says_when_the_first_wave_comes():
    scene = scene_of(FIRST_NIGHT)
    scene.cast_and_step_off()
    text = HudReader(scene).text()
    assert not scene.game.booted
    assert ("firstwavein" in text, "speakers" in text) == (True, False)


def test_no_wave_is_promised_in_the_last_wave_or_while_the_dawn_breaks():
    scene = RulesScene("dawn.last_wave=1")
    game = scene.game
    scene.land_wave()
    game.countdown_gone = steps_in(game.tuning.waves.interval_s - 3)
    reader = HudReader(scene)
    reader.run(1)
    assert "dawn00:0" in reader.text()
    assert "wavein" not in reader.text()
    reader.run(3)
    assert "dawnishere" in reader.text()
    assert "next0" not in reader.text()


def test_a_stones_sign_rises_clear_of_her():
    scene = RulesScene()
    scene.add("wolf", at=(30, 0))
    scene_setup.put_witch(scene.game, scene.witch, scene.stone.x, scene.stone.y + 7)
    [(_, above_her_feet_px)] = HudReader(scene).positions("forecast-fall")
    assert above_her_feet_px > WITCH_HEIGHT_PX + HEIGHT_PX / 2


def test_her_plus_one_waits_beside_the_treehouse():
    scene = scene_of(ENCORE)
    scene_setup.cast_spell(scene.game)
    HudReader(scene).run(5)
    [friend] = scene.witch.stack
    assert abs(friend.x - scene.witch.x) > scene.game.tuning.home.treehouse_radius_m


def test_the_first_giants_advice_is_in_its_meter_and_the_clock_says_that_dawn_waits():
    scene = scene_of(FIRST_NIGHT)
    stage_headliner(scene.game, "hedgehog")
    scene.game.waves = scene.game.tuning.dawn.last_wave
    reader = HudReader(scene, teaching=True)
    reader.run(0.5)
    text, advice = reader.text(), reader.hud.tutorial.hint.text.split("[")[0].replace(" ", "")
    assert text.count(advice) == 1
    assert "Dodgeuntilittires" not in text
    assert "dawnwaitsforthegiant" in text
