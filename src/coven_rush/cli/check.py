"""`coven-rush check`: checks the built-in content, or a tuning file."""

from pathlib import Path
from typing import Annotated

from typer import Argument

PathArgument = Annotated[Path | None, Argument(metavar="[PATH]", help="A tuning file.")]


def command(path: PathArgument = None) -> None:
    """Check the built-in content, or a tuning file.

    Example: coven-rush check my-tuning.toml
    """
    from coven_rush.cli.options import Pace
    from coven_rush.cli.shared import game_for
    from coven_rush.content.audit import audit

    # Knobs that are each in range may still leave no room for an island.
    game_for(seed=0, pace=Pace.CLASSIC, file=path, settings=None)
    print(f"{path}: a good tuning file." if path else f"The built-in content is good: {audit()}.")
