"""The whole import: choose the game, settle what is hidden, and make the plans."""

from typing import Any

from planner.advice.jobs import Job, finish
from planner.catalog.errors import InputError
from planner.character.checks import catalog_for
from planner.character.plan import Plan
from planner.formats.builds import build_to_json
from planner.formats.text import check_size
from planner.game_text.facts.gathering import Facts, facts_of
from planner.game_text.result import Import, Reading
from planner.game_text.screens.recognition import games_by_preference, games_named, is_base_game, wording_misfits
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Screens
from planner.game_text.solver import account
from planner.game_text.solver.fitting import Fit, Fitter, fitter_for
from planner.game_text.solver.merging import at_the_present, plan_from
from planner.game_text.solver.search import GLANCE, THOROUGH, search
from planner.planning.present import hero_in

_NO_CHARACTER = (
    "This text holds no character. Copy the status lines, the inventory, ^X, #enhance or the spell menu "
    "from the game, or open a dumplog."
)
# On the scale of a game's misfit and a fit's cost.
_CLEARLY_WORSE, _A_VARIANT, _FIGURES_DIFFER = 2.0, 1.6, 3.0


def import_text(text: str, game: str | None = None, into: Plan | None = None) -> Import:
    """`game` forces the game. `into` is the open plan, which is updated if the text is of the same character."""
    return finish(import_screens(screens_in(text), game, into))


def screens_in(text: str) -> Screens:
    check_size(len(text))
    screens = scan(text)
    lists = screens.entries or screens.spells or screens.skills
    if not (lists or screens.descriptions or screens.attributes or screens.numbers):
        raise InputError(_NO_CHARACTER)
    return screens


def import_screens(screens: Screens, game: str | None = None, into: Plan | None = None) -> Job[Import]:
    named = games_named(screens.wording)
    remarks = []
    if game:
        facts = facts_of(screens, catalog_for(game).game)
        if named and facts.catalog.game not in named:
            facts.unread.append(f"The text says that it is from {catalog_for(named[0]).title}.")
    else:
        facts = yield from _likeliest_game(screens, named, into.character.game if into else None)
        if len(named) != 1:
            is_open = into and into.character.game == facts.catalog.game
            reason = "it is the open plan's" if is_open else "it fits best"
            remarks.append(f"The game is {facts.catalog.title}: the text does not say which, and {reason}.")
    if not facts.holds_character:
        raise InputError(_NO_CHARACTER)
    old = at_the_present(into) if into and _same_character(facts, into) else None
    if old and into and old.active != into.active:
        remarks.append(f"This is the loadout “{old.loadout.name}”, as “{into.loadout.name}” has figures of its own.")
    fitter = yield from fitter_for(facts, old)
    readings = []
    for fit in (yield from search(fitter, THOROUGH)):
        readings.append(_reading(fitter, fit, remarks))
        yield
    return Import(
        game=facts.catalog.game,
        game_is_named=named == (facts.catalog.game,),
        updates=old is not None,
        guessed=account.guessed_identity(fitter),
        readings=tuple(readings),
        read=tuple(account.what_was_read(facts)),
        unread=tuple(account.what_was_not(facts)),
    )


def import_as_json(text: str, game: str | None) -> dict[str, Any]:
    """What `spell-planner import` prints."""
    result = import_text(text, game)
    best, *others = result.readings
    alternatives = [f"Other readings fit too: {'; '.join(other.label for other in others)}."] if others else []
    return {
        "build": build_to_json(hero_in(best.plan).build),
        "assumed": [*best.assumed, *alternatives],
        "unread": [*result.unread, *map(str, best.differences)],
    }


def _reading(fitter: Fitter, fit: Fit, remarks: list[str]) -> Reading:
    plan = plan_from(fitter.facts, fit.hero, fitter.plan)
    return Reading(
        label=account.label_of(fitter, fit),
        plan=plan,
        assumed=(*remarks, *account.assumptions(fitter, fit)),
        checks=tuple(account.checks_of(fitter.facts, hero_in(plan))),
    )


def _same_character(facts: Facts, plan: Plan) -> bool:
    character = plan.character
    return (
        character.game == facts.catalog.game
        and character.role in (facts.roles or [character.role])
        and facts.race in (None, character.race)
    )


def _likeliest_game(screens: Screens, named: tuple[str, ...], open_game: str | None) -> Job[Facts]:
    wording = wording_misfits(screens.wording)
    candidates = {}
    for game in named or games_by_preference():
        candidates[game] = facts_of(screens, game)
        yield
    misfits = {
        game: wording[game] + facts.misfit + _FIGURES_DIFFER * (not facts.holds_character)
        for game, facts in candidates.items()
    }
    least = min(misfits.values())
    if open_game in misfits and misfits[open_game] < least + _CLEARLY_WORSE:
        return candidates[open_game]
    handicaps = {game: misfit + _A_VARIANT * (not is_base_game(game)) for game, misfit in misfits.items()}
    best, best_score = next(iter(candidates)), float("inf")
    for game in sorted(handicaps, key=handicaps.__getitem__):
        if handicaps[game] >= best_score or misfits[game] >= least + 2 * _CLEARLY_WORSE:
            continue
        score = handicaps[game] + (yield from _strain(candidates[game]))
        if score < best_score:
            best, best_score = game, score
    return candidates[best]


def _strain(facts: Facts) -> Job[float]:
    """How much has to be supposed for this game to give the printed figures."""
    fitter = yield from fitter_for(facts, None)
    fit = (yield from search(fitter, GLANCE))[0]
    if "armor" not in facts.pack.headings:  # Stand-in armour can explain nearly anything, so this says little.
        return float(bool(fit.distance))
    return round(fit.cost, 1) + _FIGURES_DIFFER * bool(fit.distance)
