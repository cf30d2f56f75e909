"""Writes any bar of the night from the seed and a ScorePosition, and from nothing else."""

from collections.abc import Iterator
from functools import lru_cache

from coven_rush.audio.music_state import ThemeStage
from coven_rush.audio.musical_key import Key, key_for, seeded_random
from coven_rush.audio.score.chords import voice_chords
from coven_rush.audio.score.melody_variations import apply_treatment, avoid_melody, fit_to_chord
from coven_rush.audio.score.melody_writer import Tune, transpose, tune_for
from coven_rush.audio.score.next_bar_selection import BOOT, ScorePosition
from coven_rush.audio.score.notes import (
    BARS_PER_LOOP,
    BARS_PER_PASSAGE,
    Bar,
    Note,
    ValueRamp,
    slice_ramp,
)
from coven_rush.audio.score.part_writer import BarContext, part_notes
from coven_rush.content.audio.harmony import ChordLoop, harmony
from coven_rush.content.audio.music import (
    MusicSection,
    Passage,
    forms,
    parts,
    sections,
    style,
    themes,
)

# Patterns are kept for long enough to become a groove, and a verse to be heard twice.
PASSAGES_PER_GROOVE = 2
PASSAGES_PER_VERSE = 6
# A build's last eighth is empty: the drop hits harder after a breath.
BUILD_GAP_BEAT = 3.5


@lru_cache(maxsize=16)
def compose(seed: int, position: ScorePosition) -> Bar:
    passage = _passage(position)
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


def hook_for(seed: int) -> Tune:
    key = key_for(seed)
    return tune_for(seed, "hook", key, _home_loop(seed, key))


def _section(position: ScorePosition) -> MusicSection:
    return themes()[position.theme.species] if position.theme else sections()[position.section]


def _passage(position: ScorePosition) -> Passage:
    passages, section = forms().passages, _section(position)
    if position.dancing:
        return passages[style().dance.passage]
    if position.bars_to_drop is not None:
        opening, closing = forms().builds[position.wave % len(forms().builds)]
        return passages[opening if position.bars_to_drop > BARS_PER_LOOP else closing]
    number = position.bar // BARS_PER_PASSAGE
    if theme := position.theme:
        fighting = theme.stage is ThemeStage.FIGHT
        form = forms().forms[section.forms[theme.phase] if fighting else theme.stage]
        return passages[form[number % len(form)]]
    if number < len(section.intro):
        return passages[section.intro[number]]
    first = position.visit % len(section.forms)
    rotated = section.forms[first:] + section.forms[:first]
    names = [name for form in rotated for name in forms().forms[form]]
    return passages[names[(number - len(section.intro)) % len(names)]]


def _notes(seed: int, position: ScorePosition, passage: Passage, rise: ValueRamp) -> Iterator[Note]:
    context = _bar_context(seed, position, passage, rise)
    number = position.bar // BARS_PER_PASSAGE
    for name in _active_parts(position, passage):
        groove = number if parts()[name].role == "fill" else number // PASSAGES_PER_GROOVE
        groove_rng = seeded_random(seed, name, position.wave, groove)
        yield from part_notes(
            name,
            context,
            groove_rng,
            bar_rng=seeded_random(seed, name, position.wave, "bar", position.bar),
        )


def _active_parts(position: ScorePosition, passage: Passage) -> list[str]:
    arc, desks = style().arc, _section(position).desks
    if position.dancing:
        desks = desks | style().dance.desks
    if position.section == BOOT and not (position.dancing or position.theme):
        names = list(arc.boot_layers[: position.layers])
    else:
        names = [name for desk in passage.desks for name in desks.get(desk, ())]
    return [*names, *arc.siege] if position.siege and not position.dancing else names


def _bar_context(
    seed: int, position: ScorePosition, passage: Passage, rise: ValueRamp
) -> BarContext:
    key, section = key_for(seed), _section(position)
    bar, place = position.bar % BARS_PER_PASSAGE, position.bar % BARS_PER_LOOP
    verse_number = position.bar // BARS_PER_PASSAGE // PASSAGES_PER_VERSE
    verse = f"{position.section} {position.wave} {verse_number}"
    mood = "dark" if section.dark and passage.mood != "lift" else passage.mood
    loop = _home_loop(seed, key) if mood == "home" else _loop(seed, key, mood, verse)
    tune = hook_for(seed) if passage.tune == "hook" else tune_for(seed, verse, key, loop)
    line = apply_treatment(tune, passage.treatment, bar)
    if section.major and passage.tune == "hook":
        line = transpose(line, harmony().modes[key.mode].major_tonic)
    if position.theme and mood == "home":
        # Its riffs are written for its own chords, and leave no room for the hook.
        loop, line = themes()[position.theme.species].loop, ()
    line = fit_to_chord(line, key, loop[place])
    return BarContext(
        key=key,
        bar=bar,
        root=loop[place],
        next_root=loop[(place + 1) % BARS_PER_LOOP],
        chord=avoid_melody(voice_chords(key, loop, section.voicing)[place], line, key),
        melody=line,
        swing=section.swing,
        rise=rise,
    )


def _home_loop(seed: int, key: Key) -> ChordLoop:
    return _loop(seed, key, "home", "all night")


def _loop(seed: int, key: Key, mood: str, seed_key: str) -> ChordLoop:
    return seeded_random(seed, mood, seed_key).choice(harmony().modes[key.mode].loops[mood])


def _cut_for_fill(notes: list[Note]) -> list[Note]:
    """The rhythm section stops where a fill starts."""
    starts = [note.at for note in notes if parts()[note.part].role == "fill"]
    if not starts:
        return notes
    stopping = ("kick", "drum", "bass")
    return [
        note for note in notes if note.at < min(starts) or parts()[note.part].role not in stopping
    ]
