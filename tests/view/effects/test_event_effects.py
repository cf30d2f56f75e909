"""The particle bursts that events set off."""

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.rules.events import EventKind


def test_every_burst_belongs_to_an_event_or_a_trail():
    assert set(bursts()) - {kind.value for kind in EventKind} == {"broom_trail"}
