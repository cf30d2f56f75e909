"""The flags that choose a night, which every command that takes `--pace` shares."""

from datetime import date
from itertools import takewhile
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Option

from coven_rush.cli.command_setup import seed_range
from coven_rush.cli.options import Pace, seed_or_random
from coven_rush.content.user_error import UserError

if TYPE_CHECKING:
    from coven_rush.content.tour.night_choice import NightChoice

TODAY = "today"

IslandFlag = Annotated[
    str | None,
    Option("--island", metavar="NAME", help="An island of the Tour, such as hazel-holm."),
]
EncoreFlag = Annotated[
    int | None, Option("--encore", metavar="N", help="That island's encore, from 1 to 8.")
]
DailyFlag = Annotated[
    str | None,
    Option("--daily", metavar="[DATE]", help="Tonight's party, or that of a date like 2027-10-31."),
]
CodeFlag = Annotated[
    str | None, Option("--code", metavar="CODE", help="The night that a night code names.")
]


class NightFlags(NamedTuple):
    """As typed. Each is None if it was left out."""

    seed: int | None = None
    pace: Pace | None = None
    island: str | None = None
    encore: int | None = None
    daily: str | None = None
    code: str | None = None

    @property
    def fixes_seed(self) -> bool:
        return self.daily is not None or self.code is not None

    def choice(self, default_pace: Pace = Pace.CLASSIC) -> "NightChoice":
        """On an island, she brings what a player first arriving there would have."""
        from coven_rush.content.tour.daily import daily_night
        from coven_rush.content.tour.night_choice import NightChoice, newcomers_kit, tour_night
        from coven_rush.content.tour.night_codes import read_night_code

        self._refuse_clashes()
        if self.code is not None:
            return read_night_code(self.code)
        if self.daily is not None:
            return daily_night(_parse_date(self.daily))
        seed = seed_or_random(self.seed)
        if self.island is None:
            return NightChoice(seed, (self.pace or default_pace).value)
        kit = newcomers_kit(self.island)
        return NightChoice(seed, tour_night(self.island, kit, self.encore or 0))

    def seed_range(self, seeds: str | None) -> tuple[int, int] | None:
        """The first and last of `--seeds`, if it was given."""
        if seeds is not None and self.fixes_seed:
            raise UserError("--daily and --code decide the whole night. Leave out --seeds.")
        return None if seeds is None else seed_range(seeds)

    def _refuse_clashes(self) -> None:
        given = [f"--{name}" for name, value in self._asdict().items() if value is not None]
        kinds = [flag for flag in given if flag not in ("--seed", "--encore")]
        if len(kinds) > 1:
            raise UserError(f"{' and '.join(kinds)} each choose the night. Give only one of them.")
        if self.fixes_seed and len(given) > 1:
            raise UserError(f"{kinds[0]} decides the whole night. Leave out {given[0]}.")
        if self.encore is not None and self.island is None:
            raise UserError("--encore needs an island. Add one, as in --island hazel-holm.")


def with_daily_date(arguments: list[str]) -> list[str]:
    """Gives a bare `--daily` today as its date, since Typer has no flags with optional values."""
    filled = []
    for index, argument in enumerate(arguments):
        following = arguments[index + 1 : index + 2]
        is_bare = argument == "--daily" and (not following or following[0].startswith("-"))
        filled.append(f"--daily={TODAY}" if is_bare else argument)
    return filled


def with_code_joined(arguments: list[str]) -> list[str]:
    """Makes one argument of a code that was typed with spaces between its groups, and no quotes."""
    if "--code" not in arguments:
        return arguments
    from coven_rush.content.tour.night_codes import GROUP_DIGITS

    def is_group(word: str) -> bool:
        return len(word.strip("-")) <= GROUP_DIGITS and not word.startswith("--")

    start = arguments.index("--code") + 1
    groups = list(takewhile(is_group, arguments[start:]))
    joined = [" ".join(groups)] if groups else []
    return arguments[:start] + joined + arguments[start + len(groups) :]


def _parse_date(text: str) -> date:
    from coven_rush.content.tour.daily import today

    try:
        return today() if text.lower() == TODAY else date.fromisoformat(text)
    except ValueError as error:
        raise UserError(f"--daily {text} is not a date. Write it like 2027-10-31.") from error
