"""Which section, passage and parts play at a place in the score. The seed has a say in each."""

from coven_rush.audio.music_state import ThemeStage
from coven_rush.audio.musical_key import seeded_random
from coven_rush.audio.score.next_bar_selection import MEDLEY_FINALE, ScorePosition
from coven_rush.audio.score.notes import BARS_PER_LOOP, BARS_PER_PASSAGE
from coven_rush.content.audio.medley import medley
from coven_rush.content.audio.music import MusicSection, Passage, forms
from coven_rush.content.audio.music_styles import BOOT, music_style, theme_in_style


def section_at(position: ScorePosition) -> MusicSection:
    if position.theme:
        return theme_in_style(position.theme.species, position.style)
    if position.section == MEDLEY_FINALE:
        return medley().finale
    return music_style(position.style).sections[position.section]


def passage_at(seed: int, position: ScorePosition) -> Passage:
    return forms().passages[position.passage or _passage_name(seed, position)]


def parts_at(seed: int, position: ScorePosition, passage: Passage) -> list[str]:
    style = music_style(position.style)
    desks = section_at(position).desks
    if position.dancing:
        desks = desks | style.dance.desks
    if position.section == BOOT and not (position.dancing or position.theme):
        names = list(style.arc.boot_layers[: position.layers])
    else:
        entries = (entry for track in passage.desks for entry in desks.get(track, ()))
        names = [_chosen_part(seed, position.wave, entry) for entry in entries]
    return [*names, *style.arc.siege] if position.siege and not position.dancing else names


def _chosen_part(seed: int, wave: int, entry: str | tuple[str, ...]) -> str:
    if isinstance(entry, str):
        return entry
    return seeded_random(seed, "part", wave, *entry).choice(entry)


def _passage_name(seed: int, position: ScorePosition) -> str:
    if position.dancing:
        return music_style(position.style).dance.passage
    if position.bars_to_drop is not None:
        builds = forms().builds
        opening, closing = builds[_turn(seed, "build", position.wave, len(builds))]
        return opening if position.bars_to_drop > BARS_PER_LOOP else closing
    section, number = section_at(position), position.bar // BARS_PER_PASSAGE
    if theme := position.theme:
        fighting = theme.stage is ThemeStage.FIGHT
        form = forms().forms[section.forms[theme.phase] if fighting else theme.stage]
        return form[number % len(form)]
    if number < len(section.intro):
        return section.intro[number]
    first = _turn(seed, position.section, position.visit, len(section.forms))
    rotated = section.forms[first:] + section.forms[:first]
    names = [name for form in rotated for name in forms().forms[form]]
    return names[(number - len(section.intro)) % len(names)]


def _turn(seed: int, purpose: str, times_before: int, choices: int) -> int:
    """Choices are taken in turn, so that none comes twice running, from where the seed says."""
    return (seeded_random(seed, "first", purpose).randrange(choices) + times_before) % choices
