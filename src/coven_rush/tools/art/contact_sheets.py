"""The page that `art sheet` shows for a family or a name."""

from dataclasses import replace

from coven_rush.content.art.seeded_looks import party_look, seeded_look
from coven_rush.content.world.areas import area_types, home_recipe
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, Frame, Sheet
from coven_rush.gfx.witch_poses import WITCH_POSES
from coven_rush.tools.art.batch_baker import Workshop
from coven_rush.tools.art.cards import Card, Exhibit
from coven_rush.tools.art.creature_sheets import bestiary, species_cards
from coven_rush.tools.art.page_layout import Page
from coven_rush.tools.art.portrait_jobs import OfWitch, draw
from coven_rush.tools.art.subjects import (
    BROOMS,
    HATS,
    Subject,
    area_of,
    floor_under,
    look_of,
    names_in,
    sheet_of,
    subjects_named,
)

WIDE_PAGE_PX = 1720
MOST_FRAMES_SHOWN = 4
"""Of one record among its family."""
SEEDED_WITCHES = 9


def contact_sheet(workshop: Workshop, what: str) -> Page:
    if what == "creatures":
        return bestiary(workshop)
    if what == "witches":
        return Page("Witches", f"{len(HATS)} hats and {len(BROOMS)} brooms", _wardrobe(workshop))
    if what in ("trees", "props", "floors"):
        subjects = [Subject(what, name) for name in names_in(what)]
        cards = _scenery(workshop, subjects, GROUND_SCALE, MOST_FRAMES_SHOWN)
        return Page(what.capitalize(), f"{len(cards)} records", cards, WIDE_PAGE_PX)
    subjects = subjects_named(what)
    cards = [card for subject in subjects for card in _cards_of(workshop, subject)]
    return Page(subjects[0].name.capitalize(), _note_on(subjects), cards)


def _note_on(subjects: list[Subject]) -> str:
    """Where it is found and how that place should feel, to judge it by. Or else what it is."""
    if area := area_of(subjects[0]):
        feel = area_types()[area].recipe.layout.feel
        return f"{area}: {feel}" if feel else area
    return " and ".join(each.family for each in subjects)


def _cards_of(workshop: Workshop, subject: Subject) -> list[Card]:
    if subject.family == "creatures":
        return species_cards(workshop, subject.name)
    if subject.family == "witches":
        look = look_of(subject.name)
        poses = {
            pose: [("", OfWitch(look, pose, frame)) for frame in range(count)]
            for pose, count in WITCH_POSES.items()
        }
        return _witches(workshop, poses)
    (near,), (far,) = (
        _scenery(workshop, [subject], scale, None) for scale in (GROUND_SCALE, TREETOP_SCALE)
    )
    return [replace(near, title="On the ground"), replace(far, title="From the treetops")]


def _scenery(
    workshop: Workshop, subjects: list[Subject], scale: int, most: int | None
) -> list[Card]:
    floors = {subject: sheet_keys.floor(floor_under(subject), scale) for subject in subjects}
    baked = workshop.sheets([*(sheet_of(subject, scale) for subject in subjects), *floors.values()])
    return [
        Card(
            subject.name,
            _exhibits(_assembled(baked[sheet_of(subject, scale)]), most),
            None if subject.family == "floors" else baked[floors[subject]][Frame("plain")],
        )
        for subject in subjects
    ]


def _exhibits(sheet: Sheet, most: int | None) -> list[Exhibit]:
    """Short of room, it shows the first frame of every pose before the second of any."""
    frames, poses = list(sheet), len({frame.pose for frame in sheet})
    if most:
        frames = sorted(frames, key=lambda frame: frame.number)[: max(most, poses)]
    return [Exhibit(sheet[frame], frame.pose if poses > 1 else "") for frame in frames]


def _assembled(sheet: Sheet) -> Sheet:
    """A set piece is one picture cut in two, which is put together again."""
    if Frame("ground") not in sheet:
        return sheet
    ground, upright = sheet[Frame("ground")], sheet[Frame("stand")]
    return {Frame("stand"): replace(upright, texels=upright.texels | ground.texels)}


def _wardrobe(workshop: Workshop) -> list[Card]:
    seeds = range(SEEDED_WITCHES)
    brooms = [(kind, OfWitch(look_of(kind), "fly")) for kind in BROOMS]
    half = len(brooms) // 2
    rows = {
        "Hats": [(shape, OfWitch(look_of(shape))) for shape in HATS],
        "Brooms": brooms[:half],
        "More brooms": brooms[half:],
        "Seeded witches": [(str(seed), OfWitch(seeded_look(seed), "hover")) for seed in seeds],
        "Party witches": [(str(seed), OfWitch(party_look(seed), "dance")) for seed in seeds],
    }
    return _witches(workshop, rows)


def _witches(workshop: Workshop, rows: dict[str, list[tuple[str, OfWitch]]]) -> list[Card]:
    lawn = sheet_keys.floor(home_recipe().floor, GROUND_SCALE)
    floor = workshop.sheets([lawn])[lawn][Frame("plain")]
    drawn = workshop.each(draw, (order for row in rows.values() for _, order in row), "Drawing")
    return [
        Card(title, [Exhibit(drawn[order], name) for name, order in row], floor, shadows=True)
        for title, row in rows.items()
    ]
