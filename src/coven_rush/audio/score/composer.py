"""Writes any bar of the night from the seed and a ScorePosition, and from nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from coven_rush.audio.musical_key import Key, key_for, seeded_random
from coven_rush.audio.score.arrangement import parts_at, passage_at, section_at
from coven_rush.audio.score.chords import voice_chords
from coven_rush.audio.score.melody_variations import apply_treatment, avoid_melody, fit_to_chord
from coven_rush.audio.score.melody_writer import Tune, transpose, tune_for, written_tune
from coven_rush.audio.score.next_bar_selection import ScorePosition
from coven_rush.audio.score.notes import (
    BARS_PER_LOOP,
    BARS_PER_PASSAGE,
    Bar,
    Note,
    ValueRamp,
    slice_ramp,
)
from coven_rush.audio.score.part_writer import BarContext, part_notes
from coven_rush.content.audio.harmony import DEFAULT_STYLE, ChordLoop, modes
from coven_rush.content.audio.medley import MedleyFinale
from coven_rush.content.audio.music import HeadlinerTheme, MusicSection, Passage
from coven_rush.content.audio.music_styles import music_style, parts

# Patterns are kept for long enough to become a groove, and a verse to be heard twice.
PASSAGES_PER_GROOVE = 2
PASSAGES_PER_VERSE = 6
# A build's last eighth is empty: the drop hits harder after a breath.
BUILD_GAP_BEAT = 3.5


@lru_cache(maxsize=16)
def compose(seed: int, position: ScorePosition) -> Bar:
    passage = passage_at(seed, position)
    bar, bars = position.bar % BARS_PER_PASSAGE, BARS_PER_PASSAGE
    if position.bars_to_drop is not None:
        bar, bars = -position.bars_to_drop % BARS_PER_LOOP, BARS_PER_LOOP
    openness, rise = (slice_ramp(ramp, bar, bars) for ramp in (passage.openness, passage.rise))
    notes = _cut_for_fill(list(_notes(seed, position, passage, rise)))
    last = BUILD_GAP_BEAT if position.bars_to_drop == 1 else position.beats
    kept = (
        note._replace(beats=min(note.beats, last - note.at)) for note in notes if note.at < last
    )
    return Bar(tuple(sorted(kept, key=lambda note: note.at)), position.bpm, openness, rise)


def hook_for(seed: int, style: str = DEFAULT_STYLE) -> Tune:
    return tune_for(seed, style, "hook", _home_loop(seed, style))


def _notes(seed: int, position: ScorePosition, passage: Passage, rise: ValueRamp) -> Iterator[Note]:
    context = _bar_context(seed, position, passage, rise)
    number = position.bar // BARS_PER_PASSAGE
    for name in parts_at(seed, position, passage):
        groove = number if parts()[name].role == "fill" else number // PASSAGES_PER_GROOVE
        groove_rng = seeded_random(seed, name, position.wave, groove)
        yield from part_notes(
            name,
            context,
            groove_rng,
            bar_rng=seeded_random(seed, name, position.wave, "bar", position.bar),
        )


def _bar_context(
    seed: int, position: ScorePosition, passage: Passage, rise: ValueRamp
) -> BarContext:
    key, section = key_for(seed, position.style), section_at(position)
    if position.root is not None:
        key = replace(key, root=position.root)
    mode = modes()[key.mode]
    bar, place = position.bar % BARS_PER_PASSAGE, position.bar % BARS_PER_LOOP
    verse_number = position.bar // BARS_PER_PASSAGE // PASSAGES_PER_VERSE
    verse = f"{position.section} {position.wave} {verse_number}"
    mood = "dark" if section.dark and passage.mood != "lift" else passage.mood
    tune, loop = _hook_and_loop(seed, position.style, section)
    if mood != "home":
        loop = _loop(seed, key, mood, verse)
    if passage.tune == "verse":
        tune = tune_for(seed, position.style, verse, loop)
    line = apply_treatment(tune, passage.treatment, bar)
    if section.major and passage.tune == "hook":
        line = transpose(line, mode.major_tonic)
    if isinstance(section, HeadlinerTheme) and mood == "home":
        # Its riffs are written for its own chords, in the minor, and leave no room for the hook.
        key, loop, line = key.relative(mode.minor_tonic), section.loop, ()
    line = fit_to_chord(line, key, loop[place])
    return BarContext(
        key=key,
        bar=bar,
        root=loop[place],
        next_root=loop[(place + 1) % BARS_PER_LOOP],
        chord=avoid_melody(voice_chords(key, loop, section.voicing)[place], line, key),
        melody=line,
        swing=section.swing,
        triplets=section.triplets,
        rise=rise,
    )


def _hook_and_loop(seed: int, style: str, section: MusicSection) -> tuple[Tune, ChordLoop]:
    if isinstance(section, MedleyFinale):
        return written_tune(section.tune), section.tune.loop
    if section.signature and (signature := music_style(style).signature):
        return written_tune(signature), signature.loop
    return hook_for(seed, style), _home_loop(seed, style)


def _home_loop(seed: int, style: str) -> ChordLoop:
    return _loop(seed, key_for(seed, style), "home", "all night")


def _loop(seed: int, key: Key, mood: str, seed_key: str) -> ChordLoop:
    return seeded_random(seed, mood, seed_key).choice(modes()[key.mode].loops[mood])


def _cut_for_fill(notes: list[Note]) -> list[Note]:
    """The rhythm section stops where a fill starts."""
    starts = [note.at for note in notes if parts()[note.part].role == "fill"]
    if not starts:
        return notes
    stopping = ("kick", "drum", "bass")
    return [
        note for note in notes if note.at < min(starts) or parts()[note.part].role not in stopping
    ]
