"""Measures the time to pose and draw rigged creatures, with nothing else in the scene."""

from contextlib import closing
from math import cos, sin

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import lerp
from coven_rush.rules.scene_setup import add_creature, species_or_stand_in
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

CREATURES = 100
SPECIES = ("wolf", "boar", "stag", "hare", "owl", "bat", "snake", "spider", "toad", "badger")
"""Every body plan, in about the same proportions as on an island."""
FRAMES = 600
RING_M = 12.0
SPEEDS_MPS = (2.0, 14.0)
ACTIVITY_HELD_S = 1.5
ACTIVITIES = (Activity.AMBLE, Activity.WIND_UP, Activity.AMBLE, Activity.LUNGE, Activity.DANCE)


def time_rig(seed: int, report: ReportProgress) -> BenchMetrics:
    """Adults run in rings and change their poses, and half of them are dressed for the party."""
    game, sprites = NightSpec(seed, load_tuning()).new_game(), SpriteRegistry()
    species = [species_or_stand_in(game, name) for name in SPECIES]
    with closing(AssetLoader(sprites)) as loader:
        loader.load_blocking([sheet_keys.creature(name, "adult", GROUND_SCALE) for name in species])
    herd = []
    for index in range(CREATURES):
        state = State.HAPPY if index < CREATURES / 2 else State.WILD
        herd.append(add_creature(game, species[index % len(species)], Level.ADULT, 0, 0, state))

    view = CreatureView(game.species, sprites, SpeciesSigils(game.species, sprites))
    projection, stopwatch = Projection(0.0, 0.0, GROUND_SCALE, (640, 360)), Stopwatch()
    for number in range(FRAMES):
        frame = FrameContext(game, game.witches[0], interpolation=1.0, seconds=number * STEP_S)
        scene = SceneBuilder(sprites, projection, GROUND_SCALE)
        for index, creature in enumerate(herd):
            _run_in_a_ring(creature, index, frame.seconds)
        with stopwatch.lap():
            view.update(frame, STEP_S)
            for creature in herd:
                view.draw(scene, frame, ShownCreature(frame, creature))
        report((number + 1) / FRAMES)
    return {
        "median_ms": stopwatch.median_ms,
        "p99_ms": stopwatch.p99_ms,
        "creatures": CREATURES,
        "limbs": len(scene.limbs.batch()),
    }


def _run_in_a_ring(creature: Creature, index: int, seconds: float) -> None:
    speed = lerp(*SPEEDS_MPS, index / (CREATURES - 1))
    bearing = index + speed * seconds / RING_M
    creature.put_at(RING_M * cos(bearing), RING_M * sin(bearing))
    creature.heading_x, creature.heading_y = -sin(bearing), cos(bearing)
    turn = int(seconds / ACTIVITY_HELD_S + index * PHASE_PER_ID)
    creature.activity = ACTIVITIES[turn % len(ACTIVITIES)]
    # With a speed, a dancer would be drawn walking.
    if creature.activity is not Activity.DANCE:
        creature.velocity_x = speed * creature.heading_x
        creature.velocity_y = speed * creature.heading_y
