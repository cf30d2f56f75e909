"""`coven-rush art`: the artist's tools."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from coven_rush.cli.options import LARGEST_SEED, seed_or_random
from coven_rush.cli.shared import progress_bar, writing
from coven_rush.content.errors import Mistake


class Style(StrEnum):
    BOLD = "bold"
    REF = "ref"


StyleFlag = Annotated[
    Style, Option("--style", help="Ref has a big cream light and near-black lines.")
]
What = Annotated[
    str,
    Argument(metavar="WHAT", help="creatures, trees, props, floors, witches, or any one name."),
]
PictureFlag = Annotated[Path, Option("--out", metavar="FILE", help="A PNG.")]
ZoomFlag = Annotated[
    int, Option("--px", min=1, max=6, metavar="N", help="Picture pixels to an art pixel.")
]
BlindFlag = Annotated[
    bool,
    Option(
        "--blind", help="Only young and adult creatures, shuffled and numbered. Prints the key."
    ),
]
ShuffleFlag = Annotated[
    int | None,
    Option("--seed", min=0, max=LARGEST_SEED, metavar="N", help="The shuffle. Random if left out."),
]

commands = Typer(
    rich_markup_mode=None,
    help="Draw, export and check the art.\n\nExample: coven-rush art sheet fox --out fox.png",
)


@commands.command()
def sheet(
    what: What,
    out: PictureFlag,
    style: StyleFlag = Style.BOLD,
    pixel: ZoomFlag = 2,
    blind: BlindFlag = False,
    seed: ShuffleFlag = None,
) -> None:
    """Save a labelled contact sheet.

    Example: coven-rush art sheet creatures --out bestiary.png
    """
    from coven_rush.atelier.bestiary import blind_test
    from coven_rush.atelier.contact_sheets import contact_sheet
    from coven_rush.atelier.workshop import open_workshop

    if out.suffix.lower() != ".png":
        raise Mistake(f"--out {out}: name a file that ends in .png.")
    if blind and what != "creatures":
        raise Mistake(f"--blind shuffles all the creatures. Write creatures in place of {what}.")
    with open_workshop(progress_bar()) as workshop:
        if blind:
            page, key = blind_test(workshop, seed_or_random(seed))
        else:
            page, key = contact_sheet(workshop, what), []
    with writing("--out", out):
        page.drawn(style.value).picture(pixel).save(out)
    for number, species in enumerate(key, start=1):
        print(number, species)
