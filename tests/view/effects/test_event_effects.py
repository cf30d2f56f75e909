"""The particle bursts that events set off."""

from typing import get_args

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.world.headliners import PatternLook
from coven_rush.rules.events import EventKind


def test_every_burst_belongs_to_an_event_or_a_trail():
    landings = {f"landing_{look}" for look in get_args(PatternLook)}
    favours = {f"favour_{name}" for name in ("cheer", "mending", "embers", "healing", "surf")}
    trails = favours | {"vent_embers", "broom_trail"}
    assert set(bursts()) - {kind.value for kind in EventKind} - landings == trails
