"""Turns a game's events and idle noises into sound cues, as heard from one witch's position."""

from collections.abc import Iterator, Sequence
from math import hypot
from random import Random

from coven_rush.audio.game_sounds.drop_and_theme import drop_heard
from coven_rush.audio.game_sounds.voice_prefetch import species_of, voice_key_of
from coven_rush.audio.messages import SoundCue
from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.content.audio.music import themes
from coven_rush.content.audio.sound_effects import (
    AttackSound,
    effects,
    sound_of_attack,
    sound_of_pattern,
)
from coven_rush.content.world.attacks import HAPPY_LEGEND_ATTACK, attacks
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.events import NO_AREA, Event, EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.ice import slides
from coven_rush.view.events_for_witch import concerns
from coven_rush.view.weather import current_strike, night_weather

NEAR_M = 10
MIN_PRIORITY_GAIN = 0.5
# An effect that comes hard on its last is softer, so a storm of letters is little louder than one.
REPEAT_GAIN, REPEAT_RECOVERY_S = 0.4, 0.4
# A sound at the edge of the picture is most of the way to that side, and none is wholly there.
SIDE_M, WIDEST_PAN = 40, 0.8
CHATTER_EVERY_S = 1.1
SLEEP_TALK_EVERY_S = 4.2
ROCKET_EVERY_S, ROCKET_CHANCE = 0.35, 0.4
SKID_EVERY_S, SKID_FROM_MPS = 0.32, 6
FARTHEST_THUNDER, THUNDER_PAN = 0.45, 0.5
SLEEP_TALK = {Mood.ASLEEP: "snore", Mood.WORN_OUT: "snore", Mood.RESTLESS: "nightmare"}

ATTACK_EVENTS = frozenset(
    EventKind[name] for name in ("LUNGE", "SHOT_FIRED", "BEAM_FIRED", "BURROWED", "PULSE")
)
DROP_EVENTS = (EventKind.DROP_CUED, EventKind.DROP)
PATTERN_EVENTS = (EventKind.PATTERN_MARKED, EventKind.PATTERN_STRUCK)
CALL_EVENTS = (EventKind.HEADLINER_WOKE, EventKind.HEADLINER_ENTERED)


class CueGenerator:
    def __init__(self, game: Game, witch: Witch) -> None:
        self._game = game
        self._witch = witch
        self._effects_by_event = {
            kind: [name for name, effect in effects().items() if kind in effect.on]
            for kind in EventKind
        }
        self._rng = Random(game.island.seed)
        self._last_cue_s: dict[str, float] = {}
        self._last_hit_s: dict[int, float] = {}
        self._last_update_s = game.seconds
        self._held_news: list[SoundCue] = []

    def handle_events(self, events: Sequence[Event]) -> list[SoundCue]:
        cues = [cue for event in events for cue in self._cues_for(event)]
        cues += self._idle_cues()
        cues.append(self._thunder())
        self._last_update_s = self._game.seconds
        return self._outside_the_breath([cue for cue in cues if cue])

    def _outside_the_breath(self, cues: list[SoundCue]) -> list[SoundCue]:
        """Only its own sound breaks a drop's silence. News waits for the bass."""
        drop = drop_heard(self._game, self._witch)
        if drop is None or drop.in_s <= 0:
            held, self._held_news = self._held_news, []
            return cues + held
        inhale = self._effects_by_event[EventKind.DROP_CUED]
        self._held_news += [
            cue for cue in cues if effects()[cue.effect].news and cue.effect not in inhale
        ]
        return [cue for cue in cues if cue.effect in inhale]

    def _cues_for(self, event: Event) -> Iterator[SoundCue | None]:
        game, kind = self._game, event.kind
        source = self._witch if event.area == NO_AREA else event
        # Every witch is shown a drop, but it is news only to the one who makes it.
        anothers_drop = kind in DROP_EVENTS and event.subject != self._witch.id
        own = concerns(game, self._witch, event) and not anothers_drop
        for name in self._effects_by_event[kind]:
            effect = effects()[name]
            steps = round(effect.climb * self._pitch_fraction(event)) if effect.climb else 0
            talker = game.creatures[event.subject] if effect.spoken_by_creature else None
            yield self._positional_cue(name, source, steps, talker, own=own)
        if kind is EventKind.WIND_UP or kind in ATTACK_EVENTS:
            sound = self._attack_sound(game.creatures[event.subject])
            yield self._positional_cue(
                sound.blow if kind in ATTACK_EVENTS else sound.wind_up, source, sound.steps
            )
        elif kind in PATTERN_EVENTS:
            act = game.headliner_of(game.creatures[event.subject]).act
            sound = sound_of_pattern(act.patterns[event.detail])
            name = sound.wind_up if kind is EventKind.PATTERN_MARKED else sound.blow
            near = self._witch.distance_to(event.x, event.y) < effects()[name].reach_m
            yield self._positional_cue(name, source, sound.steps, own=near)
        elif kind in CALL_EVENTS:
            if theme := themes().get(species_of(game, game.creatures[event.subject]).name):
                yield self._positional_cue(theme.call, source)
        elif kind is EventKind.SOUNDSYSTEM_HIT:
            since_hit_s = event.time - self._last_hit_s.get(event.area, NEVER)
            if since_hit_s > presentation().party.under_siege_s:
                alarm = "home-alarm" if event.area == HOME else "siege-alarm"
                yield self._positional_cue(alarm, source)
            self._last_hit_s[event.area] = event.time

    def _pitch_fraction(self, event: Event) -> float:
        """How full the ring of speakers is, or the meter of whoever took a letter."""
        if event.kind is EventKind.SPEAKER_ON:
            return event.subject / (len(self._game.island.ring) - 1)
        creature = self._game.creatures[event.subject]
        # The letter that fills a meter also empties it.
        return min(creature.meter / creature.breed.letters, 1) or 1

    def _attack_sound(self, creature: Creature) -> AttackSound:
        species = species_of(self._game, creature)
        name = species.legend_attack if creature.level is Level.LEGEND else species.attack
        if MOVES[attacks()[name].move] is not creature.breed.weapon.move:
            name = HAPPY_LEGEND_ATTACK
        return sound_of_attack(name, attacks()[name].move)

    def _idle_cues(self) -> Iterator[SoundCue | None]:
        game = self._game
        if self._is_due(CHATTER_EVERY_S) and game.awake:
            talker = self._rng.choice(game.awake)
            if talker.about and talker.level is not Level.LEGEND:
                yield self._positional_cue("chatter", talker, talker=talker)
        skidding = hypot(self._witch.velocity_x, self._witch.velocity_y) > SKID_FROM_MPS
        if skidding and self._is_due(SKID_EVERY_S) and slides(game, self._witch):
            yield self._positional_cue("skid", self._witch)
        legend = game.legends.get(self._witch.area)
        if legend and legend.mood in SLEEP_TALK and self._is_due(SLEEP_TALK_EVERY_S):
            yield self._positional_cue(
                SLEEP_TALK[legend.mood], legend.creature, talker=legend.creature
            )
        show_s = game.stars * party().fireworks.show_s_per_star
        showing = game.seconds_since(game.dawn_at) < show_s
        if showing and self._is_due(ROCKET_EVERY_S) and self._rng.random() < ROCKET_CHANCE:
            pan, gain = self._rng.uniform(-WIDEST_PAN, WIDEST_PAN), self._rng.uniform(0.4, 1)
            yield SoundCue("firework", pan, gain)

    def _thunder(self) -> SoundCue | None:
        game, weather = self._game, night_weather(self._game)
        if weather is None or weather.lightning is None:
            return None
        strike = current_strike(game, weather, game.seconds)
        if strike is None or not self._last_update_s < strike.thunder_at_s <= game.seconds:
            return None
        gain = FARTHEST_THUNDER + (1 - FARTHEST_THUNDER) * strike.nearness
        return SoundCue(weather.lightning.thunder, strike.across * THUNDER_PAN, gain)

    def _is_due(self, every_s: float) -> bool:
        return self._game.seconds // every_s > self._last_update_s // every_s

    def _positional_cue(
        self,
        name: str,
        source: Event | Body,
        steps: int = 0,
        talker: Creature | None = None,
        *,
        own: bool = True,
    ) -> SoundCue | None:
        """None if the effect is out of earshot, or comes too soon after its last cue.

        An effect marked `news` is heard at any distance, unless it is another witch's (not `own`).
        """
        game, witch, effect = self._game, self._witch, effects()[name]
        beyond = max(witch.distance_to(source.x, source.y) - NEAR_M, 0) / (effect.reach_m - NEAR_M)
        gain = max(max(1 - beyond, 0) ** 1.5, MIN_PRIORITY_GAIN if effect.news and own else 0)
        since_s = game.seconds - self._last_cue_s.get(name, NEVER)
        if not gain or since_s < effect.gap_s:
            return None
        if not effect.news:
            gain *= min(REPEAT_GAIN + (1 - REPEAT_GAIN) * since_s / REPEAT_RECOVERY_S, 1)
        self._last_cue_s[name] = game.seconds
        pan = min(max((source.x - witch.x) / SIDE_M, -WIDEST_PAN), WIDEST_PAN)
        return SoundCue(name, pan, gain, steps, voice_key_of(game, talker) if talker else None)
