"""Orders for single whole pictures, which the game itself never bakes."""

from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.art.creatures.portrait import portrait
from coven_rush.art.limits import baking_record
from coven_rush.art.witch.sheet import broom_portrait, hat_portrait, witch_portrait
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.art.looks import Look
from coven_rush.content.art.postures import Face
from coven_rush.content.packs import file_of
from coven_rush.gfx.sprite import GROUND_SCALE, Sprite


class OfCreature(NamedTuple):
    species: str
    level: str
    pose: str = "stand"
    frame: int = 0
    face: Face = "neutral"
    dressed: bool = False
    recoloured: bool = False
    """In a coat of other colours."""


class OfWitch(NamedTuple):
    look: Look
    pose: str = "stand"
    """Or HAT or BROOM, for that alone."""
    frame: int = 0
    away: bool = False


Likeness = OfCreature | OfWitch
HAT = "hat"
BROOM = "broom"


def draw(order: Likeness) -> Sprite:
    if isinstance(order, OfCreature):
        genome = genomes()[order.species]
        with baking_record(file_of("genomes", order.species), order.level):
            return portrait(
                _recoloured(genome) if order.recoloured else genome,
                order.level,
                pose=order.pose,
                frame=order.frame,
                face=order.face,
                dressed=order.dressed,
            )
    if order.pose == HAT:
        return hat_portrait(order.look)
    if order.pose == BROOM:
        return broom_portrait(order.look)
    return witch_portrait(order.look, GROUND_SCALE, order.pose, order.frame, away=order.away)


def _recoloured(genome: Genome) -> Genome:
    """Each colour becomes its negative, so that pale turns dark and warm turns cool."""
    forms = {
        stage: replace(form, palette={role: _negative(each) for role, each in form.palette.items()})
        for stage, form in genome.forms.items()
    }
    return replace(genome, forms=forms)


def _negative(colour: str) -> str:
    return f"#{0xFFFFFF - int(colour.removeprefix('#'), 16):06x}"
