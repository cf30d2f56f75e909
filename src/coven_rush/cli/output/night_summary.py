"""How a night ended, as `sim` and `replay --verify` both print it."""

import json

import msgspec
import typer

from coven_rush.rules.is_compiled import is_compiled
from coven_rush.session.night_result import NightResult
from coven_rush.system.stderr_messages import print_warning


def print_summary(
    result: NightResult, faults: list[str], *, as_json: bool, **more_keys: object
) -> None:
    """Exits with 1 if there are faults."""
    if as_json:
        run_details = {"compiled": is_compiled(), "faults": faults}
        print(json.dumps(msgspec.to_builtins(result) | run_details | more_keys))
    else:
        print(_as_text(result))
    for fault in faults:
        print_warning(fault)
    if faults:
        raise typer.Exit(1)


def _as_text(result: NightResult) -> str:
    minutes, seconds = divmod(int(result.seconds), 60)
    rows = {
        "Seed": result.seed,
        "Outcome": result.outcome.value.replace("_", " ") + " *" * result.stars,
        "Score": result.score,
        "Clock": f"{minutes:02}:{seconds:02} ({result.steps} steps)",
        "Waves": result.waves,
        "Standing": f"{result.standing} soundsystems, {result.speakers} speakers",
        "Creatures": f"{result.creatures}, {result.leashed} leashed",
        "Favours": ", ".join(result.favours) or "none",
        "Fingerprint": result.fingerprint,
        "Rules": "compiled" if is_compiled() else "plain Python",
    }
    return "\n".join(f"{label:<12}{value}" for label, value in rows.items())
