"""Counts the art that a free night needs, and a night on each island of the Tour."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.tour.islands import tour_island, tour_islands
from coven_rush.content.tour.night_choice import Kit, TourNight
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.world.rules_content import current_content
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import Sheet, SheetKey
from coven_rush.rules.game_setup import new_game
from coven_rush.tools.art.art_check_rules import check_budget

SheetsByKey = dict[SheetKey, Sheet]
BYTES_IN_MB = 1_000_000
SEED = 1
FREE_NIGHT = "free night"
KINDS_WITH_VARIANTS = ("prop", "party-witch")


class ArtTotal(NamedTuple):
    sprites: int
    megabytes: float


def total_of(sheets: Iterable[Sheet]) -> ArtTotal:
    sprites = [sprite for sheet in sheets for sprite in sheet.values()]
    megabytes = sum(sprite.texels.nbytes for sprite in sprites) / BYTES_IN_MB
    return ArtTotal(len(sprites), round(megabytes, 1))


def sheets_by_night() -> dict[str, set[SheetKey]]:
    """Rush stands for both paces of a free night, since it has every free area type."""
    return {FREE_NIGHT: night_sheets(None)} | {
        island: night_sheets(TourNight(island, Kit(_stranger_to(island))))
        for island in tour_islands()
    }


def night_sheets(tour: TourNight | None) -> set[SheetKey]:
    """All that the prefetcher will have named by the last wave."""
    game = new_game(SEED, night_tuning(tour or "rush"), current_content(), tour=tour)
    prefetcher = Prefetcher(game.island)
    prefetcher.require_home_creatures(game)
    # It names each of these only a wave before it comes.
    giants = product([*game.fauna.acts, *game.fauna.support_acts], SCALES)
    late = [sheet_keys.waking_legend(species, scale) for species, scale in giants]
    return {*prefetcher.wanted_sheets(game, game.witches[0]), *late}


def night_totals(
    nights: dict[str, set[SheetKey]],
    baked: SheetsByKey,
    bake_sheets: Callable[[Iterable[SheetKey]], SheetsByKey],
) -> dict[str, ArtTotal]:
    """A variant that is not baked counts as the largest of its family that is.

    That counts too many, so a night that seems to be over the budget is baked, and counted exactly.
    """
    families: dict[SheetKey, list[Sheet]] = defaultdict(list)
    for key, sheet in baked.items():
        families[family_of(key)].append(sheet)
    largest = {
        family: max(sheets, key=lambda sheet: total_of([sheet]))
        for family, sheets in families.items()
    }
    totals = {}
    for night, keys in nights.items():
        strangers = bake_sheets(sorted(key for key in keys if family_of(key) not in largest))
        known = baked | strangers
        total = total_of(known[key] if key in known else largest[family_of(key)] for key in keys)
        if any(check_budget(*total)):
            known |= bake_sheets(sorted(keys - known.keys()))
            total = total_of(known[key] for key in keys)
        totals[night] = total
    return totals


def family_of(key: SheetKey) -> SheetKey:
    if key.kind not in KINDS_WITH_VARIANTS:
        return key
    return key._replace(name=VariantName.parse(key.name).plain)


def _stranger_to(island: str) -> str | None:
    """A plus-one adds sheets only if its species does not live on the island."""
    own = tour_island(island).area_types
    others = (kind for name, kind in current_content().area_types.items() if name not in own)
    return next((kind.species.name for kind in others), None)
