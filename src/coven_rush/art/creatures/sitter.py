"""One species at one level and scale, ready to be modelled in any posture."""

from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from coven_rush.art.creatures.animal import add_animal
from coven_rush.art.creatures.figure import Figure
from coven_rush.art.creatures.retouch import retouched
from coven_rush.art.limits import LimitError
from coven_rush.art.modeller.trace import AWAY, TOWARD, size_in_picture, trace
from coven_rush.content.art.body_plans import Footfalls
from coven_rush.content.art.genomes import Form, Genome
from coven_rush.content.art.postures import CYCLE_STEPS, Cycle, Posture
from coven_rush.gfx.creature_poses import LEGEND_POSES
from coven_rush.gfx.sprite import GROUND_SCALE, Sprite

USUAL_LENGTH = 4.0
"""Of a whole animal, in a genome's units: the first guess when fitting it to its size."""
GREAT_LENGTH = 200.0
OUTLINE_PX = 2
LEGEND_SINKING = 0.14


@dataclass(frozen=True)
class Sitter:
    genome: Genome
    level: str
    cycles: dict[str, Cycle]
    footfalls: Footfalls | None = None
    unit_px: float = 0.0
    """Pixels to one of the genome's units."""
    scale: int = GROUND_SCALE

    @property
    def form(self) -> Form:
        return self.genome.forms[self.level]

    @property
    def size_px(self) -> float:
        """Its longer side on the ground."""
        return self.form.growth.size_px * self.form.size

    def posture(self, pose: str, frame: int = 0, frames: int = 1) -> Posture:
        return self.cycles[pose][frame * CYCLE_STEPS // frames]

    def figure(self, posture: Posture, turn: float = TOWARD) -> Figure:
        """With nothing modelled yet."""
        return Figure(self.genome, self.level, posture, self.unit_px, self.scale, turn)

    def modelled(
        self, posture: Posture, turn: float = TOWARD, *, only: str | None = None
    ) -> Figure:
        """With `only`, the name of one piece, the rest leave little but their markings."""
        figure = self.figure(posture, turn)
        figure.wanted = only
        add_animal(figure)
        return figure

    def whole(self, posture: Posture) -> Sprite:
        figure = self.modelled(posture, AWAY if posture.away else TOWARD)
        return retouched(trace(figure.model, self.scale, figure.turn), self.unit_px)

    def at_scale(self, scale: int) -> "Sitter":
        return replace(self, unit_px=self.unit_px * scale / self.scale, scale=scale)


def sitter_of(genome: Genome, level: str) -> Sitter:
    """On the ground. A legend lies asleep, and a little sunk."""
    moves = genome.moves[level]
    if level != "legend":
        return _sized(Sitter(genome, level, moves.common, moves.footfalls), "stand")
    sunk = {
        pose: tuple(
            structs.replace(each, hop=each.hop - LEGEND_SINKING) for each in moves.common[pose]
        )
        for pose in LEGEND_POSES
    }
    return _sized(Sitter(genome, level, sunk), "asleep")


def waking_sitter_of(genome: Genome) -> Sitter:
    """It is as large as it was asleep, unless on its feet it would then outgrow its size."""
    moves = genome.moves["waking"]
    awake = _sized(Sitter(genome.woken(), "legend", moves.waking, moves.footfalls), "stand")
    return replace(awake, unit_px=min(awake.unit_px, sitter_of(genome, "legend").unit_px))


def sitter_for(genome: Genome, level: str, pose: str, scale: int) -> Sitter:
    """A legend is on its feet unless it is asleep."""
    awake_legend = level == "legend" and pose not in LEGEND_POSES
    on_the_ground = waking_sitter_of(genome) if awake_legend else sitter_of(genome, level)
    return on_the_ground.at_scale(scale)


def _sized(sitter: Sitter, pose: str) -> Sitter:
    """Gives it its level's size in a pose."""
    try:
        return _sized_from(sitter, pose, USUAL_LENGTH)
    except LimitError:
        # A genome written in large figures is too big to measure at the usual guess.
        with suppress(LimitError):
            return _sized_from(sitter, pose, GREAT_LENGTH)
        raise


def _sized_from(sitter: Sitter, pose: str, guessed_length: float) -> Sitter:
    wanted_px = sitter.size_px - OUTLINE_PX
    guess = replace(sitter, unit_px=wanted_px / guessed_length)
    longer_px = max(size_in_picture(guess.modelled(guess.posture(pose)).model, guess.scale))
    return replace(sitter, unit_px=guess.unit_px * wanted_px / longer_px)
