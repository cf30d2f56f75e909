"""`coven-rush art`: the artist's tools."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from coven_rush.cli.command_setup import display_overrides, open_packs, progress_bar
from coven_rush.cli.options import (
    JsonFlag,
    PackFlag,
    PixelFlag,
    QualityFlag,
    StyleChoice,
    StyleFlag,
    seed_or_random,
)
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED

DrawnStyleFlag = Annotated[StyleChoice, Option("--style", help="The style to draw in.")]
SheetArgument = Annotated[
    str,
    Argument(metavar="WHAT", help="creatures, trees, props, floors, witches, or any one name."),
]
PngOutFlag = Annotated[Path, Option("--out", metavar="FILE", help="A PNG.")]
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
    Option("--seed", min=0, max=MAX_SEED, metavar="N", help="The shuffle. Random if left out."),
]
FolderOutFlag = Annotated[Path, Option("--out", metavar="DIR", help="Made if it is not there.")]
AllFlag = Annotated[bool, Option("--all", help="Add every baked variant, under DIR/all.")]
ExportArgument = Annotated[Path, Argument(metavar="DIR", help="What `art export --all` wrote.")]
AcceptFlag = Annotated[
    bool, Option("--accept-trees", help="Check nothing, and rewrite the trees' fingerprints.")
]
RecordArgument = Annotated[
    str | None,
    Argument(metavar="[NAME]", help="A species, plant, prop, set piece, floor, hat or broom."),
]

commands = Typer(
    rich_markup_mode=None,
    help="Draw, export and check the art.\n\nExample: coven-rush art sheet fox --out fox.png",
)


@commands.command()
def sheet(
    what: SheetArgument,
    out: PngOutFlag,
    style: DrawnStyleFlag = StyleChoice.BOLD,
    pixel: ZoomFlag = 2,
    blind: BlindFlag = False,
    seed: ShuffleFlag = None,
    packs: PackFlag = None,
) -> None:
    """Save a labelled contact sheet.

    Example: coven-rush art sheet creatures --out bestiary.png
    """
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import PNG
    from coven_rush.tools.art.batch_baker import open_batch_baker
    from coven_rush.tools.art.contact_sheets import contact_sheet
    from coven_rush.tools.art.creature_contact_sheets import blind_test

    open_packs(packs)
    output = OutputGuard(packs=packs).file("--out", out, PNG, needs_suffix=True)
    if blind and what != "creatures":
        raise UserError(f"--blind shuffles all the creatures. Write creatures in place of {what}.")
    with open_batch_baker(progress_bar()) as baker:
        if blind:
            page, key = blind_test(baker, seed_or_random(seed))
        else:
            page, key = contact_sheet(baker, what), []
    output.write_image(page.render(style.value).to_image(pixel))
    for number, species in enumerate(key, start=1):
        print(number, species)


@commands.command()
def export(
    out: FolderOutFlag,
    everything: AllFlag = False,
    style: DrawnStyleFlag = StyleChoice.BOLD,
    packs: PackFlag = None,
) -> None:
    """Save creatures, trees, hats and brooms as PNGs, at one pixel to the art pixel.

    Example: coven-rush art export --out sprites --all
    """
    from coven_rush.cli.output.output_file import report_write_errors
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.tools.art.batch_baker import open_batch_baker
    from coven_rush.tools.art.export import portraits, save, variants

    open_packs(packs)
    guard = OutputGuard(packs=packs)
    guard.folder("--out", out)
    with open_batch_baker(progress_bar()) as baker:
        images = portraits(baker) | (variants(baker) if everything else {})
    guard.images("--out", out, images)
    with report_write_errors("--out", out):
        save(images, out, style.value)
    print(f"{len(images):,} sprites are in {out}.")


@commands.command()
def compare(
    folder: ExportArgument,
    style: DrawnStyleFlag = StyleChoice.BOLD,
    as_json: JsonFlag = False,
    packs: PackFlag = None,
) -> None:
    """Count the sprites that differ from an earlier `art export --all`. Exits 1 if any do.

    Example: coven-rush art compare sprites
    """
    from coven_rush.tools.art.batch_baker import open_batch_baker
    from coven_rush.tools.art.export import VARIANTS, compare_export, portraits, variants

    open_packs(packs)
    if not (folder / VARIANTS).is_dir():
        hint = f"Make one with `coven-rush art export --all --out {folder}`."
        raise UserError(f"{folder}: not an export of all the art. {hint}")
    with open_batch_baker(progress_bar()) as baker:
        images = portraits(baker) | variants(baker)
    same, changes = compare_export(images, folder, style.value)
    counts = {change: len(files) for change, files in changes.items()}
    if as_json:
        print(json.dumps({"same": same, **counts, "files": changes}))
    else:
        for change, files in changes.items():
            for file in files:
                print(f"{change}: {file}")
        print(*(f"{count:,} {change}," for change, count in counts.items()), f"{same:,} the same.")
    if any(counts.values()):
        raise Exit(1)


@commands.command()
def check(as_json: JsonFlag = False, accept: AcceptFlag = False, packs: PackFlag = None) -> None:
    """Draw everything, and name each rule of the art that is broken. Exits 1 if any is.

    Example: coven-rush art check
    """
    from coven_rush.cli.output.output_file import report_write_errors
    from coven_rush.tools.art.art_check import accept_trees, check_art
    from coven_rush.tools.art.batch_baker import open_batch_baker
    from coven_rush.tools.art.tree_change_check import FILE

    if accept:
        with open_batch_baker(progress_bar()) as baker, report_write_errors("--accept-trees", FILE):
            count = accept_trees(baker)
        message = f"The fingerprints of {count} trees are in {FILE}."
        print(json.dumps({"accepted": count}) if as_json else message)
        return
    open_packs(packs)
    with open_batch_baker(progress_bar()) as baker:
        sprites, megabytes, nights, failures = check_art(baker)
    if as_json:
        result = {"passed": not failures, "sprites": sprites, "megabytes": megabytes}
        lists = {
            "nights": [{"night": night, **total._asdict()} for night, total in nights.items()],
            "failures": [failure._asdict() for failure in failures],
        }
        print(json.dumps(result | lists))
    else:
        for rule, subject, fault in failures:
            print(f"{rule}: {subject}: {fault}.")
        for night, total in nights.items():
            print(f"{night} needs {total.sprites:,} sprites, in {total.megabytes} MB.")
        verdict = f"Failures: {len(failures)}" if failures else "The art passes"
        print(f"{verdict}. It has {sprites:,} sprites, in {megabytes} MB.")
    if failures:
        raise Exit(1)


@commands.command()
def lab(
    name: RecordArgument = None,
    style: StyleFlag = None,
    pixel: PixelFlag = None,
    quality: QualityFlag = None,
    packs: PackFlag = None,
) -> None:
    """Turn, light, pose and evolve a record in a window. It is redrawn when its file is saved.

    Example: coven-rush art lab fox
    """
    from contextlib import closing

    from coven_rush.app.launch import open_application
    from coven_rush.cli.output.non_blocking_writer import stderr_in_background
    from coven_rush.screens.screen import ScreenStack
    from coven_rush.tools.art.lab.lab_screen import LabScreen
    from coven_rush.tools.art.lookup_by_name import subjects_named

    open_packs(packs)
    subject = subjects_named(name or "creatures")[0]
    with (
        stderr_in_background(),
        open_application(display_overrides(pixel, quality, style)) as application,
        closing(LabScreen(subject, application.sprites, application.preferences)) as lab_screen,
    ):
        application.run(ScreenStack(lab_screen))
