"""When the sound process is restarted and the player told, with a mock process and clock."""

from itertools import pairwise
from multiprocessing.process import BaseProcess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from coven_rush.audio.process import supervisor
from coven_rush.audio.process.audio_ipc import AudioStatus
from coven_rush.audio.process.supervisor import NO_DEVICE, STOPPED, AudioSupervisor

FRAME_S = 0.25


class SupervisorHarness:
    def __init__(self, monkeypatch):
        self.now_s, self.starts_s, self.warnings = 0.0, [], []
        self.process = self.link = None
        clock = SimpleNamespace(perf_counter=lambda: self.now_s)
        monkeypatch.setattr(supervisor, "time", clock)
        monkeypatch.setattr(supervisor, "start_process", self.start)
        self.supervisor = AudioSupervisor(self.warnings.append)
        self.supervisor.update()

    def start(self, _target, link):
        self.starts_s.append(self.now_s)
        self.process, self.link = Mock(BaseProcess, exitcode=None), link
        return self.process

    def run(self, seconds, status=None, exitcode=None):
        for _ in range(int(seconds / FRAME_S)):
            self.now_s += FRAME_S
            if status is not None:
                self.link.report_status(status)
            self.process.exitcode = exitcode
            self.supervisor.update()


@pytest.fixture
def harness(monkeypatch):
    return SupervisorHarness(monkeypatch)


def test_an_hour_with_no_device_costs_one_notice_and_one_process(harness):
    harness.run(3600, AudioStatus.NO_DEVICE)
    assert (harness.warnings, len(harness.starts_s)) == ([NO_DEVICE], 1)
    assert harness.supervisor.update() is None


def test_a_process_that_always_dies_is_tried_ever_more_rarely_with_one_notice(harness):
    harness.run(130, exitcode=1)
    waits_s = [int(later - earlier) for earlier, later in pairwise(harness.starts_s)]
    assert waits_s == [1, 2, 4, 8, 16, 30, 30, 30]
    assert harness.warnings == [STOPPED]


def test_a_failure_after_sound_has_recovered_is_reported_and_retried_at_once(harness):
    harness.run(20, exitcode=1)
    harness.run(120, AudioStatus.PLAYING)
    starts = len(harness.starts_s)
    harness.run(FRAME_S, exitcode=1)
    harness.run(1)
    assert (harness.warnings, len(harness.starts_s)) == ([STOPPED, STOPPED], starts + 1)


def test_a_process_that_never_gets_going_is_killed(harness):
    stuck = harness.process
    harness.run(70)
    stuck.kill.assert_called_once()
    assert harness.process is not stuck


def test_a_laptop_that_slept_does_not_take_the_process_for_stuck(harness):
    harness.run(1, AudioStatus.PLAYING)
    harness.now_s += 3600
    harness.run(1)
    assert (harness.warnings, len(harness.starts_s)) == ([], 1)


def test_the_game_plays_on_if_no_process_can_be_started(monkeypatch):
    monkeypatch.setattr(supervisor, "start_process", Mock(side_effect=OSError))
    warnings = []
    assert AudioSupervisor(warnings.append).update() is None
    assert warnings == [STOPPED]
