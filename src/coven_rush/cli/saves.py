"""`coven-rush saves`: lists the player's saved nights."""

import json
from typing import TYPE_CHECKING

from coven_rush.cli.options import JsonFlag
from coven_rush.system.stderr_messages import print_warning

if TYPE_CHECKING:
    from coven_rush.content.ui.saved_night_summary import SavedNight


def command(as_json: JsonFlag = False) -> None:
    """List the saved nights, newest first.

    Example: coven-rush saves --json
    """
    from coven_rush.storage.nights.save_slots import saved_nights, saves_folder

    nights = saved_nights(on_error=lambda slot, error: print_warning(str(error)))
    if as_json:
        print(json.dumps({"saves": [_as_json(night) for night in nights]}))
    elif nights:
        print(f"Saved nights in {saves_folder()}:")
        _print_table(nights)
    else:
        print(f"There is no saved night in {saves_folder()}.")


def _as_json(night: "SavedNight") -> dict[str, object]:
    return {
        "file": str(night.file.absolute()),
        "seed": night.seed,
        "waves": night.waves,
        "seconds": round(night.seconds, 2),
        "saved_at": night.saved_at.isoformat(timespec="seconds"),
        "party_over": night.party_over,
    }


def _print_table(nights: list["SavedNight"]) -> None:
    from coven_rush.ui.hud.clock import format_time

    rows = [("Seed", "Wave", "Played", "Saved", "File")]
    for night in nights:
        file = night.file.name + " (the party is over)" * night.party_over
        rows.append(
            (str(night.seed), str(night.waves), format_time(night.seconds), night.date, file)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *cells, file in rows:
        print(*map(str.rjust, cells, widths), file, sep="  ")
