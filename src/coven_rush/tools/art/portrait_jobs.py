"""Jobs that draw a creature or a witch as one whole sprite, which only the tools need."""

from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.bake_budget import bake_budget
from coven_rush.art.creatures.portrait import portrait
from coven_rush.art.witch.sheet import broom_portrait, hat_portrait, witch_portrait
from coven_rush.content.art.creature_postures import FaceName
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.packs import file_of
from coven_rush.gfx.sprite import GROUND_SCALE, Sprite


class CreatureJob(NamedTuple):
    species: str
    level: str
    pose: str = "stand"
    frame: int = 0
    face: FaceName = "neutral"
    dressed: bool = False
    recoloured: bool = False
    """Whether to invert its colours, to check that a new coat needs only a new palette."""


class WitchJob(NamedTuple):
    look: Look
    pose: str = "stand"
    """A pose, or HAT or BROOM to draw only that."""
    frame: int = 0
    away: bool = False


PortraitJob = CreatureJob | WitchJob
HAT = "hat"
BROOM = "broom"


def draw_portrait(job: PortraitJob) -> Sprite:
    if isinstance(job, CreatureJob):
        genome = genomes()[job.species]
        with bake_budget(file_of("genomes", job.species), job.level):
            return portrait(
                _recoloured(genome) if job.recoloured else genome,
                job.level,
                pose=job.pose,
                frame=job.frame,
                face=job.face,
                dressed=job.dressed,
            )
    if job.pose == HAT:
        return hat_portrait(job.look)
    if job.pose == BROOM:
        return broom_portrait(job.look)
    return witch_portrait(job.look, GROUND_SCALE, job.pose, job.frame, away=job.away)


def _recoloured(genome: Genome) -> Genome:
    """Each colour becomes its negative, so that pale turns dark and warm turns cool."""
    forms = {
        level: replace(form, palette={role: _negative(each) for role, each in form.palette.items()})
        for level, form in genome.forms.items()
    }
    return replace(genome, forms=forms)


def _negative(colour: str) -> str:
    return f"#{0xFFFFFF - int(colour.removeprefix('#'), 16):06x}"
