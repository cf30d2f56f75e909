from support.rules_scene import Glade

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream, Mood
from coven_rush.rules.state.witch import Hat
from coven_rush.rules.witch.hat import drop_hat


def area_of(glade, rank):
    island = glade.game.island
    return island.areas[island.route[rank]]


def add_natives(glade, area, *levels, state=State.WILD):
    stone = area.stone
    return [
        scene_setup.add_creature(
            glade.game, area.species, level, stone.x + 9, stone.y + 4 * rank, state
        )
        for rank, level in enumerate(levels)
    ]


def nearest_haunt(glade, species, besides=None):
    areas = [area for area in glade.game.island.areas[1:] if area.species == species]
    others = [area for area in areas if area is not besides]
    return min(others, key=lambda area: glade.witch.distance_to(area.stone.x, area.stone.y))


def test_skilled_goes_ahead_along_the_line(glade, let_play):
    strangers = [add_natives(glade, area_of(glade, rank), Level.YOUNG)[0] for rank in range(4)]
    let_play(glade, "skilled", seconds=70)
    assert [one.state is State.WILD for one in strangers] == [False, False, False, True]


def test_skilled_leaves_an_areas_last_native_to_its_legend(glade, let_play):
    glade.add_legend(kin=False)
    natives = add_natives(glade, glade.area, Level.YOUNG, Level.YOUNG, state=State.HAPPY)
    let_play(glade, "skilled", seconds=15)
    assert sorted(native.state for native in natives) == [State.HAPPY, State.LEASHED]


def test_skilled_parks_guards_where_gatecrashers_are_due(let_play):
    glade = Glade("waves.gatecrashers_per_wave=1")
    for rank in range(6):
        glade.add("wolf", Level.YOUNG, State.LEASHED, at=(rank, 3))
    let_play(glade, "skilled", seconds=8)
    assert 2 <= len(glade.game.runes) <= 3
    assert {event.area for event in glade.told("sigil_placed")} == {glade.area.id}


def test_skilled_parks_a_heavy_band_for_a_fight_and_goes_on_lightly(glade, let_play):
    band = [glade.add("wolf", Level.ADULT, State.LEASHED, at=(rank, 3)) for rank in range(3)]
    glade.add("snail", Level.ADULT, at=(25, 0))
    let_play(glade, "skilled", seconds=20)
    assert len(glade.told("sigil_placed")) == 2
    assert len(set(glade.witch.stack) & set(band)) == 1


def test_with_time_to_spare_skilled_feeds_its_band_up(glade, let_play):
    hare = glade.add("hare", Level.YOUNG, State.LEASHED)
    let_play(glade, "skilled", seconds=90, until=lambda: hare.level is Level.ADULT)
    assert hare.level is Level.ADULT


def test_a_bot_goes_back_for_its_hat(glade, let_play):
    glade.put_witch(200, 0)
    drop_hat(glade.game, glade.witch)
    glade.put_witch(0, 0)
    let_play(glade, "novice", seconds=15)
    assert glade.witch.hat is Hat.WORN


def test_the_champion_breaks_a_siege_with_guards_that_are_not_the_besiegers_kin(glade, let_play):
    besieger = glade.add("snail", Level.ADULT)
    glade.land_wave()
    glade.put_witch(-150, 0)
    glade.wait(6)
    wolves = [glade.add("wolf", Level.ADULT, State.LEASHED, at=(-150, y)) for y in (-3, 6)]
    kin = glade.add("snail", Level.YOUNG, State.LEASHED, at=(-153, 0))
    let_play(glade, "champion", seconds=120, until=lambda: besieger.leaving)
    assert besieger.leaving
    assert all(wolf.rune is not None for wolf in wolves)
    assert glade.witch.stack == [kin]


def test_the_champion_fetches_reserves_from_a_quiet_soundsystem(glade, let_play):

    reserves = add_natives(glade, glade.area, Level.ADULT, Level.ADULT, state=State.HAPPY)
    for reserve in reserves:
        scene_setup.leash(glade.game, glade.witch, reserve)
        scene_setup.place_sigil(glade.game, glade.witch, reserve.x, reserve.y)
    (besieger,) = add_natives(glade, area_of(glade, 1), Level.YOUNG)
    glade.land_wave(), glade.land_wave()
    let_play(glade, "champion", seconds=120, until=lambda: besieger.leaving)
    assert besieger.leaving


def test_the_champion_fetches_what_a_legend_dreams_of(glade, let_play):
    glade.game.relics.clear()  # Or it would make the legend happy first.
    legend = glade.add_legend()
    haunt = nearest_haunt(glade, area_of(glade, 1).species)
    legend.dream = Dream(haunt.species, Level.BABY)
    add_natives(glade, haunt, Level.BABY, Level.YOUNG)
    let_play(glade, "champion", seconds=90, until=lambda: legend.quest_done)
    assert glade.witch.buffs == [glade.area.species]


def test_the_champion_calms_an_angry_legend_with_kin_from_elsewhere(glade, let_play):
    legend = glade.add_legend(kin=False)
    scene_setup.make_angry(glade.game, legend)
    add_natives(glade, nearest_haunt(glade, glade.area.species, glade.area), Level.BABY)
    let_play(glade, "champion", seconds=240, until=lambda: legend.mood is not Mood.ANGRY)
    assert glade.told("legend_calmed")


def test_with_time_to_spare_skilled_recruits_guards_against_the_gatecrashers(let_play):
    glade = Glade("waves.gatecrashers_per_wave=1")
    for rank in range(3, 30):
        add_natives(glade, area_of(glade, rank), Level.YOUNG, Level.ADULT)
    let_play(glade, "skilled", seconds=120, until=lambda: glade.told("sigil_placed"))
    assert [event.area for event in glade.told("sigil_placed")] == [glade.area.id]


def test_a_bot_with_nothing_to_do_hurries_once_she_is_healed(let_play):
    glade = Glade("hits.regain_s=8")
    glade.witch.hits_left -= 1
    glade.witch.calm_since = glade.game.steps
    let_play(glade, "novice", seconds=12, until=lambda: glade.game.hurrying)
    assert glade.game.hurrying and glade.told("hit_regained")


def test_a_bot_waits_aloft_within_an_angry_legends_range(glade, let_play):
    scene_setup.make_angry(glade.game, glade.add_legend(kin=False))
    let_play(glade, "novice", seconds=2)
    assert not glade.witch.on_ground


def test_no_bot_prepares_a_stone_that_dawn_will_come_before(let_play):
    glade = Glade("dawn.last_wave=1")
    (stranger,) = add_natives(glade, area_of(glade, 1), Level.YOUNG)
    glade.land_wave()
    let_play(glade, "skilled", seconds=14)
    assert (stranger.meter, glade.witch.area) == (0, glade.area.id)
