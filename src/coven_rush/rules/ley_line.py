"""Where the pulse stands and how far the line is drawn, for the view, the pointer and the bots.

Link 0 runs from home to the route's first stone, link 1 from the first to the second, and so on.
Where two lines take turns, links 0 and 1 both leave home, and link 2 leaves the first stone.
"""

from math import ceil

from coven_rush.rules.clock import seconds_in, steps_in
from coven_rush.rules.island.geometry import ORIGIN, Point, between, distance, step_from
from coven_rush.rules.island.island import Island
from coven_rush.rules.maths import TAU, clamp
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.game import Game


def link_points(island: Island, link: int) -> list[Point]:
    if link < island.lines:
        return island.departure if link == 0 else island.second_departure
    return [island.areas[island.route[index]].stone for index in (link - island.lines, link)]


def point_along(island: Island, links: float) -> Point:
    """The place so many links from home. The fractional part goes by that link's length."""
    link = min(max(0, ceil(links) - 1), len(island.route) - 1)
    return point_on_link(island, link, links - link)


def point_on_link(island: Island, link: int, fraction: float) -> Point:
    points = link_points(island, link)
    if fraction >= 1.0:
        return points[-1]
    pieces = [distance(points[index], points[index + 1]) for index in range(len(points) - 1)]
    whole = 0.0
    for piece in pieces:
        whole += piece
    left = whole * fraction
    for index, piece in enumerate(pieces):
        if left < piece:
            return between(points[index], points[index + 1], left / piece)
        left -= piece
    return points[-1]


def boot_fraction(game: Game) -> float:
    """From 0 at the step-off to 1 at the last speaker."""
    if game.booted:
        return 1.0
    boot = game.tuning.boot
    return game.boot_gone / (steps_in(boot.first_speaker_s) + steps_in(boot.ring_s))


def countdown_fraction(game: Game) -> float:
    """How much of the running countdown is gone, from 0 to 1."""
    return min(1.0, game.countdown_gone / steps_in(game.tuning.waves.interval_s))


def seconds_to_wave(game: Game) -> float:
    """At the usual speed, with what is left of the Boot."""
    boot = game.tuning.boot
    boot_left = (1.0 - boot_fraction(game)) * (boot.first_speaker_s + boot.ring_s)
    return boot_left + (1.0 - countdown_fraction(game)) * game.tuning.waves.interval_s


def pulse_links(game: Game) -> float:
    """How many links the pulse has covered. In a countdown it covers one for each witch."""
    fraction = countdown_fraction(game)
    if dawn_is_next(game):
        # It saves the rest of the way for the respite after dawn.
        fraction *= 1.0 - game.tuning.dawn.respite_share
    return len(game.soundsystems) + fraction * len(next_areas(game))


def pulse_position(game: Game) -> Point:
    """At the treehouse until the step-off, round the ring in the Boot, and then on the line."""
    island = game.island
    if game.booted:
        return point_along(island, pulse_links(game))
    boot = game.tuning.boot
    gone = seconds_in(game.boot_gone)
    if gone < boot.first_speaker_s:
        return between(island.departure[0], island.ring[0], gone / boot.first_speaker_s)
    fraction = clamp((gone - boot.first_speaker_s) / boot.ring_s, 0.0, 1.0)
    stones = len(island.ring)
    return step_from(ORIGIN, fraction * TAU * (stones - 1) / stones, island.ring_radius)


def drawn_links(game: Game) -> float:
    """How many links of the line are drawn. `point_along` gives its tip."""
    ahead = pulse_links(game) * game.tuning.ley_line.links_per_pulse_link
    return min(ahead, float(len(game.island.route)))
