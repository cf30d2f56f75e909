"""All that the results say of one witch's night."""

from typing import NamedTuple, Self

from coven_rush.content.ui.results import results_texts
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import SheetKey
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.favours.held import HeldFavour, held_favours
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import species_of
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.night_identity import NightIdentity
from coven_rush.ui.results.remarks import advice_text, missed_buff_text, verdict_text
from coven_rush.ui.results.score import ScoreLine, score_lines


class BestFriend(NamedTuple):
    name: str
    species: str
    level: str
    caption: str


class NamedFavour(NamedTuple):
    """A favour or a buff, with the title that it is shown under."""

    title: str
    held: HeldFavour


class NightSummary(NamedTuple):
    night: NightIdentity
    outcome: Outcome
    end: NightEnd
    score_lines: tuple[ScoreLine, ...]
    verdict: str
    advice: str
    friend: BestFriend | None
    stranger: str
    """The species whose shadow stands in for a friend if she has none."""
    favours: tuple[NamedFavour, ...] | None
    """None on a pace that has no favours."""
    has_later_favours: bool
    """Whether some were taken after dawn, since a save does not say which."""
    buffs: tuple[NamedFavour, ...]
    missed_buff: str
    """One that she might have won, and how. It is empty if no legend is left to give one."""

    @classmethod
    def of(cls, game: Game, witch: Witch) -> Self:
        end = NightEnd.of(game)
        applies = {
            "headliners": bool(game.first_tuning.headliners.waves or end.headliners),
            "house_rules": bool(game.tour and game.tour.house_rules),
        }
        lines = [line for line in score_lines(end) if applies.get(line.name, True)]
        held = held_favours(game, witch)
        favours = tuple(NamedFavour(game.favours[each.name].name, each) for each in held)
        return cls(
            night=NightIdentity.of(game),
            outcome=game.outcome,
            end=end,
            score_lines=tuple(lines),
            verdict=verdict_text(game, end),
            advice=advice_text(game, end),
            friend=_best_friend(game, end),
            stranger=game.island.areas[game.island.route[0]].species,
            favours=favours if favours or game.tuning.favours.enabled else None,
            has_later_favours=witch.chose_at > end.step,
            buffs=_buffs_won(game, witch, end),
            missed_buff=missed_buff_text(game, end),
        )

    def dancer_sheet(self, side_px: int) -> SheetKey:
        if self.friend:
            return sheet_keys.dancer(self.friend.species, self.friend.level, side_px)
        return sheet_keys.dancer(self.stranger, "young", side_px)


def _best_friend(game: Game, end: NightEnd) -> BestFriend | None:
    """The earliest that she leashed of those who were still with her, or else the very first."""
    friends = [game.creatures[id] for id in game.friends]
    if not friends:
        return None
    unbeaten = (each for each in friends if not each.leaving or each.hurt_at > end.step)
    best = next(unbeaten, friends[0])
    species, level = species_of(game, best), best.level.name.lower()
    first = "plus_one" if game.tour and game.tour.kit.plus_one == species else "first"
    caption = results_texts().friend[first if best is friends[0] else "oldest"]
    return BestFriend(friend_name(game, best), species, level, caption)


def _buffs_won(game: Game, witch: Witch, end: NightEnd) -> tuple[NamedFavour, ...]:
    givers = {species_of(game, game.legends[area].creature) for area in end.quests}
    return tuple(
        NamedFavour(game.buffs[species].name, HeldFavour(species, species, pips=0))
        for species in dict.fromkeys(witch.buffs)
        if species in givers
    )
