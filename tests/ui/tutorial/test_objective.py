"""Which line is the objective in staged scenes. Each is also held to its claim."""

import pytest
from support.advice_audit import AdviceAudit
from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.position_queries import nearest_standing
from coven_rush.rules.intent import Button
from coven_rush.rules.legends.moods import make_reveller
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.friends import friend_name
from coven_rush.ui.hud.news import announcements_for
from coven_rush.ui.hud.prompt_text import use_prompt
from coven_rush.ui.night_queries import AFTER_DAWN_S
from coven_rush.ui.tutorial.siege_hints import HOME_PREFIX

on_both_paces = pytest.mark.parametrize("pace", ["classic", "rush"])


def objective(scene, teaching=False):
    """The line that a HUD opened now would show, once it and the prompts have proved true."""
    scene.wait(0.7)
    audit = AdviceAudit(scene.game, teaching=teaching)
    audit.update([])
    assert audit.faults == []
    return audit.tutorial.hint


def name_and_target(hint):
    return hint.name, hint.target


def besiege(scene, system, *species, level=Level.ADULT):
    at = system.x - scene.stone.x + 9, system.y - scene.stone.y
    besiegers = [scene.add(each, level, State.ENRAGED, at) for each in species]
    for besieger in besiegers:
        besieger.siege = nearest_standing(scene.game, besieger.x, besieger.y)
    return besiegers


def spared_scene(pace):
    return RulesScene("knockout.spared=true", pace=pace)


@on_both_paces
def test_home_under_attack_comes_before_the_fight_that_she_is_in(pace):
    scene = spared_scene(pace)
    besiege(scene, scene.land_wave(), "boar", "boar")
    scene.add("bear", Level.ADULT, State.LEASHED, at=(0, 8))
    assert objective(scene).name == "defend"
    besiege(scene, scene.game.speakers[0], "boar")
    scene.wait(1)
    hint = objective(scene)
    assert hint.name.startswith(HOME_PREFIX)
    assert hint.text == "Save *Home*! Take your friends to defend it"
    assert (hint.target in scene.game.speakers, hint.icon) == (True, "speaker")


def test_home_is_saved_from_an_angry_legend_by_calming_it():
    scene = RulesScene()
    scene_setup.finish_boot(scene.game)
    legend = scene.add_legend(kin=False)
    scene.look_away()
    scene.add(scene.area.species, state=State.LEASHED, at=(-900, 0))
    scene_setup.make_angry(scene.game, legend)
    scene.until(lambda: legend.creature.target in scene.game.speakers, within=10)
    assert objective(scene).name == "home-return-kin"


def test_a_fight_that_she_is_in_comes_before_a_legends_errand():
    scene = spared_scene("rush")
    scene_setup.make_restless(scene.game, scene.add_legend(kin=False))
    scene.add(scene.area.species, Level.BABY, at=(-400, 0))
    assert objective(scene).name == "fetch-kin"
    scene.add("snail", state=State.ENRAGED)
    assert objective(scene).name == "build-hype"
    scene.witch.hype = 1.0
    assert objective(scene).name == "drop"
    scene.tap(Button.DROP)
    assert objective(scene).name == "win-back"


def test_on_classic_she_is_told_to_fly_off_post_a_guard_and_then_let_it_fight():
    scene = spared_scene("classic")
    besiege(scene, scene.land_wave(), "boar", level=Level.YOUNG)
    wolf = scene.add("wolf", at=(-300, 0))
    assert name_and_target(objective(scene)) == ("fly-off", wolf)
    scene.add("bear", Level.ADULT, State.LEASHED, at=(0, 8))
    assert objective(scene).name == "defend"
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x, scene.stone.y - 9)
    assert objective(scene).name == "let-friends-fight"


def test_she_is_warned_of_her_last_hit_and_has_a_line_while_knocked_out():
    scene = RulesScene(pace="rush")
    scene.add("snail", state=State.ENRAGED, at=(25, 0))
    scene.witch.hits_left, scene.witch.calm_since = 1, scene.game.steps
    assert objective(scene).name == "last-hit"
    hit_witch(scene.game, scene.witch)
    assert objective(scene).name == "knocked-out"


@on_both_paces
def test_a_guard_who_is_far_off_is_not_said_to_be_defending(pace):
    scene = RulesScene(pace=pace)
    system = scene.land_wave()
    besiege(scene, system, "boar", "boar", "boar")
    scene.add("wolf", state=State.LEASHED, at=(-183, 0))
    scene_setup.place_sigil(scene.game, scene.witch, system.x, system.y - 9)
    scene.put_witch(-183, 0, aloft=True)
    bear = scene.add("bear", at=(-400, 0))
    assert name_and_target(objective(scene)) == ("fetch-guard", bear)


def test_a_siege_that_its_guards_will_win_does_not_call_her():
    scene = RulesScene(pace="rush")
    system = scene.land_wave()
    besiege(scene, system, "boar", level=Level.YOUNG)
    scene.add("bear", Level.ADULT, State.LEASHED, at=(0, -30))
    scene_setup.place_sigil(scene.game, scene.witch, system.x, system.y - 9)
    scene.look_away()
    assert objective(scene).name == "wait"


def dreaming_of_a_young_wolf(scene):
    legend = scene.add_legend()
    legend.dream = Dream("wolf", Level.YOUNG)
    scene.put_witch(*scene.from_bed(legend, 10))
    return legend


def test_of_two_wolves_she_is_told_by_name_which_to_cycle_to(scene):
    at = scene.from_bed(dreaming_of_a_young_wolf(scene), 12)
    young, _ = (scene.add("wolf", level, State.LEASHED, at) for level in (Level.YOUNG, Level.ADULT))
    assert f"[cycle] until *{friend_name(scene.game, young)}*" in objective(scene).text
    scene.tap(Button.CYCLE)
    assert objective(scene).name == "grant-dream"


def test_she_is_not_told_to_press_use_where_it_would_take_something_else(scene):
    at = scene.from_bed(dreaming_of_a_young_wolf(scene), 12)
    scene.add("hare", state=State.LEASHED, at=at)
    scene_setup.place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y)
    scene.add("wolf", state=State.LEASHED, at=at)
    assert objective(scene).name == "make-room"


def test_a_legends_caption_hides_an_errand_but_not_a_siege():
    scene = RulesScene(pace="rush")
    system = scene.land_wave()
    dreaming_of_a_young_wolf(scene)
    assert objective(scene).name == "dream"
    besiege(scene, system, "boar")
    assert name_and_target(objective(scene)) == ("leave-circle", system)


def test_a_relic_is_not_given_without_a_warning_while_it_would_end_a_dream(scene):
    legend = dreaming_of_a_young_wolf(scene)
    scene_setup.take_relic(scene.game, scene.witch, scene.game.relics[0])
    assert objective(scene).name == "dream"
    assert "ends its dream" in use_prompt(scene.game, scene.witch).warning
    legend.quest_done_at = scene.game.steps
    assert objective(scene).name == "dream-granted"
    assert use_prompt(scene.game, scene.witch)[:2] == ("[use] give the relic", "")


def test_a_happy_legend_is_not_said_to_fight_its_own_species(scene):
    legend, scene.game.events = scene.add_legend("badger"), []
    scene_setup.make_happy(scene.game, legend)
    (news,) = announcements_for(scene.game.events[-1], scene.game)
    assert news.detail.endswith("will fight the enraged, if they are of another species")


def test_no_more_kin_is_asked_for_once_one_has_been_put_down(scene):
    legend = scene.add_legend(kin=False)
    scene_setup.make_restless(scene.game, legend)
    scene.add(scene.area.species, Level.BABY, at=(-400, 0))
    scene.put_witch(*scene.from_bed(legend, 10))
    assert objective(scene).name == "nightmare"
    scene.add(scene.area.species, state=State.LEASHED, at=(-300, 0))
    assert objective(scene).name == "return-kin"
    scene.tap(Button.USE)
    assert objective(scene).name == "hurry"


def test_she_is_not_told_to_hurry_when_that_would_do_nothing():
    assert objective(RulesScene(witches=2)).name == "hurry-together"
    scene = RulesScene()
    for _ in scene.game.island.route:
        scene.land_wave()
    break_dawn(scene.game)
    scene.wait(AFTER_DAWN_S)
    assert objective(scene).name == "roam"


def test_she_is_told_to_leave_a_legends_last_native_behind(scene):
    scene.add_legend(kin=False)
    scene.add(scene.area.species, state=State.LEASHED, at=(3, 0))
    assert objective(scene).name == "leave-kin"


def test_a_headliners_bed_is_called_empty_once_it_has_been_won():
    scene = RulesScene(pace="rush")
    species = next(iter(scene.game.acts))
    legend = scene.add_legend(species)
    scene.look_away()
    headliner = scene_setup.wake_headliner(scene.game, species, scene.land_wave())
    legend.creature.put_at(scene.stone.x, scene.stone.y)
    scene.put_witch(*scene.from_bed(legend, 5))
    assert name_and_target(objective(scene)) == ("face-headliner", legend.creature)
    headliner.stage = HeadlinerStage.WON
    make_reveller(scene.game, legend)
    assert objective(scene).name == "empty-bed"


def test_a_player_is_told_of_the_results_after_dawn(scene):
    scene.land_wave()
    scene.wait(2)
    break_dawn(scene.game)
    assert objective(scene, teaching=True).name == "night-won"
    scene.wait(AFTER_DAWN_S)
    assert objective(scene, teaching=True).name == "after-dawn"


def test_home_is_named_even_with_no_guard_to_be_had(scene):
    scene.land_wave()
    speaker = scene.game.speakers[0]
    beside_it = (speaker.x - scene.stone.x + 5, speaker.y - scene.stone.y)
    scene.add("boar", Level.ADULT, State.ENRAGED, at=beside_it).siege = speaker
    scene.until(lambda: scene.emitted("soundsystem_hit"), within=10)
    assert objective(scene).name == "home-look-to-home"
