"""Which variant of each prop, soundsystem and guest an island has, by its seed and its areas."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from coven_rush.content.art.area_themes import DEFAULT_THEME, GUESTS_PER_THEME, area_themes
from coven_rush.content.art.composed_props import FOREST_PROP_FAMILY
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.world.areas import area_types
from coven_rush.rules.island.island import HOME, Area, Island

GUESTS = 8
MAX_SET_PIECE_SHEETS, MAX_SOUNDSYSTEM_SHEETS = 32, 6
"""At each scale. An island with few area types or themes has several variants of each."""


class SetPieceChoice(NamedTuple):
    variant: int
    mirrored: bool
    """It is drawn flipped, which tells two areas of a type apart and costs no sprite."""


def deal(seed: int, what: str, choices: int) -> int:
    """One of some choices. Seeds that follow each other go through them all, in shuffled rounds."""
    round_number, turn = divmod(seed, choices)
    shuffle = Random(f"{what}/{round_number}")
    return sorted(range(choices), key=lambda _: shuffle.random())[turn]


def theme_of(area_type: str) -> str:
    """A pack's area has the theme of a built-in one with the same floor, if there is one."""
    themes = area_themes().items()
    for name, theme in themes:
        if area_type in theme.areas:
            return name
    floors = {area_types()[area].recipe.floor: name for name, each in themes for area in each.areas}
    return floors.get(area_types()[area_type].recipe.floor, DEFAULT_THEME)


class IslandVariants:
    def __init__(self, island: Island) -> None:
        self.seed = island.seed
        in_order = dict.fromkeys([*island.route, *range(len(island.areas))])
        areas = [island.areas[area] for area in in_order if area != HOME]

        self._themes = {name: theme_of(name) for name in sorted({area.type for area in areas})}
        commonest_first = [theme for theme, _ in Counter(self._themes.values()).most_common()]
        self.main_theme = commonest_first[0]
        self.guests = self._deal_guests(commonest_first)
        if area_themes()[self.main_theme].spreads:
            self._themes = dict.fromkeys(self._themes, self.main_theme)
        self._theme_counts = Counter(self._themes.values())

        # By plant or prop: how many of each theme's area types have it.
        users: dict[str, Counter[str]] = defaultdict(Counter)
        self.set_pieces: dict[int, SetPieceChoice] = {}
        for area_type, theme in self._themes.items():
            for name in set().union(*area_types()[area_type].recipe.scenery_names().values()):
                users[name][theme] += 1
            alike = [area.id for area in areas if area.type == area_type]
            self.set_pieces |= self._deal_set_pieces(area_type, alike)
        self.forest_props = {
            name: self._deal_forest_prop(name, users[name]) for name in props().forest
        }
        self.soundsystems = self._deal_soundsystems(areas)
        """The name of each area's sheet."""

    def theme(self, area: Area) -> str:
        return self.main_theme if area.id == HOME else self._themes[area.type]

    def lanterns(self, area: Area) -> str:
        """The name of their sheet. Home's are the same every night, since play waits for them."""
        return "lantern" if area.id == HOME else VariantName("lantern", self.theme(area)).text

    def guests_at(self, area: Area) -> list[VariantName]:
        """The night's guests, with those who are dressed for the area first."""
        start = area.id % GUESTS
        guests = self.guests[start:] + self.guests[:start]
        if area.id == HOME:
            return guests
        return sorted(guests, key=lambda guest: guest.theme != self.theme(area))

    def _deal_forest_prop(self, name: str, users: Counter[str]) -> VariantName:
        """One sheet serves the whole island, in the theme where the prop is most at home."""
        themes = users or self._theme_counts
        theme = max(themes, key=lambda theme: users[theme] + self._theme_counts[theme])
        return VariantName(name, theme, deal(self.seed, name, FOREST_PROP_FAMILY))

    def _deal_set_pieces(self, area_type: str, areas: list[int]) -> dict[int, SetPieceChoice]:
        name = area_types()[area_type].recipe.set_piece
        if name is None:
            return {}
        piece = props().set_pieces[name]
        family_size, baked = piece.family_size, max(1, MAX_SET_PIECE_SHEETS // len(self._themes))
        first, choices = deal(self.seed, name, family_size), {}
        for rank, area in enumerate(areas):
            lap, turn = divmod(rank, baked)
            mirrored = piece.mirrors and lap % 2 == 1
            choices[area] = SetPieceChoice((first + turn) % family_size, mirrored)
        return choices

    def _deal_soundsystems(self, areas: list[Area]) -> dict[int, str]:
        """The builds go round the themes, and each theme's areas take turns with its own."""
        themes, builds = list(self._theme_counts), len(props().soundsystem)
        each = max(1, min(MAX_SOUNDSYSTEM_SHEETS // len(themes), builds))
        first = deal(self.seed, "soundsystem", builds)
        sheets: dict[int, str] = {}
        for number, theme in enumerate(themes):
            own = [(first + number * each + turn) % builds for turn in range(each)]
            names = cycle([VariantName("soundsystem", theme, build).text for build in own])
            sheets |= {area.id: next(names) for area in areas if self.theme(area) == theme}
        return sheets

    def _deal_guests(self, themes: list[str]) -> list[VariantName]:
        guests: list[VariantName] = []
        for theme in islice(cycle(themes), GUESTS):
            earlier = sum(guest.theme == theme for guest in guests)
            number = (deal(self.seed, theme, GUESTS_PER_THEME) + earlier) % GUESTS_PER_THEME
            guests.append(VariantName("guest", theme, number))
        return guests


@lru_cache(maxsize=2)
def island_variants(island: Island) -> IslandVariants:
    return IslandVariants(island)
