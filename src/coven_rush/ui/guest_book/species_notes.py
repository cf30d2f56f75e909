"""What the guest book says of a species. It all comes from its data, so a pack's is true too."""

from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.content.world.areas import Species
from coven_rush.content.world.attacks import attacks
from coven_rush.content.world.buffs import buffs

MAX_REMARKS = 3


def how_it_fights(species: Species, most_remarks: int = MAX_REMARKS) -> str:
    texts, attack = guest_book_texts(), attacks()[species.attack]
    reach = next(each.says for each in texts.reaches if each.is_true_of(attack))
    move = texts.looks.get(attack.look or "", {}).get(attack.move, texts.moves[attack.move])
    opening = texts.species["pack_opening" if attack.approach == "surround" else "opening"].format(
        approach=texts.approaches[attack.approach],
        move=move.format(reach=reach),
    )
    remarks = [each.says for each in texts.remarks if each.is_true_of(attack)]
    return " ".join([opening, *remarks[:most_remarks]])


def how_to_answer(species: Species) -> str:
    texts = guest_book_texts()
    return f"{texts.answers[attacks()[species.attack].answer]} {texts.species['doubles']}"


def trait_notes(species: Species) -> list[str]:
    return [guest_book_texts().traits[trait] for trait in dict.fromkeys(species.traits)]


def legends_gift(species: Species) -> str | None:
    if buff := buffs().get(species.name):
        return guest_book_texts().species["buff"].format(name=buff.name, says=buff.says.rstrip("."))
    return None


def gauge_pips(species: Species) -> list[tuple[str, int, int]]:
    """Each gauge's label, how many of its pips are full, and how many it has."""
    figures = {
        "speed": species.speed,
        "strength": species.strength,
        "reach": attacks()[species.attack].range_m,
    }
    return [
        (gauge.label, sum(figures[name] >= step for step in gauge.steps), len(gauge.steps))
        for name, gauge in guest_book_texts().gauges.items()
    ]
