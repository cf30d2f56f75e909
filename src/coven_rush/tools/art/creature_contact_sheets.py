"""Contact sheets of creatures: all of them, one in full, or a shuffled test of their shapes."""

from dataclasses import replace
from itertools import product
from typing import get_args

import numpy as np

from coven_rush.content.art.creature_postures import FaceName
from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey
from coven_rush.tools.art.batch_baker import BatchBaker
from coven_rush.tools.art.lookup_by_name import Subject, area_of, floor_under, names_in
from coven_rush.tools.art.page_layout import ContactPage
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait
from coven_rush.tools.art.sprite_cards import CaptionedSprite, SpriteCard

BLIND_LEVELS = ("young", "adult")
SHOWN_POSES = ("walk", "wind-up", "attack", "dance", "dazed", "asleep")
JobsByCaption = dict[str, CreatureJob]


def bestiary(baker: BatchBaker) -> ContactPage:
    names = names_in("creatures")
    cards = _cards(baker, [(name, _levels(name)) for name in names])
    bare = [
        replace(card, items=[CaptionedSprite(each.sprite) for each in card.items]) for card in cards
    ]
    note = f"{len(names)} species, each as a baby, a young one, an adult and a legend"
    return ContactPage("The bestiary", note, _add_headings(baker, bare), columns=4)


def blind_test(baker: BatchBaker, seed: int) -> tuple[ContactPage, list[str]]:
    """A shuffled page, and its answers. No floor is shown, as it would give the species away."""
    key = np.random.default_rng(seed).permutation(names_in("creatures")).tolist()
    jobs = [CreatureJob(*each) for each in product(key, BLIND_LEVELS)]
    portraits = baker.map(draw_portrait, jobs, "Drawing")
    cards = [
        SpriteCard(
            str(number),
            [CaptionedSprite(portraits[CreatureJob(name, level)]) for level in BLIND_LEVELS],
        )
        for number, name in enumerate(key, start=1)
    ]
    return ContactPage("Name each animal", "A young one, and its adult", cards, columns=4), key


def species_cards(baker: BatchBaker, species: str) -> list[SpriteCard]:
    """Cards for a species' levels and party gear, and then for each level's faces and poses."""
    rows = {species: _levels(species)}
    rows["Party gear"] = {
        level: CreatureJob(species, level, face="happy", dressed=True) for level in LEVELS
    }
    for level in LEVELS:
        plain = CreatureJob(species, level)
        faces = {face: plain._replace(face=face) for face in get_args(FaceName) if face != "shut"}
        rows[f"Faces of the {level}"] = faces
        poses = {pose: plain._replace(pose=pose) for pose in SHOWN_POSES}
        rows[f"Poses of the {level}"] = poses
    first, *rest = _cards(baker, list(rows.items()))
    return [*_add_headings(baker, [first]), *rest]


def _levels(species: str) -> JobsByCaption:
    return {level: CreatureJob(species, level) for level in LEVELS}


def _cards(baker: BatchBaker, rows: list[tuple[str, JobsByCaption]]) -> list[SpriteCard]:
    jobs = [job for _, row in rows for job in row.values()]
    floors = {
        job.species: sheet_keys.floor(floor_under(Subject("creatures", job.species)), GROUND_SCALE)
        for job in jobs
    }
    baked, portraits = baker.bake_sheets(floors.values()), baker.map(draw_portrait, jobs, "Drawing")
    cards = []
    for title, row in rows:
        items = [CaptionedSprite(portraits[job], caption) for caption, job in row.items()]
        floor = baked[floors[next(iter(row.values())).species]][FrameKey("plain")]
        cards.append(SpriteCard(title, items, floor, shadows=True))
    return cards


def _add_headings(baker: BatchBaker, cards: list[SpriteCard]) -> list[SpriteCard]:
    """Adds a species' sigil, neon colour and area to each card, whose title is the species."""
    glyphs = baker.bake_sheets([sheet_keys.SIGILS])[sheet_keys.SIGILS]
    with_headings = []
    for card in cards:
        species = card.title
        home = area_of(Subject("creatures", species)) or ""
        named = replace(card, title=_display_name(species), subtitle=_display_name(home))
        # A pack's genome needs no sigil until an area names it.
        if sigil := sigils().get(species):
            named = replace(named, sigil=glyphs[FrameKey(species)], colour=rgb(sigil.neon))
        with_headings.append(named)
    return with_headings


def _display_name(name: str) -> str:
    return name.replace("-", " ").capitalize()
