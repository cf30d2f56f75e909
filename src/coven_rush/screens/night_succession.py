"""What follows a night: the bedroom's next offer, and any night that the results ask for."""

from coven_rush.content.tour.ending import has_earned_ending
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.world.seeds import random_seed
from coven_rush.screens.night_screen import NightScreen
from coven_rush.session.night_spec import NightSpec
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.results.buttons import ResultsChoice


class NightSuccession:
    """Made as a night opens, which it notes as the last played."""

    def __init__(self, chooser: NightChooser, night: NightScreen) -> None:
        self._chooser, self._night = chooser, night
        self._was_won = self._is_island_won()
        self._had_ending = has_earned_ending(chooser.profiles.profile)
        chooser.note_start(night.game.tour, night.game.first_tuning)

    @property
    def leads_to_ending(self) -> bool:
        """The night that earns it does, however she leaves that night."""
        is_new = has_earned_ending(self._chooser.profiles.profile) and not self._had_ending
        return is_new or self._night.left_by is ResultsChoice.ENDING

    def choose_next(self) -> NightSpec | None:
        """Call it once the night is credited. Returns any night that is to open at once."""
        chooser, game, left_by = self._chooser, self._night.game, self._night.left_by
        tour, seed = game.tour, random_seed()
        chooser.offer(chooser.mode_of(tour, game.first_tuning) or chooser.mode, seed)
        is_first_win = self._is_island_won() and not self._was_won
        if tour and (is_first_win or left_by in (ResultsChoice.NEXT_ISLAND, ResultsChoice.ENDING)):
            chooser.move_on_from(tour)
        # A continued night need not be like any that the bedroom can offer.
        match left_by:
            case ResultsChoice.AGAIN:
                return NightSpec(game.island.seed, game.first_tuning, tour=tour)
            case ResultsChoice.NEXT_ISLAND:
                return spec_of(chooser, chooser.choice)
            case ResultsChoice.NEW_ISLAND if tour:
                night = chooser.night_on(tour.island, tour.encore)
                return spec_of(chooser, NightChoice(seed, night))
            case ResultsChoice.NEW_ISLAND:
                return NightSpec(seed, game.first_tuning)
        return None

    def _is_island_won(self) -> bool:
        tour = self._night.game.tour
        return tour is not None and self._chooser.profiles.profile.island(tour.island).stars > 0


def spec_of(chooser: NightChooser, choice: NightChoice) -> NightSpec:
    return NightSpec(choice.seed, chooser.tuning_of(choice.kind), tour=choice.tour)
