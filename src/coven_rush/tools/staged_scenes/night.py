"""Scenes of an ordinary night, from the decks to dawn."""

from math import copysign

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.island.island import Area
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.tools.staged_scenes.staging import (
    POSSE,
    SceneSetup,
    add_friend,
    area_of_type,
    give_posse,
    land_waves,
    preferred_area,
    put_witch,
    wait,
)
from coven_rush.view.terrain.generation.area_plan import set_piece_place

GUESTS = (
    ("wolf", Level.ADULT, (17.0, 6.0)),
    ("boar", Level.YOUNG, (-8.0, 4.0)),
    ("hare", Level.YOUNG, (6.5, 3.0)),
    ("fox", Level.YOUNG, (-1.0, 7.0)),
    ("boar", Level.BABY, (-4.0, -3.0)),
    ("wolf", Level.BABY, (2.5, -4.0)),
    ("bear", Level.ADULT, (-18.5, 5.0)),
    ("stag", Level.YOUNG, (8.0, 18.0)),
    ("owl", Level.YOUNG, (13.5, 15.0)),
    ("hedgehog", Level.YOUNG, (10.0, -6.0)),
    ("badger", Level.YOUNG, (-11.0, -9.0)),
)
DANCE_S = 600.0
LATE_WAVE = 30
MAP_WAVE = 9
MAX_WAIT_S = 30.0


def stage_decks(game: Game) -> SceneSetup:
    scene_setup.cast_spell(game)
    return SceneSetup(warm_up_s=2.0)


def stage_boot(game: Game) -> SceneSetup:
    put_witch(game, 14.0, 12.0)
    while len(game.speakers) < len(game.island.ring) // 2:
        step(game, [Intent(buttons=Button.HURRY)])
    return SceneSetup(camera_at=(0.0, 4.0))


def stage_home(game: Game) -> SceneSetup:
    put_witch(game, -7.5, 22.0)
    land_waves(game, 1)
    for species, level, place in GUESTS:
        guest = add_friend(game, species, level, *place)
        guest.activity, guest.until = Activity.DANCE, game.steps + steps_in(DANCE_S)
    return SceneSetup(warm_up_s=4.0, camera_at=(0.0, 19.0))


def stage_ground(game: Game, area_type: str) -> SceneSetup:
    return _visit(game, area_of_type(game, area_type), aloft=False)


def stage_treetops(game: Game, area_type: str) -> SceneSetup:
    return _visit(game, area_of_type(game, area_type), aloft=True)


def _visit(game: Game, area: Area, *, aloft: bool) -> SceneSetup:
    """Puts the witch beside the area's set piece, on the side of its runestone."""
    x, y = set_piece_place(game.island, area)
    side = copysign(1, area.stone.x - x)
    put_witch(game, x + 11 * side, y - (22 if aloft else 8), aloft=aloft)
    land_waves(game, 0)
    return SceneSetup(warm_up_s=0.2, camera_at=None if aloft else (x + 6 * side, y))


def stage_fight(game: Game) -> SceneSetup:
    area = preferred_area(game, "fern-forest")
    x, y = area.stone.x, area.stone.y
    put_witch(game, x - 11, y + 2)
    give_posse(game, POSSE)
    boar = scene_setup.add_creature(game, area.species, Level.ADULT, x + 16, y + 8)
    scene_setup.add_creature(game, area.species, Level.YOUNG, x + 9, y - 12)
    return SceneSetup(Controls(held=Button.THROW), warm_up_s=1.35, throws_at=boar)


def stage_siege(game: Game) -> SceneSetup:
    area = game.island.areas[game.island.route[0]]
    x, y = area.stone.x, area.stone.y
    for index, level in enumerate((Level.ADULT, Level.YOUNG, Level.YOUNG, Level.ADULT)):
        scene_setup.add_creature(game, area.species, level, x + 18 + index, y + 9 * index - 14)
    land_waves(game, 1)
    put_witch(game, x - 21, y - 7)
    give_posse(game, POSSE[:2])
    return SceneSetup(warm_up_s=2.6, camera_at=(x - 3, y))


def stage_legend(game: Game) -> SceneSetup:
    area = preferred_area(game, "twiggy-forest")
    put_witch(game, area.clearing.x - 9, area.clearing.y - 6)
    return SceneSetup(camera_at=(area.clearing.x, area.clearing.y + 3))


def stage_angry_legend(game: Game) -> SceneSetup:
    area = preferred_area(game, "stone-shrine")
    legend, (x, y) = game.legends[area.id], (area.clearing.x, area.clearing.y)
    scene_setup.banish_kin(game, legend)
    scene_setup.make_angry(game, legend)
    put_witch(game, x - 26, y - 4)
    # Some tunings keep the legend from ever throwing.
    while not game.shots and game.seconds < MAX_WAIT_S:
        step(game, [Intent()])
    return SceneSetup(warm_up_s=0.5, camera_at=(x - 9, y + 10))


def stage_load(game: Game) -> SceneSetup:
    put_witch(game, -12.0, -16.0)
    give_posse(game, (("bear", Level.ADULT), ("boar", Level.ADULT), ("snail", Level.YOUNG)))
    if game.relics:
        scene_setup.take_relic(game, game.witches[0], game.relics[0])
    return SceneSetup(Controls(move=(1, 0)), warm_up_s=1.8)


def stage_late(game: Game) -> SceneSetup:
    """Each witch has a siege of her own."""
    land_waves(game, min(LATE_WAVE, len(game.island.route) // len(game.witches)))
    for witch, besieged in zip(game.witches, reversed(game.soundsystems), strict=False):
        scene_setup.put_witch(game, witch, besieged.x - 24, besieged.y - 8)
        give_posse(game, POSSE * 2, witch.id)
    return SceneSetup(warm_up_s=3.0)


def stage_map(game: Game) -> SceneSetup:
    land_waves(game, min(MAP_WAVE, len(game.island.route)))
    newest = game.soundsystems[-1]
    put_witch(game, newest.x - 24, newest.y - 8)
    give_posse(game, POSSE)
    for soundsystem in game.soundsystems[::3][: len(POSSE)]:
        scene_setup.place_sigil(game, game.witches[0], soundsystem.x + 20, soundsystem.y - 20)
    # Every wave landed at once, so all their bands would be waiting.
    game.gatecrashes.clear()
    # The open map stops the night, and would catch the clock's new figures in mid-hop.
    wait(game, 1.0)
    return SceneSetup(Controls(gestures=(Gesture.MAP,)), warm_up_s=3.0)


def stage_afterparty(game: Game) -> SceneSetup:
    setup = stage_siege(game)
    scene_setup.end_party(game)
    wait(game, 20.0)
    return setup


def stage_dawn(game: Game) -> SceneSetup:
    land_waves(game, 3)
    put_witch(game, 20.0, -12.0, aloft=True)
    break_dawn(game)
    wait(game, 15.0)
    return SceneSetup()
