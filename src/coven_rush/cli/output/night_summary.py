"""How a night ended, as `sim` and `replay --verify` both print it."""

import json
from typing import Any

import typer

from coven_rush.system.stderr_messages import print_warning


def print_summary(figures: dict[str, Any], *, as_json: bool) -> None:
    """Exits with 1 if there are faults."""
    print(json.dumps(figures) if as_json else _in_words(figures))
    for fault in figures["faults"]:
        print_warning(fault)
    if figures["faults"]:
        raise typer.Exit(1)


def _in_words(figures: dict[str, Any]) -> str:
    minutes, seconds = divmod(int(figures["seconds"]), 60)
    rows = {
        "Seed": figures["seed"],
        "Outcome": figures["outcome"].replace("_", " ") + " *" * figures["stars"],
        "Clock": f"{minutes:02}:{seconds:02} ({figures['steps']} steps)",
        "Waves": figures["waves"],
        "Standing": f"{figures['standing']} soundsystems, {figures['speakers']} speakers",
        "Creatures": f"{figures['creatures']}, {figures['leashed']} leashed",
        "Fingerprint": figures["fingerprint"],
        "Rules": "compiled" if figures["compiled"] else "plain Python",
    }
    return "\n".join(f"{label:<12}{value}" for label, value in rows.items())
