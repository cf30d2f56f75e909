"""The page that `art sheet` shows for a family or a name."""

from dataclasses import replace

from coven_rush.content.art.area_themes import area_themes
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.random_look_generator import guest_look, seeded_look
from coven_rush.content.world.areas import area_types, home_recipe
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey, Sheet
from coven_rush.gfx.witch_poses import WITCH_POSES
from coven_rush.tools.art.batch_baker import BatchBaker
from coven_rush.tools.art.creature_contact_sheets import bestiary, species_cards
from coven_rush.tools.art.lookup_by_name import (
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
from coven_rush.tools.art.page_layout import ContactPage
from coven_rush.tools.art.portrait_jobs import WitchJob, draw_portrait
from coven_rush.tools.art.sprite_cards import CaptionedSprite, SpriteCard

WIDE_PAGE_PX = 1720
MAX_FRAMES_SHOWN = 4
"""The frames shown of each record, on a page that shows its whole family."""
SEEDED_WITCHES = 9


def contact_sheet(baker: BatchBaker, what: str) -> ContactPage:
    if what == "creatures":
        return bestiary(baker)
    if what == "witches":
        return ContactPage(
            "Witches", f"{len(HATS)} hats and {len(BROOMS)} brooms", _outfit_cards(baker)
        )
    if what in ("trees", "props", "floors"):
        subjects = [Subject(what, name) for name in names_in(what)]
        cards = _scenery_cards(baker, subjects, GROUND_SCALE, MAX_FRAMES_SHOWN)
        return ContactPage(what.capitalize(), f"{len(cards)} records", cards, WIDE_PAGE_PX)
    subjects = subjects_named(what)
    cards = [card for subject in subjects for card in _cards_of(baker, subject)]
    return ContactPage(subjects[0].name.capitalize(), _page_note(subjects), cards)


def _page_note(subjects: list[Subject]) -> str:
    """The subject's area and how that should feel, to judge it by. With no area, its family."""
    if area := area_of(subjects[0]):
        feel = area_types()[area].recipe.layout.feel
        return f"{area}: {feel}" if feel else area
    return " and ".join(each.family for each in subjects)


def _cards_of(baker: BatchBaker, subject: Subject) -> list[SpriteCard]:
    if subject.family == "creatures":
        return species_cards(baker, subject.name)
    if subject.family == "witches":
        look = look_of(subject.name)
        poses = {
            pose: [("", WitchJob(look, pose, frame)) for frame in range(count)]
            for pose, count in WITCH_POSES.items()
        }
        return _witch_cards(baker, poses)
    (near,), (far,) = (
        _scenery_cards(baker, [subject], scale, None) for scale in (GROUND_SCALE, TREETOP_SCALE)
    )
    cards = [replace(near, title="On the ground"), replace(far, title="From the treetops")]
    return cards + _variant_cards(baker, subject, near)


def _variant_cards(baker: BatchBaker, subject: Subject, first: SpriteCard) -> list[SpriteCard]:
    """The rest of a prop's family, on the ground."""
    record = props().set_pieces.get(subject.name) or props().forest.get(subject.name)
    if subject.family != "props" or record is None:
        return []
    name, numbers = sheet_of(subject).name, range(1, record.family_size)
    keys = [sheet_keys.prop(VariantName(name, "", number).text, GROUND_SCALE) for number in numbers]
    baked = baker.bake_sheets(keys)
    return [
        SpriteCard(
            f"Variant {number}", _captioned_frames(_merge_set_piece(baked[key]), None), first.floor
        )
        for number, key in enumerate(keys, start=2)
    ]


def _scenery_cards(
    baker: BatchBaker, subjects: list[Subject], scale: int, max_frames: int | None
) -> list[SpriteCard]:
    floors = {subject: sheet_keys.floor(floor_under(subject), scale) for subject in subjects}
    baked = baker.bake_sheets(
        [*(sheet_of(subject, scale) for subject in subjects), *floors.values()]
    )
    return [
        SpriteCard(
            subject.name,
            _captioned_frames(_merge_set_piece(baked[sheet_of(subject, scale)]), max_frames),
            None if subject.family == "floors" else baked[floors[subject]][FrameKey("plain")],
        )
        for subject in subjects
    ]


def _captioned_frames(sheet: Sheet, max_frames: int | None) -> list[CaptionedSprite]:
    """With `max_frames`, the first frame of every pose is chosen before the second of any."""
    frames, poses = list(sheet), len({frame.pose for frame in sheet})
    if max_frames:
        frames = sorted(frames, key=lambda frame: frame.number)[: max(max_frames, poses)]
    return [CaptionedSprite(sheet[frame], frame.pose if poses > 1 else "") for frame in frames]


def _merge_set_piece(sheet: Sheet) -> Sheet:
    """Joins a set piece's flat and upright sprites, which were cut from one image."""
    if FrameKey("ground") not in sheet:
        return sheet
    ground, upright = sheet[FrameKey("ground")], sheet[FrameKey("stand")]
    texels = upright.texels.copy()
    texels[-len(ground.texels) :] |= ground.texels
    return {FrameKey("stand"): replace(upright, texels=texels)}


def _outfit_cards(baker: BatchBaker) -> list[SpriteCard]:
    seeds = range(SEEDED_WITCHES)
    brooms = [(kind, WitchJob(look_of(kind), "fly")) for kind in BROOMS]
    half = len(brooms) // 2
    rows = {
        "Hats": [(shape, WitchJob(look_of(shape))) for shape in HATS],
        "Brooms": brooms[:half],
        "More brooms": brooms[half:],
        "Seeded witches": [(str(seed), WitchJob(seeded_look(seed), "hover")) for seed in seeds],
        "Guests": [
            (theme, WitchJob(guest_look(VariantName("guest", theme).text), "dance"))
            for theme in area_themes()
        ],
    }
    return _witch_cards(baker, rows)


def _witch_cards(
    baker: BatchBaker, rows: dict[str, list[tuple[str, WitchJob]]]
) -> list[SpriteCard]:
    lawn = sheet_keys.floor(home_recipe().floor, GROUND_SCALE)
    floor = baker.bake_sheets([lawn])[lawn][FrameKey("plain")]
    portraits = baker.map(
        draw_portrait, (job for row in rows.values() for _, job in row), "Drawing"
    )
    return [
        SpriteCard(
            title, [CaptionedSprite(portraits[job], name) for name, job in row], floor, shadows=True
        )
        for title, row in rows.items()
    ]
