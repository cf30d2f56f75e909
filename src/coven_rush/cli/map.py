"""`coven-rush map`: an island as a summary, a PNG or JSON."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from coven_rush.cli.command_setup import open_packs, progress_bar, spec_from_flags
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
from coven_rush.cli.options import (
    JsonFlag,
    PaceFlag,
    PackFlag,
    SeedFlag,
    SetFlag,
    TuningFlag,
)
from coven_rush.content.user_error import UserError

if TYPE_CHECKING:
    from coven_rush.cli.output.output_file import OutputFile
    from coven_rush.rules.island.coast import Coast
    from coven_rush.rules.island.island import Island, Point

MapSeedsFlag = Annotated[
    str | None, Option("--seeds", metavar="A-B", help="Every island from seed A to seed B.")
]
PngFlag = Annotated[Path | None, Option("--png", metavar="FILE", help="Draw a chart of it.")]

WAVES_IN_SUMMARY = 3
DECIMALS = 3


def command(
    seed: SeedFlag = None,
    seeds: MapSeedsFlag = None,
    png: PngFlag = None,
    as_json: JsonFlag = False,
    pace: PaceFlag = None,
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
    tuning_file: TuningFlag = None,
    settings: SetFlag = None,
    packs: PackFlag = None,
) -> None:
    """Show an island and the route that its waves take.

    Example: coven-rush map --seed 123 --png island.png
    """
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import PNG
    from coven_rush.content.world.rules_content import current_content
    from coven_rush.rules.game_setup import plan_night_island

    if seeds is not None and seed is not None:
        raise UserError("--seed and --seeds both choose the island. Give only one of them.")
    if seeds is not None and png is not None:
        raise UserError("--png draws one island. Use --seed in place of --seeds.")
    open_packs(packs)
    flags = NightFlags(seed, pace, island, encore, daily, code)
    choice = flags.choice()
    first, last = flags.seed_range(seeds) or (choice.seed, choice.seed)
    tuning = spec_from_flags(choice, tuning_file, settings).tuning
    map_output = (
        OutputGuard(tuning=tuning_file, packs=packs).file("--png", png, PNG) if png else None
    )

    # On a terminal the lines themselves show progress, and a bar would be drawn among them.
    with progress_bar(enabled=first != last and not sys.stdout.isatty()) as bar:
        for number in bar.track(range(first, last + 1), last - first + 1, description="Planning"):
            planned = plan_night_island(number, tuning, current_content(), choice.tour)
            if map_output:
                _save_map(planned, tuning.route.early_links, map_output)
            print(json.dumps(_as_json(planned)) if as_json else _summary(planned))


def _save_map(island: Island, early_links: int, output: OutputFile) -> None:
    from coven_rush.tools.island_map.map_image import draw_island_map

    output.write_image(draw_island_map(island, early_links))


def _summary(island: Island) -> str:
    areas = [island.areas[area] for area in island.route]
    opening = ", ".join(f"{area.type} ({area.species})" for area in areas[:WAVES_IN_SUMMARY])
    south_west, north_east = island.borders.terrain.corners()
    across_km = max(north_east.x - south_west.x, north_east.y - south_west.y) / 1000
    return f"Seed {island.seed}: {len(areas)} areas, {across_km:.1f} km across. First: {opening}."


def _as_json(island: Island) -> dict[str, object]:
    return {
        "seed": island.seed,
        "home": {
            "floor_radius": island.floor_radius,
            "ring_radius": island.ring_radius,
            "treehouse": _pair(island.treehouse),
        },
        "areas": [
            {
                "id": area.id,
                "type": area.type,
                "species": area.species,
                "stone": _pair(area.stone),
                "clearing": [*_pair(area.clearing), round(area.clearing_radius, DECIMALS)],
            }
            for area in island.areas[1:]
        ],
        "route": island.route,
        "departure": [_pair(point) for point in island.departure],
        "relics": [{"kind": relic.kind, "at": _pair(relic.at)} for relic in island.relics],
        "lakes": [{"centre": _pair(lake.centre), "shore": lake.shore} for lake in island.lakes],
        "frozen": island.frozen,
        "vents": [{"at": _pair(vent.at), "radius": vent.radius} for vent in island.vents],
        "coast": None if island.coast is None else _coast_as_json(island.coast),
        "second_departure": [_pair(point) for point in island.second_departure],
    }


def _coast_as_json(coast: Coast) -> dict[str, object]:
    return {
        "waterline": [_pair(point) for point in coast.waterline],
        "rocks": [[*_pair(rock.centre), rock.radius] for rock in coast.rocks],
    }


def _pair(point: Point) -> list[float]:
    return [round(point.x, DECIMALS), round(point.y, DECIMALS)]
