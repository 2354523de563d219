"""The whole import: choose the game, settle what is hidden, and make the plans."""

from typing import Any

from planner.advice.jobs import Job, finish
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.builds import build_to_json
from planner.formats.text import check_size
from planner.game_text.facts.gathering import Facts
from planner.game_text.result import Import, Interpretation
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Screens
from planner.game_text.solver import account
from planner.game_text.solver.fitting import Fit, Fitter, fitter_for
from planner.game_text.solver.merging import at_the_present, plan_from
from planner.game_text.solver.search import THOROUGH, search
from planner.game_text.which_game import choose_game
from planner.planning.present import hero_in

_NO_CHARACTER = (
    "This text holds no character. Copy the status lines, the inventory, ^X, #enhance or the spell menu "
    "from the game, or open a dumplog."
)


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
    facts, is_named, remarks = yield from choose_game(screens, game, into.character.game if into else None)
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
        game_is_named=is_named,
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


def _reading(fitter: Fitter, fit: Fit, remarks: list[str]) -> Interpretation:
    plan = plan_from(fitter.facts, fit.hero, fitter.plan)
    return Interpretation(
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
