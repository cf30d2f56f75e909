"""Writes any bar of the night from the seed and a cue, and from nothing else."""

from collections.abc import Iterator
from functools import lru_cache

from coven_rush.audio.key import Key, dice_for, key_for
from coven_rush.audio.score.chords import voiced
from coven_rush.audio.score.cues import BOOT, Cue
from coven_rush.audio.score.notes import BARS_PER_LOOP, BARS_PER_PASSAGE, Bar, Note, Ramp, piece_of
from coven_rush.audio.score.players import Chart, play
from coven_rush.audio.score.treatments import fitted, out_of_the_way, treated
from coven_rush.audio.score.tunes import Tune, moved, tune_for
from coven_rush.content.audio.harmony import Loop, harmony
from coven_rush.content.audio.music import Passage, forms, parts, sections, style

# Patterns are kept for long enough to become a groove, and a verse to be heard twice.
PASSAGES_PER_GROOVE = 2
PASSAGES_PER_VERSE = 6
# A build's last eighth is empty: the drop hits harder after a breath.
BREATH_AT = 3.5


@lru_cache(maxsize=16)
def compose(seed: int, cue: Cue) -> Bar:
    passage = _passage(cue)
    bar, bars = cue.bar % BARS_PER_PASSAGE, BARS_PER_PASSAGE
    if cue.bars_to_drop is not None:
        bar, bars = -cue.bars_to_drop % BARS_PER_LOOP, BARS_PER_LOOP
    openness, rise = (piece_of(ramp, bar, bars) for ramp in (passage.openness, passage.rise))
    notes = _made_way_for_fill(list(_notes(seed, cue, passage, rise)))
    last = BREATH_AT if cue.bars_to_drop == 1 else cue.beats
    kept = (
        note._replace(beats=min(note.beats, last - note.at)) for note in notes if note.at < last
    )
    return Bar(tuple(sorted(kept, key=lambda note: note.at)), cue.bpm, openness, rise)


def hook_for(seed: int) -> Tune:
    key = key_for(seed)
    return tune_for(seed, "hook", key, _home_loop(seed, key))


def _passage(cue: Cue) -> Passage:
    passages, section = forms().passages, sections()[cue.section]
    if cue.bars_to_drop is not None:
        gathering, last = forms().builds[cue.wave % len(forms().builds)]
        return passages[gathering if cue.bars_to_drop > BARS_PER_LOOP else last]
    number = cue.bar // BARS_PER_PASSAGE
    if number < len(section.intro):
        return passages[section.intro[number]]
    first = cue.visit % len(section.forms)
    in_turn = section.forms[first:] + section.forms[:first]
    names = [name for form in in_turn for name in forms().forms[form]]
    return passages[names[(number - len(section.intro)) % len(names)]]


def _notes(seed: int, cue: Cue, passage: Passage, rise: Ramp) -> Iterator[Note]:
    chart = _chart(seed, cue, passage, rise)
    number = cue.bar // BARS_PER_PASSAGE
    for name in _line_up(cue, passage):
        groove = number if parts()[name].role == "fill" else number // PASSAGES_PER_GROOVE
        habit = dice_for(seed, name, cue.wave, groove)
        yield from play(name, chart, habit, whim=dice_for(seed, name, cue.wave, "bar", cue.bar))


def _line_up(cue: Cue, passage: Passage) -> list[str]:
    arc, desks = style().arc, sections()[cue.section].desks
    if cue.section == BOOT:
        names = list(arc.boot_layers[: cue.layers])
    else:
        names = [name for desk in passage.desks for name in desks.get(desk, ())]
    return [*names, *arc.siege] if cue.siege else names


def _chart(seed: int, cue: Cue, passage: Passage, rise: Ramp) -> Chart:
    key, section = key_for(seed), sections()[cue.section]
    bar, place = cue.bar % BARS_PER_PASSAGE, cue.bar % BARS_PER_LOOP
    verse = f"{cue.section} {cue.wave} {cue.bar // BARS_PER_PASSAGE // PASSAGES_PER_VERSE}"
    mood = "dark" if section.dark and passage.mood != "lift" else passage.mood
    loop = _home_loop(seed, key) if mood == "home" else _loop(seed, key, mood, verse)
    tune = hook_for(seed) if passage.tune == "hook" else tune_for(seed, verse, key, loop)
    line = treated(tune, passage.treatment, bar)
    if section.major and passage.tune == "hook":
        line = moved(line, harmony().modes[key.mode].major_tonic)
    line = fitted(line, key, loop[place])
    return Chart(
        key=key,
        bar=bar,
        root=loop[place],
        next_root=loop[(place + 1) % BARS_PER_LOOP],
        chord=out_of_the_way(voiced(key, loop, section.voicing)[place], line, key),
        line=line,
        swing=section.swing,
        rise=rise,
    )


def _home_loop(seed: int, key: Key) -> Loop:
    return _loop(seed, key, "home", "all night")


def _loop(seed: int, key: Key, mood: str, occasion: str) -> Loop:
    return dice_for(seed, mood, occasion).choice(harmony().modes[key.mode].loops[mood])


def _made_way_for_fill(notes: list[Note]) -> list[Note]:
    """The rhythm section stops where a fill starts."""
    starts = [note.at for note in notes if parts()[note.part].role == "fill"]
    if not starts:
        return notes
    stopping = ("kick", "drum", "bass")
    return [
        note for note in notes if note.at < min(starts) or parts()[note.part].role not in stopping
    ]
