"""The great tree's leaves."""

from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.props.model import PropModel
from coven_rush.art.props.paints import paint
from coven_rush.content.props import Clump


def add_crown(model: PropModel, clumps: list[Clump]) -> None:
    for clump in clumps:
        model.add(Ellipsoid(vector(*clump.at), vector(*clump.radii_m)), paint("ivy"))
