"""One species at one level and scale, ready to be modelled in any posture."""

from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from coven_rush.art.bake_budget import BakeLimitError
from coven_rush.art.creatures.assembly import add_animal
from coven_rush.art.creatures.builder import CreatureBuilder
from coven_rush.art.creatures.sprite_finishing import finish_sprite
from coven_rush.art.modeller.ray_tracer import FRONT_YAW, trace, traced_size
from coven_rush.content.art.body_plans import Footfalls
from coven_rush.content.art.creature_postures import CYCLE_STEPS, Posture, PostureCycle
from coven_rush.content.art.genomes import CreatureForm, Genome
from coven_rush.gfx.creature_poses import LEGEND_POSES, SPECIAL_POSES
from coven_rush.gfx.sprite import GROUND_SCALE, Sprite

DEFAULT_LENGTH = 4.0
"""An animal's length in a genome's units, as the first guess when fitting it to its size."""
FALLBACK_LENGTH = 200.0
OUTLINE_PX = 2
LEGEND_SINKING = 0.14


@dataclass(frozen=True)
class CreatureSpec:
    genome: Genome
    level: str
    cycles: dict[str, PostureCycle]
    footfalls: Footfalls | None = None
    unit_px: float = 0.0
    """Pixels to one of the genome's units."""
    scale: int = GROUND_SCALE

    @property
    def form(self) -> CreatureForm:
        return self.genome.forms[self.level]

    @property
    def size_px(self) -> float:
        """The longer side of its sprite in the ground view."""
        return self.form.growth.size_px * self.form.size

    @property
    def front_yaw(self) -> float:
        """The way that it faces in a whole frame, unless it faces away."""
        return FRONT_YAW - self.form.body.turn

    @property
    def special_poses(self) -> list[str]:
        """Those of SPECIAL_POSES that it can take. No lake is deep enough for a legend."""
        takes = {
            "stroll": self.footfalls is not None and self.footfalls.strolls_when_small,
            "swim": self.form.swims and self.level != "legend",
            "slide": self.form.slides and self.level != "baby",
        }
        return [pose for pose in SPECIAL_POSES if takes[pose]]

    def posture(self, pose: str, frame: int = 0, frames: int = 1) -> Posture:
        return self.cycles[pose][frame * CYCLE_STEPS // frames]

    def new_builder(self, posture: Posture, turn: float = FRONT_YAW) -> CreatureBuilder:
        """A builder with nothing modelled yet."""
        return CreatureBuilder(self.genome, self.level, posture, self.unit_px, self.scale, turn)

    def build(
        self, posture: Posture, turn: float = FRONT_YAW, *, only: str | None = None
    ) -> CreatureBuilder:
        """Models the animal. If `only` names a piece, the others add little but markings."""
        builder = self.new_builder(posture, turn)
        builder.only_piece = only
        add_animal(builder)
        return builder

    def bake_sprite(self, posture: Posture) -> Sprite:
        builder = self.build(posture, -self.front_yaw if posture.away else self.front_yaw)
        return finish_sprite(trace(builder.model, self.scale, builder.turn), self.unit_px)

    def at_scale(self, scale: int) -> "CreatureSpec":
        return replace(self, unit_px=self.unit_px * scale / self.scale, scale=scale)


def creature_spec(genome: Genome, level: str) -> CreatureSpec:
    """The spec for the ground view. A legend lies asleep, a little sunk into the ground."""
    moves = genome.moves[level]
    if level != "legend":
        return _fit_size(CreatureSpec(genome, level, moves.common, moves.footfalls), "stand")
    sunk = {
        pose: tuple(
            structs.replace(each, hop=each.hop - LEGEND_SINKING) for each in moves.common[pose]
        )
        for pose in LEGEND_POSES
    }
    return _fit_size(CreatureSpec(genome, level, sunk), "asleep")


def waking_legend_spec(genome: Genome) -> CreatureSpec:
    """A standing legend is as large as it was asleep, unless it would then exceed its size."""
    moves = genome.moves["waking"]
    awake = _fit_size(
        CreatureSpec(genome.with_waking_legend(), "legend", moves.waking, moves.footfalls), "stand"
    )
    return replace(awake, unit_px=min(awake.unit_px, creature_spec(genome, "legend").unit_px))


def spec_for_pose(genome: Genome, level: str, pose: str, scale: int) -> CreatureSpec:
    """A legend is on its feet unless it is asleep."""
    awake_legend = level == "legend" and pose not in LEGEND_POSES
    on_the_ground = waking_legend_spec(genome) if awake_legend else creature_spec(genome, level)
    return on_the_ground.at_scale(scale)


def _fit_size(spec: CreatureSpec, pose: str) -> CreatureSpec:
    """Sets `unit_px` so that the animal, in this pose, has the size of its level."""
    try:
        return _fit_size_from(spec, pose, DEFAULT_LENGTH)
    except BakeLimitError:
        # A genome written in large numbers is too big to measure at the usual guess.
        with suppress(BakeLimitError):
            return _fit_size_from(spec, pose, FALLBACK_LENGTH)
        raise


def _fit_size_from(spec: CreatureSpec, pose: str, guessed_length: float) -> CreatureSpec:
    wanted_px = spec.size_px - OUTLINE_PX
    guess = replace(spec, unit_px=wanted_px / guessed_length)
    model = guess.build(guess.posture(pose)).model
    longer_px = max(traced_size(model, guess.scale, guess.front_yaw))
    return replace(spec, unit_px=guess.unit_px * wanted_px / longer_px)
