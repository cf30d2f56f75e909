"""Which night is to be played: a free night at some pace, or a night of the Tour."""

from datetime import date
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import island_after, islands_before, tour_island, tour_islands
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.user_error import UserError

PaceName = Literal["classic", "rush"]
TOP_ENCORE = 8
Encore = Annotated[int, Meta(ge=0, le=TOP_ENCORE)]


class Kit(DataRecord):
    """What she brings to a night of the Tour."""

    plus_one: ContentName | None = None
    """The species of the friend that she starts with."""
    charm: ContentName | None = None
    favours: tuple[ContentName, ...] = ()
    """The prize favours that may be offered, in the order of `prize_favours`."""

    @property
    def unwon_favours(self) -> list[str]:
        return [name for name in prize_favours() if name not in self.favours]


class TourNight(DataRecord):
    island: ContentName
    kit: Kit = Kit()
    encore: Encore = 0
    house_rules: tuple[ContentName, ...] = ()
    daily: date | None = None
    """The UTC date, if this is tonight's party."""

    def __post_init__(self) -> None:
        for names in (self.house_rules, self.kit.favours):
            if len(set(names)) < len(names):
                raise ValueError("it lists a house rule or a favour twice")

    @property
    def title(self) -> str:
        island = tour_island(self.island).title
        if self.daily:
            return f"{island}, {self.daily}"
        return f"{island}, encore {self.encore}" if self.encore else island

    @property
    def missing_content(self) -> list[str]:
        """What it names that this release lacks. A save may come from another."""
        named = (
            ("island", [self.island], tour_islands()),
            ("house rule", self.house_rules, house_rules()),
            ("charm", [self.kit.charm] if self.kit.charm else [], charms()),
            ("prize favour", self.kit.favours, prize_favours()),
        )
        return [
            f"the {what} {name}"
            for what, names, known in named
            for name in names
            if name not in known
        ]

    @property
    def is_first_night(self) -> bool:
        """Whether it is the night that teaches the game."""
        return not self.house_rules and bool(tour_island(self.island).first_night_knobs)


class NightChoice(DataRecord):
    """All that the player chooses, and all that a night code holds."""

    seed: int
    kind: PaceName | TourNight

    @property
    def tour(self) -> TourNight | None:
        return self.kind if isinstance(self.kind, TourNight) else None

    @property
    def pace(self) -> PaceName:
        """The Tour's islands are tuned from Rush."""
        return "rush" if isinstance(self.kind, TourNight) else self.kind

    @property
    def title(self) -> str:
        return self.kind.title if isinstance(self.kind, TourNight) else self.kind.title()


class PrizeFavours(DataRecord):
    favours: tuple[ContentName, ...]


@cache
def prize_favours() -> tuple[str, ...]:
    """Those that the Tour offers only once they are won. A free night offers them all."""
    return read_record(DATA_FOLDER / "tour" / "prize_favours.toml", PrizeFavours).favours


def tour_night(island: str, kit: Kit, encore: int = 0) -> TourNight:
    """Each encore adds one house rule to those of the last."""
    if not 0 <= encore <= TOP_ENCORE:
        raise UserError(
            f"There is no encore {encore}. Choose from 1 to {TOP_ENCORE}, or 0 for none."
        )
    return TourNight(island, kit, encore, tuple(house_rules())[:encore])


def music_of(tour: TourNight | None) -> str:
    """The name of a night's style of music."""
    return tour_island(tour.island).music if tour else DEFAULT_STYLE


def night_after(won: TourNight, kit: Kit) -> TourNight | None:
    """The next island or, after the last island or an encore, the next encore."""
    if won.daily:
        return None
    if not won.encore and (island := island_after(won.island)):
        return tour_night(island, kit)
    return tour_night(won.island, kit, won.encore + 1) if won.encore < TOP_ENCORE else None


def kit_from(prizes: tuple[Prize, ...], plus_one: str | None, charm: str | None) -> Kit:
    won = tuple(name for name in prize_favours() if Prize("favour", name) in prizes)
    return Kit(plus_one, charm, won)


def newcomers_kit(island: str) -> Kit:
    """What a player has on first arriving: a star from each earlier island, and its prizes.

    She wears her newest charm, and the last headliner's kin is her plus-one.
    """
    earlier = islands_before(island)
    prizes = tuple(prize for each in earlier for prize in each.prizes[0])
    won_charms = [prize.name for prize in prizes if prize.kind == "charm"]
    plus_one = earlier[-1].headliner if earlier else None
    return kit_from(prizes, plus_one, won_charms[-1] if won_charms else None)


def weather_name(tour: TourNight | None) -> str | None:
    """A free night has none."""
    return None if tour is None else tour_island(tour.island).weather
