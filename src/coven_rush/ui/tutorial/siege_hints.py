"""What to do about an attack: on home, by a headliner, or on any other soundsystem."""

from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.headliner import Headliner
from coven_rush.rules.state.legend import Mood
from coven_rush.ui import night_queries
from coven_rush.ui.night_queries import place_name, species_fields, species_of
from coven_rush.ui.tutorial.directions import go_to_hint, travel_hint
from coven_rush.ui.tutorial.fight_hints import FIGHT_LEFT_M, GUARDING_M, fight_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.legend_hints import calm_hint
from coven_rush.ui.tutorial.recruiting import fetch_guard_hint, fighters_against
from coven_rush.ui.tutorial.sieges import Siege, attacking_species, besiegers_by_area, needs_help

HOME_PREFIX = "home-"
"""The name of every hint for home under attack begins with this."""


def home_hint(context: HintContext) -> Hint | None:
    """The line that the same attack would have anywhere else, with a cry for home before it."""
    shown = context.shown
    cry = make_hint("home").text
    name, text = shown.name.removeprefix(HOME_PREFIX), shown.text.removeprefix(cry)
    plain = shown._replace(name=name, text=text)
    task = _home_task(context._replace(shown=plain))
    if task is None:
        return None
    # The cry has named the place.
    text = task.text.replace(f" {place_name(context.game, HOME)}", " it")
    no_pointer_text = task.no_pointer_text and cry + task.no_pointer_text
    return Hint(HOME_PREFIX + task.name, cry + text, no_pointer_text, task.target, task.icon)


def headliner_hint(context: HintContext) -> Hint | None:
    up = [headliner for headliner in context.game.headliners if not headliner.won]
    nearest = min(up, key=lambda headliner: context.effort_m(headliner.creature), default=None)
    return _face_hint(context, nearest) if nearest else None


def siege_hint(context: HintContext) -> Hint | None:
    """For the nearest siege that needs her, and that she can do something for."""
    sieges = besiegers_by_area(context.game).values()
    for siege in sorted(sieges, key=lambda siege: context.effort_m(siege.system)):
        if needs_help(context.game, siege) and (hint := _relief_hint(context, siege)):
            return hint
    return None


def join_fight_hint(context: HintContext) -> Hint | None:
    """For the nearest siege, though its guards could do without her."""
    game = context.game
    sieges = besiegers_by_area(game).values()
    siege = min(sieges, key=lambda siege: context.effort_m(siege.system), default=None)
    if siege is None or game.slowed:
        return None
    place = place_name(game, siege.system.area)
    if not siege.besiegers:
        return go_to_hint(context, "meet-attackers", siege.system, FIGHT_LEFT_M, place=place)
    if context.distance_to(siege.system) > FIGHT_LEFT_M and context.shown.name != "meet-them":
        return travel_hint(context, make_hint("join-fight", place=place), siege.system)
    return travel_hint(context, make_hint("meet-them"), min(siege.besiegers, key=context.effort_m))


def _home_task(context: HintContext) -> Hint | None:
    game = context.game
    alarms = night_queries.sieges(game, context.witch)
    struck = bool(alarms) and alarms[0].area == HOME
    if not struck and not any(speaker.besieged for speaker in game.speakers):
        return None
    if siege := besiegers_by_area(game).get(HOME):
        in_it = any(context.distance_to(one) < FIGHT_LEFT_M for one in siege.besiegers)
        if task := (in_it and fight_hint(context)) or _relief_hint(context, siege):
            return task
    for headliner in game.headliners:
        if not headliner.won and headliner.siege in game.speakers:
            return _face_hint(context, headliner)
    angry = (legend for legend in game.legends.values() if legend.mood is Mood.ANGRY)
    bombarding = [legend for legend in angry if legend.creature.target in game.speakers]
    for legend in bombarding:
        if task := calm_hint(context, legend):
            return task
    return make_hint("look-to-home", game.speakers[0]) if siege or bombarding else None


def _face_hint(context: HintContext, headliner: Headliner) -> Hint:
    fields = species_fields(species_of(context.game, headliner.creature))
    return travel_hint(context, make_hint("face-headliner", **fields), headliner.creature)


def _relief_hint(context: HintContext, siege: Siege) -> Hint | None:
    game, system = context.game, siege.system
    place, foes = place_name(game, system.area), attacking_species(game, siege)
    if fighters_against(game, context.witch.stack, foes):
        return go_to_hint(context, "defend", system, GUARDING_M, place=place)
    can_win_back = game.tuning.drop.enabled and siege.besiegers
    # A drop wins only one from a mob, so a mob takes guards.
    mob = len(siege.besiegers) >= game.tuning.drop.mob_size
    # She is not turned back from one that grows to a mob, or the two lines would take turns.
    mob = mob and context.shown.name != "win-them-back"
    if (mob or not can_win_back) and (fetching := fetch_guard_hint(context, system.area, foes)):
        return fetching
    if not can_win_back:
        return None
    if game.slowed:
        return make_hint("leave-circle", system)
    arrived = context.distance_to(system) < FIGHT_LEFT_M
    goal = min(siege.besiegers, key=context.effort_m) if arrived else system
    return travel_hint(context, make_hint("win-them-back", place=place), goal)
