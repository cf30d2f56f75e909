import json

import pytest

from coven_rush.cli.output.json_event_log import BatchEventLog
from coven_rush.cli.output.overwrite_guard import OutputGuard
from coven_rush.content.file_type_detection import EVENTS
from coven_rush.rules.events import Event, EventKind


@pytest.mark.parametrize(
    ("kind", "detail", "added"),
    [
        (EventKind.FAVOUR_TAKEN, "reverb", {"name": "reverb"}),
        (EventKind.FORECAST, "hold", {"verdict": "hold"}),
        (EventKind.HEADLINER_WOKE, "owl", {"species": "owl"}),
        (EventKind.HEADLINER_WON, "owl", {"species": "owl"}),
        (EventKind.GATECRASHERS, "raid", {"kind": "raid"}),
        (EventKind.DROP, "", {}),
    ],
)
def test_an_events_detail_is_written_under_its_own_key(tmp_path, kind, detail, added):
    path = tmp_path / "events.jsonl"
    with BatchEventLog(OutputGuard().file("--events", path, EVENTS)) as log:
        log.write([Event(kind, 1.5, 2.0, 3.0, 4, 5, detail)])
    usual = {"t": 1.5, "event": kind.value, "area": 4, "at": [2.0, 3.0], "subject": 5}
    assert json.loads(path.read_text()) == usual | added
