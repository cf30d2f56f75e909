"""The entry point. Spawned workers import this module, so it imports nothing until it runs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coven_rush.cli.game_start import Automation


def main(automation: "Automation | None" = None) -> None:
    """A benchmark passes an `automation`, to play in a person's place."""
    import os

    # Set before NumPy loads, and inherited by the workers, which would fight over BLAS threads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

    from coven_rush.cli.interrupts import handle_interrupts

    handle_interrupts()

    from coven_rush.cli.output.safe_streams import prepare_streams

    prepare_streams()

    from coven_rush.cli.dispatch import run

    run(automation)


if __name__ == "__main__":
    main()
