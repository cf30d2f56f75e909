"""`coven-rush check`: checks the built-in content, a pack or a tuning file."""

from pathlib import Path
from typing import Annotated

from typer import Argument

PathArgument = Annotated[Path | None, Argument(metavar="[PATH]", help="A pack, or a tuning file.")]


def command(path: PathArgument = None) -> None:
    """Check the built-in content, a pack or a tuning file. A pack is baked and played too.

    Example: coven-rush check my-tuning.toml
    """
    from coven_rush.cli.command_setup import open_packs, spec_from_flags
    from coven_rush.content.tour.night_choice import NightChoice
    from coven_rush.content.validation import validate_content

    pack = path if path and path.is_dir() else None
    open_packs([pack] if pack else None)
    # Tuning values that are each in range may together make an island impossible.
    spec_from_flags(NightChoice(0, "classic"), None if pack else path, None).new_game()
    if pack:
        counts = validate_content()
        art = _check_pack(pack)
        print(f"{pack}: a good pack. With it there are {counts}. {art}")
    elif path:
        print(f"{path}: a good tuning file.")
    else:
        print(f"The built-in content is good: {validate_content()}.")


def _check_pack(pack: Path) -> str:
    """Bakes and plays the pack. Returns a sentence on the size of its art."""
    from coven_rush.cli.command_setup import progress_bar
    from coven_rush.tools.art.pack_check import bake_all, find_changes, play_areas

    changes = find_changes()
    with progress_bar() as progress:
        size = bake_all(pack, progress.track(changes.sheets, description="Baking"))
        play_areas(progress.track(changes.areas, description="Playing"))
    return f"It adds or changes {size.sprites:,} sprites, in {size.megabytes:.1f} MB."
