"""Contact sheets of creatures: all of them, one in full, or a shuffled test of their shapes."""

from dataclasses import replace
from itertools import product
from typing import get_args

import numpy as np

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.art.postures import Face
from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import GROUND_SCALE, Frame
from coven_rush.tools.art.batch_baker import Workshop
from coven_rush.tools.art.cards import Card, Exhibit
from coven_rush.tools.art.page_layout import Page
from coven_rush.tools.art.portrait_jobs import OfCreature, draw
from coven_rush.tools.art.subjects import Subject, area_of, floor_under, names_in

BLIND_LEVELS = ("young", "adult")
SHOWN_POSES = ("walk", "wind-up", "attack", "dance", "dazed", "asleep")
Captioned = dict[str, OfCreature]


def bestiary(workshop: Workshop) -> Page:
    names = names_in("creatures")
    cards = _cards(workshop, [(name, _levels(name)) for name in names])
    bare = [
        replace(card, exhibits=[Exhibit(each.sprite) for each in card.exhibits]) for card in cards
    ]
    note = f"{len(names)} species, each as a baby, a young one, an adult and a legend"
    return Page("The bestiary", note, _headed(workshop, bare), columns=4)


def blind_test(workshop: Workshop, seed: int) -> tuple[Page, list[str]]:
    """Returns the key too. No floor is shown, as it would tell where each animal lives."""
    key = np.random.default_rng(seed).permutation(names_in("creatures")).tolist()
    orders = [OfCreature(*each) for each in product(key, BLIND_LEVELS)]
    drawn = workshop.each(draw, orders, "Drawing")
    cards = [
        Card(str(number), [Exhibit(drawn[OfCreature(name, level)]) for level in BLIND_LEVELS])
        for number, name in enumerate(key, start=1)
    ]
    return Page("Name each animal", "A young one, and its adult", cards, columns=4), key


def species_cards(workshop: Workshop, species: str) -> list[Card]:
    """Its levels and its party gear, and then at each level its faces and its poses."""
    rows = {species: _levels(species)}
    rows["Party gear"] = {
        level: OfCreature(species, level, face="happy", dressed=True) for level in LEVELS
    }
    for level in LEVELS:
        plain = OfCreature(species, level)
        faces = {face: plain._replace(face=face) for face in get_args(Face) if face != "shut"}
        rows[f"Faces of the {level}"] = faces
        poses = {pose: plain._replace(pose=pose) for pose in SHOWN_POSES}
        rows[f"Poses of the {level}"] = poses
    first, *rest = _cards(workshop, list(rows.items()))
    return [*_headed(workshop, [first]), *rest]


def _levels(species: str) -> Captioned:
    return {level: OfCreature(species, level) for level in LEVELS}


def _cards(workshop: Workshop, rows: list[tuple[str, Captioned]]) -> list[Card]:
    orders = [order for _, row in rows for order in row.values()]
    floors = {
        order.species: sheet_keys.floor(
            floor_under(Subject("creatures", order.species)), GROUND_SCALE
        )
        for order in orders
    }
    baked, drawn = workshop.sheets(floors.values()), workshop.each(draw, orders, "Drawing")
    cards = []
    for title, row in rows:
        exhibits = [Exhibit(drawn[order], caption) for caption, order in row.items()]
        floor = baked[floors[next(iter(row.values())).species]][Frame("plain")]
        cards.append(Card(title, exhibits, floor, shadows=True))
    return cards


def _headed(workshop: Workshop, cards: list[Card]) -> list[Card]:
    """Gives cards that are titled by species their sigils, neons and homes."""
    glyphs = workshop.sheets([sheet_keys.SIGILS])[sheet_keys.SIGILS]
    headed = []
    for card in cards:
        species = card.title
        home = area_of(Subject("creatures", species)) or ""
        named = replace(card, title=_spoken(species), subtitle=_spoken(home))
        # A pack's genome needs no sigil until an area names it.
        if sigil := sigils().get(species):
            named = replace(named, sigil=glyphs[Frame(species)], colour=rgb(sigil.neon))
        headed.append(named)
    return headed


def _spoken(name: str) -> str:
    return name.replace("-", " ").capitalize()
