"""The named scenes of `coven-rush shot`, each set up directly and not by playing the night.

The species and areas named here are preferences. A pack or a small island may lack any of them.
"""

from collections.abc import Callable
from math import copysign, cos, sin, tau
from typing import NamedTuple

from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.island.island import Area
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.view.terrain.generation.area_plan import set_piece_place

POSSE = (("wolf", Level.ADULT), ("hare", Level.YOUNG), ("owl", Level.YOUNG))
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


class SceneSetup(NamedTuple):
    """The controls, warm-up and camera with which a staged scene is played."""

    controls: Controls = Controls()
    warm_up_s: float = 1.0
    """How long the scene is played before its first frame."""
    camera_at: tuple[float, float] | None = None
    throws_at: Creature | None = None


def stage_scene(game: Game, scene: str) -> SceneSetup:
    view, colon, area_type = scene.partition(":")
    if colon and view in ("ground", "treetops"):
        return _visit(game, _area_of_type(game, area_type), aloft=view == "treetops")
    if scene not in SCENES:
        names = ["bedroom", *SCENES, "ground:AREA", "treetops:AREA"]
        raise UserError(f"There is no scene called {scene}. {suggest(scene, names)}")
    return SCENES[scene](game)


def _decks(game: Game) -> SceneSetup:
    scene_setup.cast_spell(game)
    return SceneSetup(warm_up_s=2.0)


def _boot(game: Game) -> SceneSetup:
    _put_witch(game, 14.0, 12.0)
    while len(game.speakers) < len(game.island.ring) // 2:
        step(game, [Intent(buttons=Button.HURRY)])
    return SceneSetup(camera_at=(0.0, 4.0))


def _home(game: Game) -> SceneSetup:
    _put_witch(game, -7.5, 22.0)
    _land_waves(game, 1)
    for species, level, place in GUESTS:
        guest = _add_friend(game, species, level, *place)
        guest.activity, guest.until = Activity.DANCE, game.steps + steps_in(DANCE_S)
    return SceneSetup(warm_up_s=4.0, camera_at=(0.0, 19.0))


def _visit(game: Game, area: Area, *, aloft: bool) -> SceneSetup:
    """Puts the witch beside the area's set piece, on the side of its runestone."""
    x, y = set_piece_place(game.island, area)
    side = copysign(1, area.stone.x - x)
    _put_witch(game, x + 11 * side, y - (22 if aloft else 8), aloft=aloft)
    _land_waves(game, 0)
    return SceneSetup(warm_up_s=0.2, camera_at=None if aloft else (x + 6 * side, y))


def _fight(game: Game) -> SceneSetup:
    area = _preferred_area(game, "fern-forest")
    x, y = area.stone.x, area.stone.y
    _put_witch(game, x - 11, y + 2)
    _give_posse(game, POSSE)
    boar = scene_setup.add_creature(game, area.species, Level.ADULT, x + 16, y + 8)
    scene_setup.add_creature(game, area.species, Level.YOUNG, x + 9, y - 12)
    return SceneSetup(Controls(held=Button.THROW), warm_up_s=1.35, throws_at=boar)


def _siege(game: Game) -> SceneSetup:
    area = game.island.areas[game.island.route[0]]
    x, y = area.stone.x, area.stone.y
    for index, level in enumerate((Level.ADULT, Level.YOUNG, Level.YOUNG, Level.ADULT)):
        scene_setup.add_creature(game, area.species, level, x + 18 + index, y + 9 * index - 14)
    _land_waves(game, 1)
    _put_witch(game, x - 21, y - 7)
    _give_posse(game, POSSE[:2])
    return SceneSetup(warm_up_s=2.6, camera_at=(x - 3, y))


def _legend(game: Game) -> SceneSetup:
    area = _preferred_area(game, "twiggy-forest")
    _put_witch(game, area.clearing.x - 9, area.clearing.y - 6)
    return SceneSetup(camera_at=(area.clearing.x, area.clearing.y + 3))


def _angry_legend(game: Game) -> SceneSetup:
    area = _preferred_area(game, "stone-shrine")
    legend, (x, y) = game.legends[area.id], (area.clearing.x, area.clearing.y)
    scene_setup.banish_kin(game, legend)
    scene_setup.make_angry(game, legend)
    _put_witch(game, x - 26, y - 4)
    # Some tunings keep the legend from ever throwing.
    while not game.shots and game.seconds < MAX_WAIT_S:
        step(game, [Intent()])
    return SceneSetup(warm_up_s=0.5, camera_at=(x - 9, y + 10))


def _load(game: Game) -> SceneSetup:
    _put_witch(game, -12.0, -16.0)
    _give_posse(game, (("bear", Level.ADULT), ("boar", Level.ADULT), ("snail", Level.YOUNG)))
    if game.relics:
        scene_setup.take_relic(game, game.witches[0], game.relics[0])
    return SceneSetup(Controls(move=(1, 0)), warm_up_s=1.8)


def _late(game: Game) -> SceneSetup:
    """Each witch has a siege of her own."""
    _land_waves(game, min(LATE_WAVE, len(game.island.route) // len(game.witches)))
    for witch, besieged in zip(game.witches, reversed(game.soundsystems), strict=False):
        scene_setup.put_witch(game, witch, besieged.x - 24, besieged.y - 8)
        _give_posse(game, POSSE * 2, witch.id)
    return SceneSetup(warm_up_s=3.0)


def _map(game: Game) -> SceneSetup:
    _land_waves(game, min(MAP_WAVE, len(game.island.route)))
    newest = game.soundsystems[-1]
    _put_witch(game, newest.x - 24, newest.y - 8)
    _give_posse(game, POSSE)
    for soundsystem in game.soundsystems[::3][: len(POSSE)]:
        scene_setup.place_sigil(game, game.witches[0], soundsystem.x + 20, soundsystem.y - 20)
    return SceneSetup(Controls(gestures=(Gesture.MAP,)), warm_up_s=3.0)


def _afterparty(game: Game) -> SceneSetup:
    setup = _siege(game)
    scene_setup.end_party(game)
    _wait(game, 20.0)
    return setup


def _dawn(game: Game) -> SceneSetup:
    _land_waves(game, 3)
    _put_witch(game, 20.0, -12.0, aloft=True)
    break_dawn(game)
    _wait(game, 15.0)
    return SceneSetup()


SCENES: dict[str, Callable[[Game], SceneSetup]] = {
    "decks": _decks,
    "boot": _boot,
    "home": _home,
    "fight": _fight,
    "siege": _siege,
    "legend": _legend,
    "angry-legend": _angry_legend,
    "load": _load,
    "late": _late,
    "map": _map,
    "afterparty": _afterparty,
    "dawn": _dawn,
}


def _preferred_area(game: Game, area_type: str) -> Area:
    """The first area of that type on the route or, if there is none, the first of any type."""
    areas = [game.island.areas[area] for area in game.island.route]
    return next((area for area in areas if area.type == area_type), areas[0])


def _area_of_type(game: Game, area_type: str) -> Area:
    area = _preferred_area(game, area_type)
    if area.type == area_type:
        return area
    if area_type in area_types():
        raise UserError(f"This island has no {area_type}. Try another seed, or raise island.areas.")
    hint = suggest(area_type, list(area_types()))
    raise UserError(f"There is no area called {area_type}. {hint}")


def _add_friend(game: Game, wanted: str, level: Level, x: float, y: float) -> Creature:
    species = scene_setup.species_or_stand_in(game, wanted)
    return scene_setup.add_creature(game, species, level, x, y, State.HAPPY)


def _put_witch(game: Game, x: float, y: float, *, aloft: bool = False) -> None:
    scene_setup.put_witch(game, game.witches[0], x, y, aloft)


def _give_posse(game: Game, posse: tuple[tuple[str, Level], ...], witch_id: int = 0) -> None:
    witch = game.witches[witch_id]
    for index, (species, level) in enumerate(posse):
        angle = 0.6 + tau * index / len(posse)
        x, y = witch.x + 6.5 * cos(angle), witch.y - 6.5 * sin(angle)
        scene_setup.leash(game, witch, _add_friend(game, species, level, x, y))


def _land_waves(game: Game, waves: int) -> None:
    scene_setup.finish_boot(game)
    for _ in range(waves):
        scene_setup.land_wave(game)


def _wait(game: Game, seconds: float) -> None:
    for _ in range(steps_in(seconds)):
        step(game, [Intent()])
