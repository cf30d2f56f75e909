"""What passes in the sound: a game's events, and its idle noises, as cues from where she is."""

from collections.abc import Iterator, Sequence
from random import Random

from coven_rush.audio.game_sounds.voice_prefetch import species_of, talker_of
from coven_rush.audio.messages import Cue
from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.content.audio.sound_effects import AttackSound, effects, sound_of_attack
from coven_rush.content.world.attacks import HAPPY_LEGEND_ATTACK, attacks
from coven_rush.rules.clock import NEVER
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.events import NO_AREA, Event, EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch
from coven_rush.view.event_owners import concerns

NEAR_M = 10
FAINTEST_NEWS = 0.5
# A sound at the edge of the picture is most of the way to that side, and none is wholly there.
SIDE_M, WIDEST_PAN = 40, 0.8
CHATTER_EVERY_S = 1.1
BREATH_S = 4.2
ROCKET_EVERY_S, ROCKET_CHANCE = 0.35, 0.4
SLEEP_TALK = {Mood.ASLEEP: "snore", Mood.WORN_OUT: "snore", Mood.RESTLESS: "nightmare"}

BLOWS = frozenset(
    EventKind[name] for name in ("LUNGE", "SHOT_FIRED", "BEAM_FIRED", "BURROWED", "PULSE")
)


class Listener:
    def __init__(self, game: Game, witch: Witch) -> None:
        self._game = game
        self._witch = witch
        self._set_off = {
            kind: [name for name, effect in effects().items() if kind.value in effect.on]
            for kind in EventKind
        }
        self._dice = Random(game.island.seed)
        self._cued_s: dict[str, float] = {}
        self._battered_s: dict[int, float] = {}
        self._heard_s = game.seconds

    def hear(self, events: Sequence[Event]) -> list[Cue]:
        cues = [cue for event in events for cue in self._cues_for(event)]
        cues += self._idle_noises()
        self._heard_s = self._game.seconds
        return [cue for cue in cues if cue]

    def _cues_for(self, event: Event) -> Iterator[Cue | None]:
        game, kind = self._game, event.kind
        place = self._witch if event.area == NO_AREA else event
        own = concerns(game, self._witch, event)
        for name in self._set_off[kind]:
            effect = effects()[name]
            steps = round(effect.climb * self._climbed(event)) if effect.climb else 0
            talker = game.creatures[event.subject] if effect.spoken_by_creature else None
            yield self._cue(name, place, steps, talker, own=own)
        if kind is EventKind.WIND_UP or kind in BLOWS:
            sound = self._attack_of(game.creatures[event.subject])
            yield self._cue(sound.blow if kind in BLOWS else sound.wind_up, place, sound.steps)
        elif kind is EventKind.SOUNDSYSTEM_HIT:
            lull_s = event.time - self._battered_s.get(event.area, NEVER)
            if lull_s > presentation().party.under_siege_s:
                yield self._cue("siege-alarm", place)
            self._battered_s[event.area] = event.time

    def _climbed(self, event: Event) -> float:
        """How full the ring of speakers is, or the meter of whoever took a letter."""
        if event.kind is EventKind.SPEAKER_ON:
            return event.subject / (len(self._game.island.ring) - 1)
        creature = self._game.creatures[event.subject]
        # The letter that fills a meter also empties it.
        return min(creature.meter / creature.breed.letters, 1) or 1

    def _attack_of(self, creature: Creature) -> AttackSound:
        species = species_of(self._game, creature)
        name = species.legend_attack if creature.level is Level.LEGEND else species.attack
        if MOVES[attacks()[name].move] is not creature.breed.weapon.move:
            name = HAPPY_LEGEND_ATTACK
        return sound_of_attack(name, attacks()[name].move)

    def _idle_noises(self) -> Iterator[Cue | None]:
        game = self._game
        if self._due(CHATTER_EVERY_S) and game.awake:
            talker = self._dice.choice(game.awake)
            if talker.about and talker.level is not Level.LEGEND:
                yield self._cue("chatter", talker, talker=talker)
        legend = game.legends.get(self._witch.area)
        if legend and legend.mood in SLEEP_TALK and self._due(BREATH_S):
            yield self._cue(SLEEP_TALK[legend.mood], legend.creature, talker=legend.creature)
        show_s = game.stars * party().fireworks.show_s_per_star
        showing = game.seconds_since(game.dawn_at) < show_s
        if showing and self._due(ROCKET_EVERY_S) and self._dice.random() < ROCKET_CHANCE:
            pan, gain = self._dice.uniform(-WIDEST_PAN, WIDEST_PAN), self._dice.uniform(0.4, 1)
            yield Cue("firework", pan, gain)

    def _due(self, every_s: float) -> bool:
        return self._game.seconds // every_s > self._heard_s // every_s

    def _cue(
        self,
        name: str,
        place: Event | Body,
        steps: int = 0,
        talker: Creature | None = None,
        *,
        own: bool = True,
    ) -> Cue | None:
        """None if it is out of earshot, or comes too soon after the last.

        News is heard at any distance, unless it is another witch's and so not her `own`.
        """
        game, witch, effect = self._game, self._witch, effects()[name]
        beyond = max(witch.distance_to(place.x, place.y) - NEAR_M, 0) / (effect.reach_m - NEAR_M)
        gain = max(max(1 - beyond, 0) ** 1.5, FAINTEST_NEWS if effect.news and own else 0)
        if not gain or game.seconds - self._cued_s.get(name, NEVER) < effect.gap_s:
            return None
        self._cued_s[name] = game.seconds
        pan = min(max((place.x - witch.x) / SIDE_M, -WIDEST_PAN), WIDEST_PAN)
        return Cue(name, pan, gain, steps, talker_of(game, talker) if talker else None)
