"""An attack: one of a few moves, a way of approaching, and the figures that make it its own."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from coven_rush.content.art.attack_looks import attack_looks
from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_table, suggest, to_record
from coven_rush.content.packs import cached_for_packs, packs
from coven_rush.content.tuning.field_types import Delay, TuningDistance, TuningDuration
from coven_rush.content.user_error import UserError

MissileMoveName = Literal["shot", "lob"]
"""The moves whose blows stay in the air, so that many can be under way at once."""
MoveName = Literal[
    "strike", "charge", "leap", MissileMoveName, "beam", "pulse", "burrow", "guard", "trail"
]
"""Each has a class in `rules/combat/moves`."""
ApproachName = Literal[
    "straight",
    "surround",
    "flank",
    "kite",
    "circle",
    "stalk",
    "ambush",
    "weave",
    "dart",
    "hit-and-run",
    "back-off",
    "stand",
    "flutter",
]
AnswerName = Literal[
    "sidestep", "close-in", "get-behind", "keep-moving", "break-the-pack", "wait-it-out"
]
"""What makes a letter count double in an opening. `rules/combat/openings.py` tests each."""
AttackRange = Annotated[float, Meta(ge=0.1, le=1000)]
MAX_IN_FLIGHT = 100
"""The most shots or lobs that one creature may have in the air at a time."""
HAPPY_LEGEND_ATTACK = "legend-lob"
"""A happy legend stays on its bed, so it uses this attack if its own is not ranged."""


class Attack(DataRecord):
    move: MoveName
    every_s: TuningDuration
    """The time from one wind-up to the next."""
    wind_up_s: TuningDuration
    committed_s: Delay
    """The end of the wind-up, in which the aim no longer follows the target."""
    range_m: AttackRange
    """The gap between the bodies at which it winds up."""
    radius_m: Annotated[float, Meta(ge=0.1, le=50)]
    """The radius of a missile, a beam or a lob's blast. Other moves add it to the attacker's."""
    throw_m: TuningDistance
    """How far it throws a witch back, times the species' strength."""
    travel_m: AttackRange = 0.1
    """The farthest that the blow goes. A pulse goes nowhere."""
    lasts_s: TuningDuration = 0.05
    """How long the blow takes to go that far. A lob, leap or burrow always takes this long."""
    lead_share: Fraction = 1.0
    """How far it aims ahead of a moving witch: at 1, only a change of course dodges it."""

    approach: ApproachName = "straight"
    in_pairs: bool = False
    """Two creatures with the same target attack together."""
    drawn_to_lights: bool = False
    """The attacker leaves any creature to go for a witch or a soundsystem."""

    turn_deg_per_s: Annotated[float, Meta(ge=0, le=720)] = 0.0
    """How fast a charge or a beam swings after a witch."""
    overshoot_s: Delay = 0.0
    """How long a charge runs on past its target."""
    arc_m: TuningDistance = 0.0
    """The height of a leap or a lob."""
    wide: bool = False
    """A lunge or a charge hits every foe that it touches, and not its target alone."""
    rolls: bool = False
    """The attacker curls into a ball to lunge or charge."""
    block_share: Fraction = 0.0
    """The fraction that a guard takes off a blow from in front."""
    counters: bool = False
    """A guard answers a blocked blow at once."""
    shove_m: TuningDistance = 1.0
    """How far it throws a creature. Much more, and a fight is spent walking back."""
    slow_share: Annotated[float, Meta(ge=0.1, le=1)] = 1.0
    """The fraction of its speed that a victim keeps."""
    slow_s: Delay = 0.0

    answer: AnswerName = "sidestep"
    opening_s: Delay = 1.0
    """How long a wild attacker stands open after its blow, on a pace that has openings."""

    look: ContentName | None = None
    """A table of `data/attack_looks.toml`. It decides how the attack is drawn, and no rule."""


@cached_for_packs
def attacks() -> dict[str, Attack]:
    found: dict[str, Attack] = {}
    for file in (root / "attacks.toml" for root in (DATA_FOLDER, *packs())):
        if file.exists():
            for name, table in read_table(file).items():
                found[name] = to_record(table, Attack, f"{file}: {name}")
                _check_in_flight(found[name], f"{file}: {name}")
                _check_look(found[name], f"{file}: {name}")
    return found


def _check_look(attack: Attack, source: str) -> None:
    if attack.look is not None and attack.look not in attack_looks():
        hint = suggest(attack.look, list(attack_looks()))
        raise UserError(f"{source}.look: there is no look called {attack.look}. {hint}")


def _check_in_flight(attack: Attack, source: str) -> None:
    """Not in the schema, since saves hold attacks too, and every save must go on opening."""
    in_flight = attack.lasts_s / max(attack.every_s, attack.wind_up_s)
    if attack.move in get_args(MissileMoveName) and in_flight > MAX_IN_FLIGHT:
        problem = f"lasts_s is over the limit of {MAX_IN_FLIGHT} times every_s"
        raise UserError(f"{source}: {problem}, so too many would be in the air. Lower lasts_s.")
