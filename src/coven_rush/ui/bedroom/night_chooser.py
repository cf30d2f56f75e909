"""Which night the scroll will start, and what the profile remembers of that."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from coven_rush.content.tour.night_choice import (
    Kit,
    NightChoice,
    PaceName,
    TourNight,
    newcomers_kit,
    night_after,
    tour_night,
)
from coven_rush.content.tour.night_tally import Mode
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tour.profile import Profile
from coven_rush.content.tuning.tuning import Tuning, TuningLayer, with_layers
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.bedroom.night_descriptions import night_label
from coven_rush.ui.preferences import Preferences


class NightChooser:
    """It reads the profile only when a mode is chosen, so a night cannot change as it opens."""

    def __init__(
        self,
        profiles: ProfileStore,
        preferences: Preferences,
        choice: NightChoice,
        layers: Sequence[TuningLayer] = (),
        *,
        for_bot: bool = False,
    ) -> None:
        """`layers` are the player's own changes to the tuning."""
        self.choice = choice
        self.profiles, self._preferences = profiles, preferences
        self._layers, self._for_bot = layers, for_bot
        self._tunings: dict[PaceName | TourNight, Tuning] = {}

    @property
    def mode(self) -> Mode:
        return "tour" if self.choice.tour else self.choice.pace

    @property
    def label(self) -> str:
        """Such as "Hazel Holm, 7 min"."""
        return night_label(self.choice, self.tuning_of(self.choice.kind))

    def tuning_of(self, kind: PaceName | TourNight) -> Tuning:
        if kind not in self._tunings:
            self._tunings[kind] = with_layers(night_tuning(kind), self._layers)
        return self._tunings[kind]

    def night_on(self, island: str, encore: int) -> TourNight:
        """With her present kit, or for a bot a newcomer's."""
        kit = newcomers_kit(island) if self._for_bot else self.profiles.profile.kit()
        return tour_night(island, kit, encore)

    def offer(self, mode: Mode, seed: int) -> None:
        """Puts up that mode's night, and remembers nothing."""
        self.choice = NightChoice(seed, self._selected_night() if mode == "tour" else mode)

    def offer_island(self, island: str, encore: int, seed: int) -> None:
        """Puts it up whether or not it is open to her, and remembers nothing."""
        self.choice = NightChoice(seed, self.night_on(island, encore))

    def renew_kit(self, old: Kit) -> None:
        """After she has changed hers. Tonight's party and a friend's code keep their own."""
        tour = self.choice.tour
        if tour and not tour.daily and tour.kit == old:
            self.offer_island(tour.island, tour.encore, self.choice.seed)

    def set_mode(self, mode: Mode) -> None:
        if mode != "tour":
            self._preferences.set("pace", mode)
        self.offer(mode, self.choice.seed)

    def set_seed(self, seed: int) -> None:
        """A seed names a free night, so on the Tour it brings back the pace last chosen."""
        self.offer(self._preferences.settings.pace if self.choice.tour else self.mode, seed)

    def mode_of(self, tour: TourNight | None, tuning: Tuning) -> Mode | None:
        """None for a saved free night whose tuning is that of neither pace."""
        if tour:
            return "tour"
        paces = (self.choice.pace, *get_args(PaceName))
        return next((pace for pace in paces if self.tuning_of(pace) == tuning), None)

    def note_start(self, tour: TourNight | None, tuning: Tuning) -> None:
        """Remembers a starting night's mode as the last played."""
        profile = self.profiles.profile
        if mode := self.mode_of(tour, tuning):
            self._select(mode=mode)
        # The selection then moves on by itself, even if she quits as soon as she has won.
        island = profile.selection.island
        if tour and island == profile.next_island() and not profile.island(island).stars:
            self._select(island=None, encore=0)

    def move_on_from(self, won: TourNight) -> None:
        """Selects the island or encore that follows, if any does."""
        if following := night_after(won, won.kit):
            self._select(island=following.island, encore=following.encore)
            self.offer_island(following.island, following.encore, self.choice.seed)

    def _select(self, **changes: object) -> None:
        """Changes fields of the profile's selection. A bot's night leaves it alone."""

        def change(profile: Profile) -> Profile:
            return replace(profile, selection=replace(profile.selection, **changes))

        if not self._for_bot and change(self.profiles.profile) != self.profiles.profile:
            self.profiles.update(change)

    def _selected_night(self) -> TourNight:
        profile = self.profiles.profile
        island = profile.selected_island()
        return self.night_on(island, min(profile.selection.encore, profile.top_encore(island)))


def usual_mode(profile: Profile, preferences: Preferences, *, has_saves: bool) -> Mode:
    """What she last played. Whoever played before there was a Tour keeps her pace."""
    settings = preferences.settings
    return profile.selection.mode or (settings.pace if has_saves or settings.taught else "tour")
