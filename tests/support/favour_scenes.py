"""Small scenes of Rush for tests of favours."""

from math import cos, sin, tau

from support.rules_scene import RulesScene

from coven_rush.rules.intent import Button
from coven_rush.rules.scene_setup import place_sigil, take_favour
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def favoured(*names, witches=1, settings=()):
    """The first witch takes each, and a name that is repeated is the next rank."""
    scene = RulesScene("favours.first_level_buzz=1000", *settings, pace="rush", witches=witches)
    for name in names:
        take_favour(scene.game, scene.witch, name)
    return scene


def drop(scene, **doing):
    """Plays until the first witch's bass has struck."""
    scene.witch.hype, struck = 1.0, len(scene.emitted("drop"))
    scene.step(hold=Button.DROP, **doing)
    scene.until(lambda: len(scene.emitted("drop")) > struck, within=1, **doing)


def guard(scene, at, level=Level.YOUNG):
    friend = scene.add("bear", level, State.LEASHED, at=at)
    place_sigil(scene.game, scene.witch, friend.x, friend.y)
    return friend


def siege(scene):
    """One wolf at an old soundsystem, and the witches out of its way."""
    system = scene.land_wave()
    system.rose_at -= 60 * 60
    for witch in scene.game.witches:
        scene.put_witch(0, -60, witch=witch)
    return system, scene.add("wolf", Level.ADULT, State.ENRAGED, at=(9, 0))


def add_mob(scene, count):
    places = [(9 * cos(tau * n / count), 9 * sin(tau * n / count)) for n in range(count)]
    return [scene.add("wolf", state=State.ENRAGED, at=place) for place in places]
