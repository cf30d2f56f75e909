"""What runs in the sound process: a thread each for the cues, the music and the sample cache."""

import sys
import threading
import time
from contextlib import suppress
from queue import Empty

import pygame

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.effects.sample_cache import SampleCache
from coven_rush.audio.effects.voice_limiter import CHANNELS, VoiceLimiter
from coven_rush.audio.messages import AudioMessage, SoundCue
from coven_rush.audio.process.audio_device import was_removed
from coven_rush.audio.process.audio_ipc import AudioLink, AudioStatus
from coven_rush.audio.process.stream_channel import BLOCK_S, StreamChannel, to_mixer_sound
from coven_rush.audio.stream_mixer import StreamMixer

STREAM_CHANNEL = 0
"""The channel of the music and the night sounds."""
POLL_S = 0.004
PAUSED_POLL_S = 0.03
"""With no beat to keep in time with, the thread can wake less often."""
RECEIVE_TIMEOUT_S = 1.0
STALE_CUE_S = 0.3
EFFECTS_FADE_MS = 80
# SDL's thread needs the GIL to start each queued block, and so does each cue.
SWITCH_INTERVAL_S = 0.001
# Seconds that the cache's thread sleeps for each second of work. Before a night, baking art needs
# the processor. A low priority would not do: a thread that is kept waiting may hold the GIL.
SLEEP_RATIO_IN_NIGHT, SLEEP_RATIO_AT_HOME = 1, 15
STARTUP_SAMPLES = 6
"""The bedroom's effects and the opening spell's, which are rendered without sleeping."""


class AudioServer:
    def __init__(self, link: AudioLink) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        # With some to spare, because SDL frees a channel a little after the VoiceLimiter does.
        pygame.mixer.set_num_channels(2 * CHANNELS)
        pygame.mixer.set_reserved(STREAM_CHANNEL + 1)
        self._link = link
        self._stream_channel = StreamChannel(pygame.mixer.Channel(STREAM_CHANNEL))
        self._voice_limiter = VoiceLimiter()
        # One value, so that no thread reads a message with another's time.
        self._received = link.receive()
        self._cache = SampleCache(self._message.key)
        self._handle_message(*self._received)

    @property
    def _message(self) -> AudioMessage:
        return self._received[0]

    def run(self) -> None:
        """Returns if the device goes or a thread dies, so that the game learns of it."""
        threads = [
            threading.Thread(target=job, daemon=True)
            for job in (self._stream_music, self._fill_cache)
        ]
        for thread in threads:
            thread.start()
        while all(thread.is_alive() for thread in threads) and not was_removed():
            with suppress(Empty):
                self._handle_message(*self._link.receive(RECEIVE_TIMEOUT_S))

    def _handle_message(self, message: AudioMessage, sent_s: float) -> None:
        self._stream_channel.follow_breath(message.in_breath)
        before, self._received = self._message, (message, sent_s)
        if (message.paused and not before.paused) or (message.in_breath and not before.in_breath):
            for channel in range(STREAM_CHANNEL + 1, pygame.mixer.get_num_channels()):
                pygame.mixer.Channel(channel).fadeout(EFFECTS_FADE_MS)
            self._voice_limiter.fade_all(time.perf_counter() + EFFECTS_FADE_MS / 1000)
        for cue in message.cues:
            self._play_cue(cue, sent_s)
        self._cache.prefetch(message.key, message.voices)

    def _play_cue(self, cue: SoundCue, sent_s: float) -> None:
        volumes, now_s = self._message.volumes, time.perf_counter()
        volume = volumes.master * volumes.effects
        if not volume or now_s - sent_s > STALE_CUE_S:
            return
        take = self._cache.get(cue)
        sound = None if take is None else self._voice_limiter.admit(cue, take, now_s)
        if sound is not None:
            to_mixer_sound(sound * volume).play()

    def _fill_cache(self) -> None:
        for _ in range(STARTUP_SAMPLES):
            self._cache.render_next()
        while True:
            began_s = time.thread_time()
            if self._cache.render_next():
                sleep_ratio = (
                    SLEEP_RATIO_IN_NIGHT if self._message.music_state else SLEEP_RATIO_AT_HOME
                )
                time.sleep((time.thread_time() - began_s) * sleep_ratio)
            else:
                time.sleep(BLOCK_S)

    def _stream_music(self) -> None:
        channel, stream_mixer = self._stream_channel, StreamMixer(self._message)
        while True:
            began_s, (message, sent_s) = time.perf_counter(), self._received
            rendered = stream_mixer.play(message, channel.next_starts_s + BLOCK_S - sent_s)
            channel.add(rendered.sound, has_breath=message.in_breath)
            while not channel.has_room(time.perf_counter() - began_s):
                time.sleep(PAUSED_POLL_S if self._message.paused else POLL_S)
            position = BeatPosition(rendered.first_beat, rendered.beats_per_s)
            self._link.publish_beat(rendered.night_id, position, channel.queue_last())
            self._link.report_status(AudioStatus.PLAYING)
