"""What the tips on the islands' twists claim. Each states a rule, so it stages a scene."""

from support.flooded_scene import flooded
from support.rules_scene import EAST, RulesScene
from support.tour_nights import quick_tour_game
from support.vent_scene import VENT_EAST_M, before_an_eruption

from coven_rush.rules.twists.gusts import gust_now


def a_gust_carries_her(shown):
    scene = RulesScene("gusts.enabled=true")
    scene.put_witch(0, 0, aloft=True)
    while (gust := gust_now(scene.game)) is None or gust.strength_at(scene.game.steps) < 1:
        scene.game.steps += 1
    scene.wait(1)
    return scene.witch.velocity_x * gust.east + scene.witch.velocity_y * gust.north > 1


def the_lines_take_turns_east_and_west(shown):
    game = quick_tour_game("crowstone-tor")
    stones = [game.island.areas[area].stone for area in game.island.route]
    one, other = (sum(stone.x for stone in stones[first::2]) for first in (0, 1))
    return one * other < 0


def she_slides_on_ice(shown):
    scene = flooded(frozen=True)
    scene.wait(1, move=EAST)
    scene.wait(0.5)
    return scene.witch.velocity_x > 1


def a_vent_hits_whoever_is_on_it(shown):
    scene = before_an_eruption(1.8)
    scene.put_witch(VENT_EAST_M + 1, 0)
    scene.wait(2.3)
    return bool(scene.emitted("witch_hit"))


TWIST_CLAIMS = {
    "gusts": a_gust_carries_her,
    "two-lines": the_lines_take_turns_east_and_west,
    "ice": she_slides_on_ice,
    "vents": a_vent_hits_whoever_is_on_it,
}
