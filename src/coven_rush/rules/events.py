"""What happened in a step, for passing effects, sounds and logs. Whatever lasts is in the Game."""

from enum import StrEnum
from typing import Final

NO_AREA: Final = -1
NOBODY: Final = -1


class EventKind(StrEnum):
    """The values are public: `sim --events` writes them."""

    # The subject is a witch.
    CAST = "cast"
    STEP_OFF = "step_off"
    RISE = "rise"
    LAND = "land"
    BLINK = "blink"  # At the place that she left.
    LETTER_THROWN = "letter_thrown"
    LETTER_FELL = "letter_fell"  # At the end of its range.
    LETTER_SPARKLED = "letter_sparkled"  # Where it left a circle, in slowed time.
    CYCLED = "cycled"
    SIGIL_REFUSED = "sigil_refused"  # Too near another rune.
    WITCH_HIT = "witch_hit"
    HIT_REGAINED = "hit_regained"
    KNOCKOUT = "knockout"
    BACK_AT_DECKS = "back_at_decks"
    HAT_DROPPED = "hat_dropped"
    HAT_TAKEN = "hat_taken"
    BUFF_GAINED = "buff_gained"
    DRAGGED_DOWN = "dragged_down"  # Her load has sunk her from the treetops.

    # The subject is a creature.
    LETTER_LANDED = "letter_landed"
    LETTER_STOPPED = "letter_stopped"  # By the enraged, or by slowed time.
    INVITED = "invited"
    LEASHED = "leashed"
    SIGIL_PLACED = "sigil_placed"
    SIGIL_TAKEN = "sigil_taken"
    WIND_UP = "wind_up"
    LUNGE = "lunge"  # A strike, a charge or a leap sets off.
    SHOT_FIRED = "shot_fired"
    BEAM_FIRED = "beam_fired"
    BURROWED = "burrowed"
    BURST_UP = "burst_up"
    PULSE = "pulse"
    BLAST = "blast"  # Where its lob or its leap lands.
    BLOW_STRUCK = "blow_struck"  # The subject of this and the next two is the one attacked.
    BLOW_BLOCKED = "blow_blocked"
    SHOT_DODGED = "shot_dodged"
    BERRY_EATEN = "berry_eaten"  # At the bush.
    LEVEL_UP = "level_up"
    DAZED = "dazed"
    RAN_OFF = "ran_off"

    # The subject is a legend's creature.
    QUEST_DONE = "quest_done"
    LEGEND_RESTLESS = "legend_restless"
    LEGEND_ANGRY = "legend_angry"
    LEGEND_CALMED = "legend_calmed"  # Its kin are back.
    LEGEND_WORN_OUT = "legend_worn_out"
    LEGEND_ASLEEP = "legend_asleep"  # It has walked home and lain down.
    LEGEND_HAPPY = "legend_happy"
    LEGEND_PARTYING = "legend_partying"

    # The subject is a relic.
    RELIC_TAKEN = "relic_taken"
    RELIC_DROPPED = "relic_dropped"
    RELIC_GIVEN = "relic_given"

    # The subject is a soundsystem or a speaker.
    SPEAKER_ON = "speaker_on"
    WAVE = "wave"
    SOUNDSYSTEM_HIT = "soundsystem_hit"
    SPEAKER_LOST = "speaker_lost"
    SOUNDSYSTEM_LOST = "soundsystem_lost"  # Home's comes with its last speaker.

    # No subject.
    BOOT_DONE = "boot_done"
    GATECRASHERS = "gatecrashers"
    TIME_SLOWED = "time_slowed"
    TIME_RESUMED = "time_resumed"
    PARTY_OVER = "party_over"
    DAWN = "dawn"


class Event:
    def __init__(
        self, kind: EventKind, time: float, x: float, y: float, area: int, subject: int
    ) -> None:
        self.kind = kind
        self.time = time  # The game clock, in seconds.
        self.x = x
        self.y = y
        self.area = area
        self.subject = subject  # An id, or NOBODY.
