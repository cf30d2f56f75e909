"""Shows that an animal is open to letters, and which answer it wants, with no words."""

from math import atan2, pi, radians, tau
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.combat.openings import letter_doubles, packmates_near, shrugs_off_letters
from coven_rush.rules.maths import arch, clamp, lerp
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import EDGE, MarkPen
from coven_rush.view.primitives import on_arc, on_circle
from coven_rush.view.scene_builder import SceneBuilder

ASKING: Final = MarkPen(rgb("#e0e8ff"), width=1.0, opacity=0.9)
ANSWERED: Final = MarkPen(rgb("#7cffb8"), width=2.0, opacity=1.0)
TIMER_GAP_M: Final = 1.0
MARK_GAP_M: Final = 2.6
"""From an animal's body to the nearest of the marks that show its answer."""
SLIDE_M: Final = 1.5
SIDESTEP_M: Final = 6.0
SLIDES_PER_S: Final = 1.5
BEHIND_DEPTH_M: Final = 3.4
CLOSING_ARROWS: Final = 6
CIRCLING_ARROWS: Final = 3
CIRCLING_RADIANS_PER_S: Final = 2.2
PACK_DASHES: Final = 14
LINK_DOTS: Final = 14
LINK_ARCH_M: Final = 6.5
RAYS: Final = 8
ICON_UP_PX: Final = 16.0
HOURGLASS_RIGHT_PX: Final = 10.0


def draw_openings(scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]) -> None:
    """Only the open animal nearest to her aim shows its answer, or a pack's marks would tangle."""
    game, witch = frame.game, frame.witch
    if scene.aloft or not game.tuning.openings.enabled:
        return
    open_ones = []
    for shown in creatures:
        if shown.creature.activity is Activity.OPEN:
            open_ones.append(shown)
        elif shown.creature.state is State.WILD and shrugs_off_letters(game, shown.creature):
            _draw_icon(scene, shown, "hourglass", HOURGLASS_RIGHT_PX)
    open_ones.sort(key=lambda shown: shown.creature.distance_to(witch.aim_x, witch.aim_y))
    for shown in open_ones:
        creature, weapon = shown.creature, shown.creature.breed.weapon
        left = (creature.until - game.steps) / max(1, weapon.opening)
        answered = letter_doubles(game, creature, witch)
        if shown is open_ones[0]:
            pack = packmates_near(game, creature) if weapon.answer == "break-the-pack" else []
            draw_answer(scene, frame, shown, weapon.answer, pack, answered=answered, left=left)
        else:
            _draw_timer(scene, ANSWERED if answered else ASKING, shown, left)
        _draw_icon(scene, shown, "double" if answered else "open-letter", 0.0)


def draw_answer(
    scene: SceneBuilder,
    frame: FrameContext,
    shown: ShownCreature,
    answer: str,
    pack: list[Creature],
    *,
    answered: bool,
    left: float,
) -> None:
    """The marks on the ground round any open creature, however large.

    `pack` is those that must be parted from it, and `left` the fraction of its opening to come.
    """
    creature, tuning = shown.creature, frame.game.tuning.openings
    pen, centre = ANSWERED if answered else ASKING, (shown.x, shown.y, 0.0)
    radius_m = creature.radius + MARK_GAP_M
    facing = atan2(creature.heading_x, creature.heading_y)
    slide = frame.seconds * SLIDES_PER_S % 1.0
    _draw_timer(scene, pen, shown, left)
    if answer == "sidestep":
        _draw_sidestep(scene, pen, centre, radius_m, facing, slide)
    elif answer == "close-in":
        reach_m = creature.radius + tuning.close_m + frame.witch.radius
        _draw_close_in(scene, pen, centre, reach_m, slide)
    elif answer == "get-behind":
        _draw_get_behind(scene, pen, centre, radius_m, facing, radians(tuning.behind_deg), slide)
    elif answer == "keep-moving":
        _draw_keep_moving(scene, pen, centre, radius_m, frame.seconds)
    elif answer == "break-the-pack":
        if not pack:
            pen.dashed_circle(scene, centre, radius_m + SLIDE_M, PACK_DASHES, 0.0)
        for packmate in pack:
            x, y = frame.position_of(packmate)
            _draw_pack_link(scene, pen, centre, (x, y, 0.0))
    else:
        _draw_rays(scene, pen, centre, radius_m, slide)


def _draw_timer(scene: SceneBuilder, pen: MarkPen, shown: ShownCreature, left: float) -> None:
    radius_m = shown.creature.radius + TIMER_GAP_M
    pen.timer(scene, (shown.x, shown.y, 0.0), radius_m, clamp(left, 0.0, 1.0))


def _draw_icon(scene: SceneBuilder, shown: ShownCreature, icon: str, right_px: float) -> None:
    nudge = (right_px, float(round(-shown.height_px - ICON_UP_PX)))
    scene.overlays.add(scene.icon(icon), shown.place, nudge=nudge, nearer=ON_TOP)


def _draw_sidestep(
    scene: SceneBuilder, pen: MarkPen, centre: Place, radius_m: float, facing: float, slide: float
) -> None:
    """Arrows that run out to either side of its path."""
    for bearing in [facing - pi / 2, facing + pi / 2]:
        for row in range(2):
            along = (row + slide) / 2
            tip = on_circle(centre, radius_m + along * SIDESTEP_M, bearing)
            pen.faded(min(1.0, 2 * arch(along))).arrow(scene, tip, bearing)


def _draw_close_in(
    scene: SceneBuilder, pen: MarkPen, centre: Place, reach_m: float, slide: float
) -> None:
    """The circle to be inside, and arrows that run in from it."""
    ground = (centre[0], centre[1])
    scene.zones.add(ground, ground, reach_m, pen.colour, fill=0.06, edge=pen.opacity)
    for index in range(CLOSING_ARROWS):
        bearing = tau * index / CLOSING_ARROWS
        tip = on_circle(centre, reach_m - (1.0 + slide) * SLIDE_M, bearing)
        pen.arrow(scene, tip, bearing + pi)


def _draw_get_behind(
    scene: SceneBuilder,
    pen: MarkPen,
    centre: Place,
    radius_m: float,
    facing: float,
    half_sweep: float,
    slide: float,
) -> None:
    """A band round its tail, and arrows that run along that from either end."""
    tail, outer_m = facing + pi, radius_m + BEHIND_DEPTH_M
    pen.arc(scene, centre, radius_m, tail - half_sweep, 2 * half_sweep)
    pen.arc(scene, centre, outer_m, tail - half_sweep, 2 * half_sweep)
    for side in [-1.0, 1.0]:
        end = tail + side * half_sweep
        pen.path(scene, [on_circle(centre, radius_m, end), on_circle(centre, outer_m, end)])
        bearing = end - side * half_sweep * lerp(0.15, 0.8, slide)
        tip = on_circle(centre, radius_m + BEHIND_DEPTH_M / 2, bearing)
        pen.arrow(scene, tip, bearing - side * pi / 2)


def _draw_keep_moving(
    scene: SceneBuilder, pen: MarkPen, centre: Place, radius_m: float, seconds: float
) -> None:
    """Arrows that chase each other round it."""
    tail, orbit_m = tau / CIRCLING_ARROWS / 2, radius_m + SLIDE_M
    for index in range(CIRCLING_ARROWS):
        bearing = seconds * CIRCLING_RADIANS_PER_S + tau * index / CIRCLING_ARROWS
        pen.arc(scene, centre, orbit_m, bearing - tail, tail)
        pen.arrow(scene, on_circle(centre, orbit_m, bearing), bearing + pi / 2)


def _draw_pack_link(scene: SceneBuilder, pen: MarkPen, centre: Place, packmate: Place) -> None:
    """A dotted tie that arches over the fight, and an arrow that leads the packmate off."""
    for dot in range(1, LINK_DOTS):
        place = on_arc(centre, packmate, LINK_ARCH_M, dot / LINK_DOTS)
        scene.strokes.add(place, place, EDGE, width=4.0, glow=0.0, nearer=ON_TOP)
        scene.strokes.add(place, place, pen.colour, width=2.0, nearer=ON_TOP)
    away = atan2(packmate[0] - centre[0], packmate[1] - centre[1])
    pen.dashed_circle(scene, packmate, MARK_GAP_M, PACK_DASHES // 2, 0.0)
    pen.arrow(scene, on_circle(packmate, MARK_GAP_M + SLIDE_M, away), away)


def _draw_rays(
    scene: SceneBuilder, pen: MarkPen, centre: Place, radius_m: float, slide: float
) -> None:
    """The wait is over."""
    for ray in range(RAYS):
        bearing = tau * (ray + 0.5) / RAYS
        tip = on_circle(centre, radius_m + (1.0 + slide) * SLIDE_M, bearing)
        pen.path(scene, [on_circle(centre, radius_m, bearing), tip])
