"""The plant parts of a composition: trees, logs, stumps, bushes, ferns and toadstools."""

from math import pi, tau

import numpy as np
from numpy.random import Generator

from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.ray_tracer import CAMERA_AXES
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid, Plate, RoundCone
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.art.props.prop_model import EAST, UP, bearing_vectors
from coven_rush.art.props.weathering_and_finish import WeatheredModel
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art import prop_parts as parts
from coven_rush.gfx.sprite import Floats

BARK_M = 0.13
RING_M = 0.17
SPLINTERS = 9
LEAF_GAPS_PX = {True: 4.0, False: 2.4}
"""The gap between leaf stamps, by whether they are seen close up."""
LEAF_TONE_STEPS = (0.32, 0.8)
LEAF_STAMPS = ("leaves-left", "leaves-right", "leaves-down")
BLOSSOM_FRACTION = 0.13
CROWN_CLUMPS = (
    # Right of and above the crown's middle, and toward the viewer, in radii; then its own radius.
    (vector(0.0, -0.05, -0.7), 0.6),
    (vector(-0.14, 0.66, -0.2), 0.38),
    (vector(0.4, 0.46, -0.1), 0.36),
    (vector(-0.52, 0.3, 0.0), 0.36),
    (vector(0.68, -0.06, 0.0), 0.32),
    (vector(-0.7, -0.26, 0.1), 0.3),
    (vector(0.02, 0.2, 0.3), 0.38),
    (vector(0.56, -0.56, 0.3), 0.29),
    (vector(-0.34, -0.36, 0.5), 0.3),
    (vector(0.2, -0.34, 0.6), 0.24),
)
SPRIG_FRACTION = 0.3
FROND_TOOTH_M = 0.38
FROND_SPLAY, FROND_CURL, FROND_NOD = 0.6, 1.9, 0.3
"""Radians: the outer frond's lean at its foot, its extra lean at its tip, and every tip's nod."""
WART_ROWS = (vector(x=0.85, z=0.14), vector(x=0.48, z=0.62))
"""Out from the stalk and up from the rim, in the cap's radii."""
ROOT_ARC = (0.92 * pi, 2.08 * pi)
"""The bearings that face the viewer: roots behind the trunk would not be seen."""


def add_log(model: WeatheredModel, log: parts.Log, _: Generator) -> None:
    butt, top = (vector(x=side * log.length_m / 2, z=0.85 * log.radius_m) for side in (-1, 1))
    bole = butt, top, 1.08 * log.radius_m, log.radius_m
    model.add(Cylinder(*bole), model.paint(log.paint))
    model.add_furrows(RoundCone(*bole), log.paint)
    for end, outward in ((butt, -EAST), (top, EAST)):
        _add_rings(model, end, outward, log.radius_m, hollow=log.hollow)


def add_stump(model: WeatheredModel, stump: parts.Stump, rng: Generator) -> None:
    radius, top = stump.radius_m, UP * stump.height_m
    bole = vector(), top, 1.15 * radius, radius
    model.add(Cylinder(*bole), model.paint(stump.paint))
    model.add_furrows(RoundCone(*bole), stump.paint)
    _add_roots(model, radius, min(radius, 0.5 * stump.height_m), stump.roots, stump.paint, rng)
    _add_rings(model, top, UP, radius, hollow=False)
    if stump.splinters_m <= 0:
        return
    highest = rng.uniform(0.25 * pi, 0.75 * pi)
    for bearing in np.linspace(0, tau, SPLINTERS, endpoint=False):
        tallness = ((1 + np.cos(bearing - highest)) / 2) ** 2 * rng.uniform(0.55, 1)
        if tallness > 0.08:
            foot = top + bearing_vectors(bearing) * 0.68 * radius
            tip = foot * vector(1.15, 1.15, 1) + UP * stump.splinters_m * tallness
            shard = Cylinder(
                foot - 0.2 * UP, tip, 0.42 * radius, model.visible_radius(0.07 * radius)
            )
            model.add(shard, model.paint(stump.paint))
            inside = -bearing_vectors(bearing) * 0.16 * radius
            torn = Cylinder(foot + inside, tip + inside / 3, 0.33 * radius, 0.02)
            model.add(torn, model.paint("heartwood"), shade=rng.uniform(-0.4, 0))


def add_great_tree(model: WeatheredModel, tree: parts.GreatTree, rng: Generator) -> None:
    radius, reach = tree.radius_m, tree.spread_m / 2
    fork = vector(x=rng.uniform(-0.2, 0.2) * radius, z=tree.fork * tree.height_m)
    waist = fork * vector(-1, 1, 0.5)
    model.add_branch(np.array([vector(), waist, fork]), (1.08 * radius, 0.8 * radius), tree.paint)
    _add_roots(model, radius, 1.3 * radius, tree.roots, tree.paint, rng)
    # In leaf, the boughs stop short inside the crown.
    bounds = vector(reach, 1, tree.height_m - fork[2]) * (0.68 if tree.leaves else 0.95)
    for number, fan in enumerate(np.linspace(-1.2, 1.2, tree.boughs)):
        span = bounds * vector(np.sin(fan), 0.6 * (-1) ** number, np.cos(fan))
        start = fork + vector(x=0.4 * radius * np.sin(fan), z=-0.7 * radius * abs(fan))
        _add_bough(model, start, span, 0.48 * radius, tree.paint, rng, forks=not tree.leaves)
    if tree.leaves:
        radii = vector(reach, 0.56 * (tree.height_m - fork[2]), 0.6 * reach)
        middle = UP * (tree.height_m - radii[1])
        for place, fraction in CROWN_CLUMPS:
            centre = middle + ((place + rng.uniform(-0.05, 0.05, 3)) * radii) @ CAMERA_AXES
            clump = Ellipsoid(centre, vector(1, 0.8, 0.76) * fraction * reach)
            sunniness = 0.2 * place[1] - 0.16 * place[0] + 0.3 * min(place[2], 0) - 0.05
            _add_leaves(model, clump, tree.leaves, tree.blossom, sunniness, rng)
            model.add_sway(clump, filter(None, (tree.leaves, tree.blossom)), Flexibility.SUPPLE)


def add_bush(model: WeatheredModel, bush: parts.Bush, rng: Generator) -> None:
    clump = Ellipsoid(vector(), vector(*bush.size_m) / 2)
    _add_leaves(model, clump, bush.paint, bush.blossom, 0.0, rng)
    # A bush painted as turf or foam is not a plant, and does not sway.
    if model.surface_of(bush.paint) == "plain":
        model.add_sway(clump, filter(None, (bush.paint, bush.blossom)), Flexibility.SPRINGY)


def add_fern(model: WeatheredModel, fern: parts.Fern, rng: Generator) -> None:
    fans = np.linspace(-1, 1, fern.fronds) + rng.uniform(-0.06, 0.06, fern.fronds)
    for number, fan in enumerate(fans):
        length = fern.height_m * rng.uniform(0.9, 1.1) * (1 - 0.22 * abs(fan))
        with model.facing_viewer():
            _add_frond(model, fern, fan, length, in_front=number % 2 == 1)


def _add_frond(
    model: WeatheredModel, fern: parts.Fern, fan: float, length: float, *, in_front: bool
) -> None:
    """A toothed blade that curls outward. `fan` runs from -1 at the left to 1 at the right."""
    tooth_count = max(3, round(fern.height_m / FROND_TOOTH_M))
    along = np.linspace(0, 1, 2 * tooth_count + 1)
    heading = fan * (FROND_SPLAY + FROND_CURL * along**1.8) + FROND_NOD * along**3
    forward = np.stack([np.sin(heading), np.cos(heading)], axis=-1)
    spine = forward.cumsum(axis=0) * length / len(along)
    widths = _frond_widths(fern, along, toothed=model.close_up)[:, None]
    across, rake = forward[:, ::-1] * (1, -1) * widths, forward * widths / 2
    nearness = CAMERA_AXES[2] * (0.2 + 0.7 * in_front + 0.3 * abs(fan))
    for side in (1, -1):
        edge = spine + side * across + rake
        blade = np.vstack([edge, spine[::-1]]) @ CAMERA_AXES[:2] + nearness
        # The half that faces the sky is a tone lighter, which draws the rib.
        skyward = -side * np.copysign(0.26, fan)
        model.add(Plate(list(blade)), model.paint(fern.paint), shade=skyward + 0.4 * in_front - 0.4)


def _frond_widths(fern: parts.Fern, along: Floats, *, toothed: bool) -> Floats:
    notch, tooth, smooth = 0.25, 1.0, 0.7
    widest = 0.14 + 0.085 * fern.height_m
    outline = np.sin(pi * along**1.15).clip(0)
    teeth = np.resize([notch, tooth] if toothed else [smooth], len(along))
    return np.asarray(widest * outline * teeth)


def add_toadstool(model: WeatheredModel, toadstool: parts.Toadstool, rng: Generator) -> None:
    radius, top = toadstool.radius_m, UP * (toadstool.height_m - 0.5 * toadstool.radius_m)
    bow = top / 2 + EAST * rng.uniform(-0.3, 0.3) * radius
    model.add_branch(np.array([vector(), bow, top]), (0.3 * radius, 0.2 * radius), "stalk")
    cap = model.paint(toadstool.paint)
    with model.at(top, pitch=rng.uniform(-0.2, 0.2), roll=-0.12):
        dome = Ellipsoid(UP * 0.2 * radius, radii=radius * vector(x=0.74, y=0.74, z=0.55))
        rim, shoulder = -UP * 0.12 * radius, UP * 0.4 * radius
        model.add(dome, cap)
        model.add(Cylinder(rim, shoulder, start_radius=radius, end_radius=0.68 * radius), cap)
        for spot, bearing in enumerate(np.linspace(1.05 * pi, 1.95 * pi, toadstool.spots)):
            out, _, rise = WART_ROWS[spot % len(WART_ROWS)]
            place = bearing_vectors(bearing) * out + UP * rise
            wart = Ellipsoid(place * radius, max(0.17 * radius, 0.15))
            with model.facing_viewer():
                model.add_marking(wart.contains, model.paint("stalk"), over=cap)


def _add_rings(
    model: WeatheredModel, end: Vector, out: Vector, radius: float, *, hollow: bool
) -> None:
    """Adds a sawn face, as discs that each stand slightly in front of the last."""
    heart = max(radius - BARK_M, 0.7 * radius)
    radii = np.arange(heart, 0.06, -RING_M) if model.close_up and not hollow else [heart]
    for number, ring in enumerate(radii):
        disc = Cylinder(end, end + out * (0.02 + 0.004 * number), ring, ring)
        shade = 0.35 * (1 - out[2]) - 0.55 * (number % 2)
        model.add(disc, model.paint("heartwood"), shade=shade)
    if hollow:
        hole = Cylinder(end, end + 0.05 * out, 0.8 * heart, 0.8 * heart)
        model.add(hole, model.paint("hollow"))


def _add_roots(
    model: WeatheredModel, radius: float, height: float, count: int, paint: str, rng: Generator
) -> None:
    for bearing in np.linspace(*ROOT_ARC, count) + rng.uniform(-0.14, 0.14, count):
        out, reach = bearing_vectors(bearing) * radius, rng.uniform(1.7, 2.2)
        tip = bearing_vectors(bearing + rng.uniform(-0.3, 0.3)) * radius * reach - 0.08 * UP
        buttress = 0.6 * out + UP * height
        knee = 1.05 * out + 0.3 * UP * height
        ankle = 1.45 * out + 0.1 * UP
        thickest, thinnest = 0.45 * radius, 0.11 * radius
        model.add_branch(np.array([buttress, knee, ankle, tip]), (thickest, thinnest), paint)


def _add_bough(
    model: WeatheredModel,
    start: Vector,
    span: Vector,
    radius: float,
    paint: str,
    rng: Generator,
    *,
    forks: bool,
) -> None:
    length = float(np.linalg.norm(span))
    crook = normalise(np.cross(span, CAMERA_AXES[2])) * length * rng.choice([-0.1, 0.1])
    path = start + np.array([vector(), 0.36 * span + crook, 0.68 * span - crook, span])
    model.add_branch(path, (radius, 0.08 if forks else 0.3 * radius), paint)
    for joint, side, fraction in ((path[1], 1, 0.42), (path[2], -1, 0.3)) if forks else ():
        twig = normalise(span + 9 * side * crook + UP * 0.3 * length) * length * fraction
        shoot = np.array([joint - side * crook / 3, joint + 0.6 * twig, joint + twig + 0.5 * UP])
        model.add_branch(shoot, (0.9 * fraction * radius, 0.06), paint)


def _add_leaves(
    model: WeatheredModel,
    clump: Ellipsoid,
    paint: str,
    blossom: str | None,
    sunniness: float,
    rng: Generator,
) -> None:
    """Stamps leaves over a dark core, the lightest last, so that each tone has a leafy edge."""
    radii = np.asarray(clump.radii)
    model.leaf_paints.add(paint)
    model.add(Ellipsoid(clump.centre, 0.84 * radii), model.paint(paint), shade=-0.4)
    step = LEAF_GAPS_PX[model.close_up] * model.pixel / radii[[0, 2]]
    grid = np.mgrid[-1 : 1 : step[0], -1 : 1 : step[1]].reshape(2, -1).T
    grid += rng.uniform(0.1, 0.9, grid.shape) * step
    grid = grid[(grid**2).sum(axis=-1) < 1]
    normals = np.column_stack([grid, np.sqrt(1 - (grid**2).sum(axis=-1))])
    light = normals @ KEY_LIGHT + sunniness + rng.normal(0, 0.1, len(grid))
    with model.at(clump.centre), model.facing_viewer():
        points = normals @ CAMERA_AXES * radii * 0.94
        tones = (PaletteTone.SHADOW + np.searchsorted(LEAF_TONE_STEPS, light)).tolist()
        for leaf in np.argsort(light).tolist():
            tone = PaletteTone(tones[leaf])
            model.add_motif(LEAF_STAMPS[leaf % len(LEAF_STAMPS)], points[leaf], paint, tone=tone)
        for point in points[
            (rng.random(len(points)) < SPRIG_FRACTION) & (np.abs(light - 0.6) < 0.4)
        ]:
            model.add_motif("sprig", point, paint)
        for point in points[(rng.random(len(points)) < BLOSSOM_FRACTION) & (light > 0.1)]:
            if blossom:
                model.add_motif("blossom", point, blossom)
