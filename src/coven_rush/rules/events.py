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
    CLOSE_CALL = "close_call"  # She has blinked through a blow.
    HYPE_FULL = "hype_full"
    DROP_REFUSED = "drop_refused"
    DROP_CUED = "drop_cued"  # The breath before the bass.
    DROP = "drop"
    SMALL_DROP = "small_drop"  # A ring that a favour adds, at the place where it strikes.
    FAVOUR_OFFERED = "favour_offered"
    FAVOUR_TAKEN = "favour_taken"  # The detail is the favour.
    GLITTERED = "glittered"  # At the place that she blinked from.
    SHOT_CAUGHT = "shot_caught"  # Where a favour has made a letter of it.
    OUTBURST = "outburst"  # She has been hit, and throws foes back.

    # The subject is a creature.
    LETTER_LANDED = "letter_landed"
    LETTER_STOPPED = "letter_stopped"  # By the enraged, or by slowed time.
    LETTER_DOUBLED = "letter_doubled"  # As well as landed, in an opening.
    OPENED = "opened"
    ENTRANCED = "entranced"  # By a drop.
    WON_BACK = "won_back"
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
    WILD_ATE = "wild_ate"
    WILD_GREW = "wild_grew"
    DAZED = "dazed"
    RAN_OFF = "ran_off"
    FRIEND_LOST = "friend_lost"  # It was leashed, and is beaten. The area is where it fell.
    FRIEND_SAVED = "friend_saved"  # It was beaten, and a favour has got it up again.
    FRIEND_APPEARED = "friend_appeared"  # At its rune, by a favour.
    LET_IN = "let_in"  # A favour has made it happy at its wave.
    MOB_ROUSED = "mob_roused"  # Its trance ends, since one of its mob has been won back.
    PRICKED = "pricked"  # By the soundsystem that it struck.
    SCORCHED = "scorched"  # By a vent.
    KIN_SUMMONED = "kin_summoned"
    BABY_HOME = "baby_home"  # To a ruin.

    # The subject is a legend's creature.
    QUEST_DONE = "quest_done"
    LEGEND_RESTLESS = "legend_restless"
    LEGEND_ANGRY = "legend_angry"
    LEGEND_CALMED = "legend_calmed"  # Its kin are back.
    LEGEND_WORN_OUT = "legend_worn_out"
    LEGEND_ASLEEP = "legend_asleep"  # It has walked home and lain down.
    LEGEND_HAPPY = "legend_happy"
    LEGEND_PARTYING = "legend_partying"
    HEADLINER_WOKE = "headliner_woke"  # The detail is its species, and the area its soundsystem's.
    HEADLINER_ENTERED = "headliner_entered"  # A witch has come to it for the first time.
    HEADLINER_POUNDED = "headliner_pounded"
    HEADLINER_OPENED = "headliner_opened"
    HEADLINER_PHASE = "headliner_phase"  # Its second or third begins.
    HEADLINER_WON = "headliner_won"  # The detail is its species.
    SUPPORT_ACT_CAME = "support_act_came"  # The detail is its species.
    PATTERN_MARKED = "pattern_marked"  # Once for each repeat. The detail is the pattern.
    PATTERN_STRUCK = "pattern_struck"  # Once for each blow, at its start, with the same detail.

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
    THUMPED = "thumped"  # It throws its besiegers back.
    BLOW_BARRED = "blow_barred"  # A favour shields it.
    SIEGE_BROKEN = "siege_broken"
    FORECAST = "forecast"  # As its wave lands. The detail is hold, close or fall.

    # No subject.
    BOOT_DONE = "boot_done"
    GATECRASHERS = "gatecrashers"  # The detail is their kind.
    HEADLINER_NAMED = "headliner_named"  # A wave ahead. The detail is its species.
    GUST_COMING = "gust_coming"
    GUST = "gust"
    VENT_RUMBLED = "vent_rumbled"  # This and the next come only from a vent near a witch.
    VENT_ERUPTED = "vent_erupted"
    TIME_SLOWED = "time_slowed"
    TIME_RESUMED = "time_resumed"
    PARTY_OVER = "party_over"
    DAWN = "dawn"


class Event:
    def __init__(
        self,
        kind: EventKind,
        time: float,
        x: float,
        y: float,
        area: int,
        subject: int,
        detail: str = "",
    ) -> None:
        self.kind = kind
        self.time = time  # The game clock, in seconds.
        self.x = x
        self.y = y
        self.area = area
        self.subject = subject  # An id, or NOBODY.
        self.detail = detail
