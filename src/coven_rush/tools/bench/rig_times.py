"""Measures the time to pose and draw rigged creatures, with nothing else in the scene."""

from array import array
from contextlib import closing
from itertools import cycle, islice

import numpy as np

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules import view_rows
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.scene_setup import species_or_stand_in
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows, as_rows

CREATURES = 100
SPECIES = ("wolf", "boar", "stag", "hare", "owl", "bat", "snake", "spider", "toad", "badger")
"""Every body plan, in about the same proportions as on an island."""
FRAMES = 600
RING_M = 12.0
SPEEDS_MPS = (2.0, 14.0)
POSE_HELD_S = 1.5
POSE_CYCLE = np.array(
    [view_rows.Pose[name] for name in ("WALK", "WIND_UP", "WALK", "ATTACK", "DANCE")]
)


def time_rig(seed: int, report: ReportProgress) -> BenchMetrics:
    """Adults run in rings and change their poses, and half of them are dressed for the party."""
    game, sprites = NightSpec(seed, load_tuning()).new_game(), SpriteRegistry()
    species = [species_or_stand_in(game, name) for name in SPECIES]
    with closing(AssetLoader(sprites)) as loader:
        loader.load_blocking([sheet_keys.creature(name, "adult", GROUND_SCALE) for name in species])
    herd = as_rows(
        array("d", [0]) * CREATURES * len(view_rows.CREATURE_COLUMNS), view_rows.CREATURE_COLUMNS
    )
    herd["id"], herd["level"], herd["mood"], herd["hurt_s"] = range(CREATURES), Level.ADULT, -1, 9
    herd["species"] = [game.species.index(name) for name in islice(cycle(species), CREATURES)]
    herd["state"] = np.where(herd["id"] < CREATURES / 2, State.HAPPY, State.WILD)
    herd["speed"] = np.linspace(*SPEEDS_MPS, CREATURES)

    creatures, stopwatch = CreatureView(game.species, sprites), Stopwatch()
    for number in range(FRAMES):
        frame = FrameContext(game, game.witches[0], interpolation=1.0, seconds=number * STEP_S)
        builder = SceneBuilder(
            sprites, Projection(0.0, 0.0, GROUND_SCALE, (640, 360)), GROUND_SCALE
        )
        _run_in_rings(herd, frame.seconds)
        with stopwatch.lap():
            creatures.draw(builder, frame, herd)
        report((number + 1) / FRAMES)
    return {
        "median_ms": stopwatch.median_ms,
        "p99_ms": stopwatch.p99_ms,
        "creatures": CREATURES,
        "limbs": sum(len(batch) for batch in builder.limbs),
    }


def _run_in_rings(herd: Rows, seconds: float) -> None:
    bearing = herd["id"] + herd["speed"] * seconds / RING_M
    herd["x"], herd["y"] = RING_M * np.cos(bearing), RING_M * np.sin(bearing)
    herd["heading_x"], herd["heading_y"] = -np.sin(bearing), np.cos(bearing)
    pose_index = (seconds / POSE_HELD_S + herd["id"] * PHASE_PER_ID).astype(np.intp)
    herd["pose"] = POSE_CYCLE[pose_index % len(POSE_CYCLE)]
