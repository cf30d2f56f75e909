"""Words about what is at hand: what *use* would do, and what the legend beside her wants."""

from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.legends.dreams import bottom_sigil_fulfils
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.use import Use, what_use_does

USES = {
    Use.TAKE: "*E* take back",
    Use.LEASH: "*E* leash",
    Use.HAT: "*E* put your hat on",
    Use.TAKE_RELIC: "*E* take the relic",
    Use.GIVE_RELIC: "*E* give the relic",
}


def spoken(name: str) -> str:
    return name.replace("-", " ")


def use_prompt(game: Game, witch: Witch) -> tuple[str, str]:
    """The prompt, and any warning under it."""
    use, creature = what_use_does(game, witch)
    legend = circle_stood_in(game, witch)
    if use is Use.PLACE and legend and bottom_sigil_fulfils(game, witch, legend):
        return "*E* grant its dream", ""
    last = use in (Use.LEASH, Use.TAKE) and creature and is_last_native(game, creature)
    return USES.get(use, ""), "The last of its kind here: its legend will wake" if last else ""


def legend_caption(game: Game, witch: Witch) -> list[str]:
    legend = circle_stood_in(game, witch)
    if legend is None or game.party_over:
        return []
    species = game.island.areas[legend.creature.area].species
    if legend.mood in (Mood.RESTLESS, Mood.ANGRY):
        return [f"It cannot sleep without kin. Bring any *{spoken(species)}* back to this area"]
    if not legend.sleeping:
        return []
    if legend.quest_done:
        return ["Time is slow in a sleeper's circle"]
    dream, buff = legend.dream, game.buffs[species]
    wanted = f"{dream.level.name.lower()} {spoken(dream.species)}"
    article = "an" if wanted.startswith("a") else "a"
    return [
        f"It dreams of {article} *{wanted}*. Put one down in this circle",
        f"*{buff.name}*: {buff.says}",
    ]
