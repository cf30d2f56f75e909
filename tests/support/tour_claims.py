"""What each objective of the Tour's lessons claims. See `objective_claims`."""

from support.objective_claims import (
    a_headliner_comes_there,
    attackers_of,
    besieges,
    can_be_had,
    enraged,
    leads_to_a_headliner,
    target_area,
    target_is_in_the_place_named,
    the_next_wave_lands_there,
    use_takes_it,
)

from coven_rush.rules.intent import Button
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Hat
from coven_rush.rules.witch.letters import land_letter
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.stone_forecasts import forecast_notes


def blinks(shown):
    trial = shown.trial()
    trial.witch.blinks_full_at = 0
    trial.step(Button.BLINK)
    return trial.emitted("blink")


def wild_fighters_live_at_the_next_stone(shown):
    natives = (one for one in shown.game.creatures if one.area == target_area(shown))
    wild = any(one.state is State.WILD and one.level > Level.BABY for one in natives)
    return wild and the_next_wave_lands_there(shown)


def takes_it_from_a_safe_stone(shown):
    return use_takes_it(shown) and not attackers_of(shown.game, target_area(shown))


def a_berry_makes_a_guard(shown):
    """The baby is put beside her, to spare the wait while it catches up."""
    trial = shown.trial(at=shown.target)
    (baby,) = [one for one in trial.witch.stack if shown.names(one)]
    was_a_baby = not baby.breed.fights
    baby.put_at(shown.target.x + 5, shown.target.y)
    return was_a_baby and trial.until(lambda: baby.breed.fights, 20)


def is_under_attack(shown):
    attacked = any(besieges(one, {shown.target.area}) for one in enraged(shown.game))
    return attacked and target_is_in_the_place_named(shown)


def attackers_are_coming(shown):
    coming = any(band.area == shown.target.area for band in shown.game.gatecrashes)
    return coming and target_is_in_the_place_named(shown)


def leads_to_an_attacker(shown):
    return shown.target in enraged(shown.game)


def a_drop_there_makes_it_dance(shown):
    trial = shown.trial(at=shown.target)
    trial.step(Button.DROP)
    attacker = trial.own(shown.target)
    danced = trial.until(lambda: trial.emitted("entranced") or not attacker.about, 1)
    return leads_to_an_attacker(shown) and danced


def the_stone_has_a_sign(shown):
    signed = {note.area for note in forecast_notes(shown.game)}
    return target_area(shown) in signed and the_next_wave_lands_there(shown)


def headliner_faced(shown):
    return next(one for one in shown.game.headliners if not one.won)


def no_letter_counts_on_the_giant(shown):
    return not letters_count_on_the_giant(shown) and leads_to_a_headliner(shown)


def letters_count_on_the_giant(shown):
    trial = shown.trial()
    land_letter(trial.game, trial.witch, trial.own(headliner_faced(shown).creature), 1.0)
    return trial.game.headliners[-1].won_fraction > headliner_faced(shown).won_fraction


def a_drop_makes_the_giant_rest(shown):
    trial = shown.trial()
    giant = trial.own(shown.target)
    trial.step(Button.DROP)
    for _ in range(60):
        trial.put_witch(giant)
        trial.step()
    return trial.emitted("drop") and trial.game.headliners[-1].stage is HeadlinerStage.OPEN


def hurrying_brings(shown, kind):
    trial = shown.trial()
    return trial.until(lambda: trial.emitted(kind), 10, hold=Button.HURRY)


def is_the_next_waves_stone(shown):
    return int(shown.fields["wave"]) == shown.game.waves + 1 and the_next_wave_lands_there(shown)


def fetches_one_dreamt_of(shown):
    guest, game = shown.target, shown.game
    dreamt = any(fulfils(game, legend, guest) for legend in game.legends.values())
    kind = f"*{guest.level.name.lower()} {display_name(shown.species_of(guest))}*"
    return dreamt and kind in shown.text and can_be_had(shown)


def use_takes_the_relic(shown):
    trial = shown.trial(at=shown.target)
    trial.witch.hat = Hat.WORN
    trial.game.runes = []
    trial.tap(Button.USE)
    return trial.emitted("relic_taken")


def a_relic_would_win_it(shown):
    trial = shown.trial(at=shown.target)
    legend = trial.game.legends[target_area(shown)]
    trial.witch.carried = [held for held in trial.witch.carried if isinstance(held, Relic)]
    trial.until(lambda: legend.befriended, 1, hold=Button.USE)
    return legend.befriended and shown.names(legend.creature)


def use_gives_the_relic(shown):
    trial = shown.trial()
    trial.tap(Button.USE)
    return trial.emitted("relic_given")


def only_holding_gives_the_relic(shown):
    trial = shown.trial()
    given = trial.until(lambda: trial.emitted("relic_given"), 1, hold=Button.USE)
    return given and not use_gives_the_relic(shown)


def cycling_brings_the_relic_next(shown):
    trial, nexts = shown.trial(), []
    for _ in trial.witch.carried:
        nexts.append(isinstance(trial.witch.carried[-1], Relic))
        trial.tap(Button.CYCLE)
    return any(nexts) and not nexts[0]


TOUR_CLAIMS = {
    "try-blink": blinks,
    "beware-wild": wild_fighters_live_at_the_next_stone,
    "take-on/way": takes_it_from_a_safe_stone,
    "take-on": takes_it_from_a_safe_stone,
    "grow-up/way": a_berry_makes_a_guard,
    "grow-up": a_berry_makes_a_guard,
    "join-fight": is_under_attack,
    "meet-them": leads_to_an_attacker,
    "meet-attackers/way": attackers_are_coming,
    "meet-attackers": attackers_are_coming,
    "try-drop": a_drop_there_makes_it_dance,
    "read-sign": the_stone_has_a_sign,
    "dodge-giant": no_letter_counts_on_the_giant,
    "drop-on-giant": a_drop_makes_the_giant_rest,
    "throw-at-giant": letters_count_on_the_giant,
    "bring-wave/way": is_the_next_waves_stone,
    "bring-wave": lambda shown: is_the_next_waves_stone(shown) and hurrying_brings(shown, "wave"),
    "bring-giant/way": a_headliner_comes_there,
    "bring-giant": lambda shown: hurrying_brings(shown, "headliner_woke"),
    "bring-dawn": lambda shown: hurrying_brings(shown, "dawn"),
    "fetch-dreamt": fetches_one_dreamt_of,
    "take-relic/way": use_takes_the_relic,
    "take-relic": use_takes_the_relic,
    "give-relic/way": a_relic_would_win_it,
    "give-relic": use_gives_the_relic,
    "hold-to-give-relic": only_holding_gives_the_relic,
    "cycle-to-relic": cycling_brings_the_relic_next,
}
