"""`coven-rush tour`: lists the Tour's islands, and the player's progress on each."""

import json
from typing import TYPE_CHECKING, NamedTuple

from coven_rush.cli.options import JsonFlag
from coven_rush.system.stderr_messages import print_warning

if TYPE_CHECKING:
    from coven_rush.content.tour.profile import Profile

PRIZES_SHOWN = 3


class IslandRow(NamedTuple):
    """The fields are public: `--json` prints them."""

    name: str
    waves: int
    areas: int
    open: bool
    stars: int
    best_score: int


def command(as_json: JsonFlag = False) -> None:
    """List the Tour's islands, and your progress on each.

    Example: coven-rush tour --json
    """
    from coven_rush.content.tour.islands import tour_islands
    from coven_rush.storage.profile_file import ProfileFile

    profile = ProfileFile().read(print_warning)
    rows = [_row(name, profile) for name in tour_islands()]
    if as_json:
        print(json.dumps({"islands": [row._asdict() for row in rows]}))
    else:
        _print_table(rows, profile)
        _print_prizes(profile)


def _row(name: str, profile: "Profile") -> IslandRow:
    from coven_rush.content.tour.night_choice import Kit, tour_night
    from coven_rush.content.tour.night_tuning import night_tuning

    tuning, progress = night_tuning(tour_night(name, Kit())), profile.island(name)
    waves, areas = tuning.dawn.last_wave, tuning.island.areas
    return IslandRow(name, waves, areas, profile.is_open(name), progress.stars, progress.best_score)


def _print_table(rows: list[IslandRow], profile: "Profile") -> None:
    table = [["Island", "Waves", "Areas", "Open", "Stars", "Best score", "Encores won"]]
    for row in rows:
        cells = [row.name, row.waves, row.areas, "yes" if row.open else "no", row.stars]
        cells += [f"{row.best_score:,}", profile.island(row.name).encores_won]
        table.append([str(cell) for cell in cells])
    name_width, *widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for name, *figures in table:
        print(name.ljust(name_width), *map(str.rjust, figures, widths), sep="  ")


def _print_prizes(profile: "Profile") -> None:
    from coven_rush.content.tour.next_prizes import all_prizes, next_prizes

    prizes = [each.prize for each in all_prizes()]
    won = sum(prize in profile.prizes for prize in prizes)
    print(f"\nSpecies in the guest book: {len(profile.guest_book)}")
    print(f"Prizes won: {won} of {len(prizes)}")
    for prize, how, progress, _ in next_prizes(profile, PRIZES_SHOWN):
        so_far = " ({} of {})".format(*progress) if progress else ""
        print(f"  {how}{so_far} for the {prize.kind} {prize.name}")
