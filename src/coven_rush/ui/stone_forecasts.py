"""The forecasts for the next stones, put into words for their signs and for the map."""

from math import ceil
from typing import NamedTuple

from coven_rush.content.ui.hud_text_and_colours import forecast_texts
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER, STEPS_PER_SECOND
from coven_rush.rules.events import NOBODY, Event, EventKind
from coven_rush.rules.night.forecast import Forecast, ForecastVerdict, forecast_stones
from coven_rush.rules.state.game import Game
from coven_rush.ui.friends import friend_name
from coven_rush.ui.night_queries import next_wave_areas

STONES_AHEAD = 3
REFRESH_STEPS = STEPS_PER_SECOND + 1
"""The extra step keeps it from always sharing a frame with the HUD's other refreshes."""
REFRESH_EVENTS = (EventKind.WAVE, EventKind.SIGIL_PLACED, EventKind.SIGIL_TAKEN)
"""These refresh the forecasts at once."""


class ForecastNote(NamedTuple):
    area: int
    wave: int
    verdict: ForecastVerdict
    reason: str

    @property
    def icon(self) -> str:
        return f"forecast-{self.verdict}"

    @property
    def words(self) -> str:
        return forecast_texts().verdicts[self.verdict]


class StoneForecasts:
    def __init__(self) -> None:
        self.notes: list[ForecastNote] = []
        """In the route's order."""
        self._refreshed_at = NEVER

    def update(self, events: list[Event], game: Game) -> None:
        due = game.steps - self._refreshed_at >= REFRESH_STEPS
        if due or any(event.kind in REFRESH_EVENTS for event in events):
            self._refreshed_at, self.notes = game.steps, forecast_notes(game)


def forecast_notes(game: Game) -> list[ForecastNote]:
    """Until dawn has broken, the waves that would follow it are left out."""
    if not next_wave_areas(game):
        return []
    count = max(STONES_AHEAD, len(game.witches))
    return [
        ForecastNote(forecast.area, forecast.wave, forecast.verdict, _reason_text(game, forecast))
        for forecast in forecast_stones(game, count, ley_line.seconds_to_wave(game))
        if forecast.wave <= game.tuning.dawn.last_wave or game.dawn_at != NEVER
    ]


def _reason_text(game: Game, forecast: Forecast) -> str:
    fields: dict[str, object] = {"besiegers": forecast.besiegers}
    fields["guards"] = f"{forecast.guards} {'guard' if forecast.guards == 1 else 'guards'}"
    if forecast.traveller != NOBODY:
        fields["name"] = friend_name(game, game.creatures[forecast.traveller])
        fields["seconds"] = ceil(forecast.arrives_in_s)
    return forecast_texts().reasons[forecast.reason].format_map(fields)
