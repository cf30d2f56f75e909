"""A support act is announced, pointed at and mapped, and its art is asked for in time."""

from types import SimpleNamespace

from support.hud_reader import IDLE, HudReader
from support.tour_nights import tour_game

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import CallItANight, Intent
from coven_rush.rules.step import step
from coven_rush.ui.hud.alarms import alarm_pointers
from coven_rush.ui.map.markers import night_markers


def test_it_is_shown_from_its_coming_to_its_sleep():
    game = tour_game("emberhold")
    witch, prefetcher = game.witches[0], Prefetcher(game.island)
    scene_setup.put_witch(game, witch, 0.0, -12.0)
    scene_setup.finish_boot(game)
    for _ in range(3):
        scene_setup.land_wave(game)
    assert (
        sheet_keys.waking_legend("hedgehog", GROUND_SCALE)
        in prefetcher.wanted_sheets(game, witch)[:2]
    )

    reader = HudReader(SimpleNamespace(game=game, witch=witch, events=[], step=lambda: None))
    reader.hud.opening_card.is_dismissed = True
    game.events = []
    scene_setup.land_wave(game)
    reader.update(game.events, IDLE)
    for steps in (180, 60):
        game.steps += steps
        reader.update([], IDLE)
    assert "TheRollingThornhascome" in reader.text()

    (act,) = game.support_acts
    friends = [each for each in night_markers(game, witch, [], None) if each.marker.is_friend]
    assert [(each.marker.sigil, each.place) for each in friends] == [("hedgehog", act.creature)]
    act.creature.put_at(act.bed.x + 80, act.bed.y)
    assert alarm_pointers(game, witch)[-1].place is act.creature
    act.creature.put_at(act.bed.x, act.bed.y)
    assert act.creature not in [pointer.place for pointer in alarm_pointers(game, witch)]

    step(game, [Intent()], [CallItANight()])
    asleep = sheet_keys.creature("hedgehog", "legend", GROUND_SCALE)
    assert asleep in prefetcher.wanted_sheets(game, witch)
