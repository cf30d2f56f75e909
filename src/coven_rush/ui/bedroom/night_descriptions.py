"""What the bedroom says of a night, worked out from the tuning that it would have."""

from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tuning.tuning import Tuning

ROUNDED_TO_MIN = 10
"""In minutes. A lost soundsystem brings the next wave forward, so a length is only approximate."""
ROUNDED_FROM_MIN = 25
"""A shorter night is given to the minute."""


def night_label(choice: NightChoice, tuning: Tuning) -> str:
    return f"{choice.title}, {duration_text(tuning)}"


def pace_help(tuning: Tuning) -> str:
    return ", ".join([f"a wave {_interval_text(tuning.waves.interval_s)}", *_extras(tuning)])


def duration_text(tuning: Tuning) -> str:
    lasts_min = (tuning.boot.ring_s + (tuning.dawn.last_wave + 1) * tuning.waves.interval_s) / 60
    step = ROUNDED_TO_MIN if lasts_min > ROUNDED_FROM_MIN else 1
    return minutes_text(max(1, step * round(lasts_min / step)))


def minutes_text(total_min: int) -> str:
    hours, minutes = divmod(total_min, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def _extras(tuning: Tuning) -> list[str]:
    present = {
        "drops": tuning.drop.enabled,
        "favours": tuning.favours.enabled,
        "headliners": bool(tuning.headliners.waves),
    }
    return [name for name, is_present in present.items() if is_present]


def _interval_text(interval_s: float) -> str:
    count, unit = (interval_s, "second") if interval_s % 60 else (interval_s / 60, "minute")
    return f"every {unit}" if count == 1 else f"every {count:g} {unit}s"
