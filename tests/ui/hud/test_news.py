"""That news, alarms and advice are true of the rules that the night is played by."""

import pytest
from support.rules_scene import RulesScene, island

from coven_rush.rules import scene_setup
from coven_rush.rules.night.endings import end_party
from coven_rush.rules.night.gatecrashers import admit_gatecrashers
from coven_rush.rules.night.recovery import recover
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.ui.hud.alarms import alarm_captions, alarm_pointers
from coven_rush.ui.hud.news import announcements_for
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.night_queries import place_name
from coven_rush.ui.stone_forecasts import forecast_notes
from coven_rush.ui.tutorial.advice import next_stone_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.siege_hints import headliner_hint


def news(scene):
    """The details of the announcements since the last call, by their names."""
    events, scene.game.events = scene.game.events, []
    told = [each for event in events for each in announcements_for(event, scene.game)]
    return {each.name: each.detail for each in told}


def advice(scene):
    return next_stone_hint(HintContext(scene.game, scene.witch, forecast_notes(scene.game)))


def after_five_waves(kind):
    settings = ("waves.gatecrashers_per_wave=1", f'waves.gatecrasher_kinds=["{kind}"]')
    scene = RulesScene(*settings, pace="rush")
    for _ in range(5):
        scene.game.events, scene.game.gatecrashes = [], []
        scene.land_wave()
    return scene


@pytest.mark.parametrize("kind", ["swarm", "heavies", "wall", "raid"])
def test_each_kind_of_gatecrashers_is_announced_once_at_its_own_stone(kind):
    scene = after_five_waves(kind)
    scene.game.events = []
    scene.game.steps = max(band.due_at for band in scene.game.gatecrashes)
    admit_gatecrashers(scene.game)
    ((name, detail),) = news(scene).items()
    assert name == f"gatecrashers_{kind}"
    assert place_name(scene.game, island().route[0 if kind == "raid" else 4]) in detail


def test_a_raid_is_told_of_pointed_to_and_advised_on_a_wave_ahead():
    scene, raided = after_five_waves("raid"), island().areas[island().route[1]]
    assert place_name(scene.game, raided.id) in news(scene)["raid_coming"]
    scene.game.gatecrashes = []
    (pointer,) = alarm_pointers(scene.game, scene.witch)
    assert pointer.place.area == raided.id
    for species in ("wolf", "boar"):
        scene.add(species, state=State.LEASHED)
    assert (advice(scene).name, advice(scene).target) == ("guard-against-raid", raided.stone)


def test_advice_counts_the_shooters_as_well_as_their_wall():
    scene = after_five_waves("wall")
    scene.add("wolf", state=State.LEASHED)
    stone = advice(scene).target
    scene_setup.put_witch(scene.game, scene.witch, stone.x, stone.y)
    hint = advice(scene)
    assert (hint.name, hint.text.count("<")) == ("post-guards", 2)


@pytest.mark.parametrize(
    ("pace", "gatecrashers", "told"),
    [("classic", 0, ["siege_broken"]), ("rush", 0, ["siege_broken_mending"]), ("rush", 1, [])],
)
def test_a_siege_is_said_to_be_broken_only_when_no_more_are_coming(pace, gatecrashers, told):
    scene = RulesScene(f"waves.gatecrashers_per_wave={gatecrashers}", pace=pace)
    system = scene.land_wave()
    system.besieged, system.health, scene.game.events = True, 100.0, []
    recover(scene.game)
    assert list(news(scene)) == told


@pytest.mark.parametrize(("pace", "alarms"), [("classic", 1), ("rush", 0)])
def test_she_is_sent_for_a_legends_kin_only_if_no_baby_will_come_home(pace, alarms):
    scene = RulesScene(pace=pace)
    legend = scene.add_legend(kin=False)
    scene.land_wave().health, scene.game.events = 0.0, []
    scene_setup.make_restless(scene.game, legend)
    assert len(alarm_pointers(scene.game, scene.witch)) == alarms
    assert ["Bring" in detail for detail in news(scene).values()] == [bool(alarms)]


@pytest.mark.parametrize("pace", ["classic", "rush"])
def test_a_quests_buff_is_said_to_be_at_its_top_rank_on_rush_alone(pace):
    scene = RulesScene(pace=pace)
    scene.game.events = []
    grant_buff(scene.game, scene.witch, "stag")
    assert ["top rank" in detail for detail in news(scene).values()] == [pace == "rush"]


def test_a_headliner_leaves_an_empty_bed_and_is_hers_to_face():
    scene = RulesScene(pace="rush")
    species = next(iter(scene.game.acts))
    legend = scene.add_legend(species)
    scene.look_away()
    scene_setup.wake_headliner(scene.game, species, scene.land_wave())
    legend.creature.put_at(scene.stone.x, scene.stone.y)
    scene.put_witch(*scene.from_bed(legend, 5))
    assert legend_caption(scene.game, scene.witch).name == "empty-bed"
    hint = headliner_hint(HintContext(scene.game, scene.witch))
    assert (hint.name, hint.target) == ("face-headliner", legend.creature)


def test_a_headliner_is_heard_no_more_once_the_party_is_over():
    scene = RulesScene(pace="rush")
    species = next(iter(scene.game.acts))
    scene.add_legend(species)
    scene_setup.wake_headliner(scene.game, species, scene.land_wave())
    assert ["is heard" in line for line in alarm_captions(scene.game, scene.witch)] == [True]
    end_party(scene.game)
    assert alarm_captions(scene.game, scene.witch) == []


def test_each_of_a_coven_is_sent_to_the_stone_that_the_headliner_will_march_on():
    scene = RulesScene("headliners.waves=[1]", pace="rush", witches=2)
    scene.add_legend(next(iter(scene.game.acts)))
    hint = advice(scene)
    assert (hint.name, hint.target) == ("await-headliner", island().areas[island().route[1]].stone)
