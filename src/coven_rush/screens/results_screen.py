"""The results of a night or a replay: when they open, and how they cover it while they are up."""

from collections.abc import Sequence
from dataclasses import replace

from coven_rush.content.tour.ending import last_island
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import TourNight, night_after
from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.ending_texts import ending_texts
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.game import Game
from coven_rush.screens.screen import Services
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.session.local_player import LocalPlayer
from coven_rush.ui.night_queries import AFTER_DAWN_S
from coven_rush.ui.painter import Painter
from coven_rush.ui.results.buttons import PAGE_CHOICES, ResultsButton, ResultsChoice
from coven_rush.ui.results.page import ResultsPage
from coven_rush.ui.results.summary import NightSummary
from coven_rush.ui.results.winnings import Winnings

NEW_ISLAND = ResultsButton(ResultsChoice.NEW_ISLAND, "New island", "Another island, at this pace")
NEW_LAYOUT = ResultsButton(ResultsChoice.NEW_ISLAND, "New layout", "This island, dealt afresh")
PLAY_ON = ResultsButton(ResultsChoice.STAY, "Play on", "The night goes on. The score stands")
STAY = ResultsButton(ResultsChoice.STAY, "Stay", "Back to the afterparty")
WATCH_ON = ResultsButton(ResultsChoice.STAY, "Watch on", "Back to the island")
BEDROOM = ResultsButton(ResultsChoice.BEDROOM, "Bedroom", "Dress her, or choose another night")
QUIT = ResultsButton(ResultsChoice.QUIT, "Quit", "Leaves the game")
REPLAY_BUTTONS = (WATCH_ON, QUIT)


def night_buttons(game: Game, profile: Profile, *, spectating: bool) -> list[ResultsButton]:
    tour = game.tour
    same = f"The same {'layout' if tour else 'island'}: seed {game.island.seed}"
    replays = [ResultsButton(ResultsChoice.AGAIN, "Again", same)]
    if tour is None:
        replays.append(NEW_ISLAND)
    # Tonight's party has only the one layout.
    elif not tour.daily:
        replays.append(NEW_LAYOUT)
    if spectating:
        # A bot would leave the bedroom at once.
        return [*replays, WATCH_ON, QUIT]
    onward = _onward_buttons(tour, profile) if tour and game.stars else []
    return [*onward, *replays, STAY if game.party_over else PLAY_ON, BEDROOM]


def _onward_buttons(won: TourNight, profile: Profile) -> list[ResultsButton]:
    """There is none to a night that is still shut, as after a win that earned nothing."""
    night = night_after(won, won.kit)
    if not night or not profile.is_open(night.island):
        return []
    if night.encore > profile.top_encore(night.island):
        return []
    if won.island == last_island() and not won.encore:
        return [ResultsButton(ResultsChoice.ENDING, ending_texts().title, ending_texts().help)]
    if night.encore:
        rule = house_rules()[night.house_rules[-1]]
        label, hint = f"Next: encore {night.encore}", f"Adds *{rule.name}*. {rule.says}"
    else:
        island = tour_island(night.island)
        label, hint = f"Next island: {island.title}", island.twist
    return [ResultsButton(ResultsChoice.NEXT_ISLAND, label, hint)]


def sun_is_up(game: Game) -> bool:
    """Whether a dawn has had its moment, with the party still going."""
    has_dawned = game.dawn_at != NEVER
    return has_dawned and game.seconds_since(game.dawn_at) >= AFTER_DAWN_S and not game.party_over


def results_are_to_come(game: Game) -> bool:
    """Of a night as it is opened. One that was left after their moment has had them."""
    return not (game.party_over or sun_is_up(game))


class ResultsScreen:
    """The screen that owns it hands it every frame, and so its night stands still."""

    def __init__(
        self,
        services: Services,
        player: LocalPlayer,
        summary: NightSummary,
        buttons: Sequence[ResultsButton],
        credit: NightCredit | None = None,
        *,
        asked: bool,
    ) -> None:
        winnings = Winnings.of(credit, services.profiles.profile) if credit else None
        self.page = ResultsPage(player.session.game, summary, buttons, winnings, asked=asked)
        self._services, self._player = services, player
        self._painter = Painter(services.sprites)

    def update(
        self, elapsed_s: float, controls: Controls, viewport: Viewport
    ) -> ResultsChoice | None:
        page, player = self.page, self._player
        canvas_size = self._services.preferences.hud_viewport(viewport).canvas_size
        focus = page.buttons.focus
        choice = page.update(min(elapsed_s, MAX_FRAME_S), controls, canvas_size)
        player.release_buttons()
        ticked = choice is not None or page.buttons.focus != focus
        self._services.sound.update(
            player.session.game, player.witch, [], paused=False, ticked=ticked, effects=page.cues
        )
        return None if choice in PAGE_CHOICES else choice

    def draw(self, viewport: Viewport) -> DrawList:
        night = self._player.draw(viewport, paused=True)
        flashes = not self._services.preferences.settings.display.reduced_flashing
        self.page.draw(self._painter, night.viewport.canvas_size, flashes=flashes)
        return replace(night, hud=self._painter.flush())
