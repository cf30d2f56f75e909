from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream, Mood
from coven_rush.rules.state.witch import Hat
from coven_rush.rules.witch.hat import drop_hat


def area_of(scene, rank):
    island = scene.game.island
    return island.areas[island.route[rank]]


def add_natives(scene, area, *levels, state=State.WILD):
    stone = area.stone
    return [
        scene_setup.add_creature(
            scene.game, area.species, level, stone.x + 9, stone.y + 4 * rank, state
        )
        for rank, level in enumerate(levels)
    ]


def nearest_area_of(scene, species, besides=None):
    areas = [area for area in scene.game.island.areas[1:] if area.species == species]
    others = [area for area in areas if area is not besides]
    return min(others, key=lambda area: scene.witch.distance_to(area.stone.x, area.stone.y))


def test_skilled_goes_ahead_along_the_line(scene, let_play):
    strangers = [add_natives(scene, area_of(scene, rank), Level.YOUNG)[0] for rank in range(4)]
    let_play(scene, "skilled", seconds=70)
    assert [one.state is State.WILD for one in strangers] == [False, False, False, True]


def test_skilled_leaves_an_areas_last_native_to_its_legend(scene, let_play):
    scene.add_legend(kin=False)
    natives = add_natives(scene, scene.area, Level.YOUNG, Level.YOUNG, state=State.HAPPY)
    let_play(scene, "skilled", seconds=15)
    assert sorted(native.state for native in natives) == [State.HAPPY, State.LEASHED]


def test_skilled_parks_guards_where_gatecrashers_are_due(let_play):
    scene = RulesScene("waves.gatecrashers_per_wave=1")
    for rank in range(6):
        scene.add("wolf", Level.YOUNG, State.LEASHED, at=(rank, 3))
    let_play(scene, "skilled", seconds=8)
    assert 2 <= len(scene.game.runes) <= 3
    assert {event.area for event in scene.emitted("sigil_placed")} == {scene.area.id}


def test_skilled_parks_a_heavy_escort_for_a_fight_and_goes_on_lightly(scene, let_play):
    escort = [scene.add("wolf", Level.ADULT, State.LEASHED, at=(rank, 3)) for rank in range(3)]
    scene.add("snail", Level.ADULT, at=(25, 0))
    let_play(scene, "skilled", seconds=20)
    assert len(scene.emitted("sigil_placed")) == 2
    assert len(set(scene.witch.stack) & set(escort)) == 1


def test_with_time_to_spare_skilled_feeds_its_escort_up(scene, let_play):
    hare = scene.add("hare", Level.YOUNG, State.LEASHED)
    let_play(scene, "skilled", seconds=90, until=lambda: hare.level is Level.ADULT)
    assert hare.level is Level.ADULT


def test_a_bot_goes_back_for_its_hat(scene, let_play):
    scene.put_witch(200, 0)
    drop_hat(scene.game, scene.witch)
    scene.put_witch(0, 0)
    let_play(scene, "novice", seconds=15)
    assert scene.witch.hat is Hat.WORN


def test_the_champion_breaks_a_siege_with_guards_that_are_not_the_besiegers_kin(scene, let_play):
    besieger = scene.add("snail", Level.ADULT)
    scene.land_wave()
    scene.put_witch(-150, 0)
    scene.wait(6)
    wolves = [scene.add("wolf", Level.ADULT, State.LEASHED, at=(-150, y)) for y in (-3, 6)]
    kin = scene.add("snail", Level.YOUNG, State.LEASHED, at=(-153, 0))
    let_play(scene, "champion", seconds=120, until=lambda: besieger.leaving)
    assert besieger.leaving
    assert all(wolf.rune is not None for wolf in wolves)
    assert scene.witch.stack == [kin]


def test_the_champion_fetches_reserves_from_a_quiet_soundsystem(scene, let_play):

    reserves = add_natives(scene, scene.area, Level.ADULT, Level.ADULT, state=State.HAPPY)
    for reserve in reserves:
        scene_setup.leash(scene.game, scene.witch, reserve)
        scene_setup.place_sigil(scene.game, scene.witch, reserve.x, reserve.y)
    (besieger,) = add_natives(scene, area_of(scene, 1), Level.YOUNG)
    scene.land_wave(), scene.land_wave()
    let_play(scene, "champion", seconds=120, until=lambda: besieger.leaving)
    assert besieger.leaving


def test_the_champion_fetches_what_a_legend_dreams_of(scene, let_play):
    scene.game.relics.clear()  # Or it would make the legend happy first.
    legend = scene.add_legend()
    source = nearest_area_of(scene, area_of(scene, 1).species)
    legend.dream = Dream(source.species, Level.BABY)
    add_natives(scene, source, Level.BABY, Level.YOUNG)
    let_play(scene, "champion", seconds=90, until=lambda: legend.quest_done)
    assert scene.witch.buffs == [scene.area.species]


def test_the_champion_calms_an_angry_legend_with_kin_from_elsewhere(scene, let_play):
    legend = scene.add_legend(kin=False)
    scene_setup.make_angry(scene.game, legend)
    add_natives(scene, nearest_area_of(scene, scene.area.species, scene.area), Level.BABY)
    let_play(scene, "champion", seconds=240, until=lambda: legend.mood is not Mood.ANGRY)
    assert scene.emitted("legend_calmed")


def test_with_time_to_spare_skilled_recruits_guards_against_the_gatecrashers(let_play):
    scene = RulesScene("waves.gatecrashers_per_wave=1")
    for rank in range(3, 30):
        add_natives(scene, area_of(scene, rank), Level.YOUNG, Level.ADULT)
    let_play(scene, "skilled", seconds=120, until=lambda: scene.emitted("sigil_placed"))
    assert [event.area for event in scene.emitted("sigil_placed")] == [scene.area.id]


def test_a_bot_with_nothing_to_do_hurries_once_she_is_healed(let_play):
    scene = RulesScene("hits.regain_s=8")
    scene.witch.hits_left -= 1
    scene.witch.calm_since = scene.game.steps
    let_play(scene, "novice", seconds=12, until=lambda: scene.game.hurrying)
    assert scene.game.hurrying and scene.emitted("hit_regained")


def test_a_bot_waits_aloft_within_an_angry_legends_range(scene, let_play):
    scene_setup.make_angry(scene.game, scene.add_legend(kin=False))
    let_play(scene, "novice", seconds=2)
    assert not scene.witch.on_ground


def test_no_bot_prepares_a_stone_that_dawn_will_come_before(let_play):
    scene = RulesScene("dawn.last_wave=1")
    (stranger,) = add_natives(scene, area_of(scene, 1), Level.YOUNG)
    scene.land_wave()
    let_play(scene, "skilled", seconds=14)
    assert (stranger.meter, scene.witch.area) == (0, scene.area.id)
