"""The label and help text of each pace, worked out from the tuning that its night would have."""

from collections.abc import Callable

from coven_rush.content.tuning.tuning import Tuning

PACES = ("classic", "rush")
ROUNDED_TO_MIN = 10
"""In minutes. A lost soundsystem brings the next wave forward, so a length is only approximate."""

TuningForPace = Callable[[str], Tuning]
"""Returns the tuning for the pace with this name."""


def pace_labels(tuning_of: TuningForPace) -> dict[str, str]:
    return {pace: f"{pace}, {_duration_text(tuning_of(pace))}" for pace in PACES}


def pace_help(tuning: Tuning) -> str:
    """Short enough for the narrowest bedroom's one line."""
    return ", ".join([f"A wave {_interval_text(tuning.waves.interval_s)}", *_extras(tuning)])


def _extras(tuning: Tuning) -> list[str]:
    present = {
        "drops": tuning.drop.enabled,
        "favours": tuning.favours.enabled,
        "headliners": bool(tuning.headliners.waves),
    }
    return [name for name, is_present in present.items() if is_present]


def _duration_text(tuning: Tuning) -> str:
    lasts_min = (tuning.boot.ring_s + (tuning.dawn.last_wave + 1) * tuning.waves.interval_s) / 60
    step = ROUNDED_TO_MIN if lasts_min > 2 * ROUNDED_TO_MIN else 1
    hours, minutes = divmod(max(1, step * round(lasts_min / step)), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def _interval_text(interval_s: float) -> str:
    count, unit = (interval_s, "second") if interval_s % 60 else (interval_s / 60, "minute")
    return f"every {unit}" if count == 1 else f"every {count:g} {unit}s"
