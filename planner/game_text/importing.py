"""The whole import: tell whose screens they are, choose the game, settle what is hidden, and make the plans."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from planner.advice.jobs import Job, finish
from planner.catalog.errors import InputError
from planner.character.checks import catalog_for
from planner.character.items import candidates_of
from planner.character.plan import Plan
from planner.character.shown import Settled
from planner.formats.builds import build_to_json
from planner.formats.text import check_size
from planner.game_text.facts.gathering import Facts, facts_of
from planner.game_text.result import Import, Interpretation
from planner.game_text.screens.moments import scan_moments
from planner.game_text.screens.recognition import banner_in, wording_misfits
from planner.game_text.screens.seen import Menu, Screens
from planner.game_text.solver import account
from planner.game_text.solver.store import screens_of
from planner.game_text.solver.updating import Update, begin, facts_in, name_in, plan_of_fit, solve
from planner.game_text.which_game import GameChoice, choose_game
from planner.planning.present import hero_in

_LEFT_OUT = "The build leaves out the state “{}”, which the planner does not work out."
_NO_CHARACTER = (
    "This text holds no character. Copy the status lines, the inventory, ^X, #enhance or the spell menu "
    "from the game, or open a dumplog."
)


class AnotherHero(InputError):
    """The screens are not of the plan's hero."""


def import_text(text: str, game: str | None = None, into: Plan | None = None) -> Import:
    """`game` forces the game. `into` is the open plan, which is updated if the text is of the same character."""
    return finish(import_screens(screens_in(text), game, into))


def screens_in(text: str) -> Screens:
    check_size(len(text))
    screens = scan_moments(text)
    lists = screens.entries or screens.spells or screens.skills
    if screens.spirits is None and not (lists or screens.descriptions or screens.attributes or screens.numbers):
        raise InputError(_NO_CHARACTER)
    return screens


def import_screens(screens: Screens, game: str | None = None, into: Plan | None = None) -> Job[Import]:
    """Screens of another hero than `into`'s give a new plan, and say why in `other_hero`."""
    other_hero = ""
    if into:
        try:
            return (yield from update_plan(into, screens, game))
        except AnotherHero as error:
            other_hero = str(error)
    if screens.earlier:
        first = yield from import_screens(screens.earlier[0], game)
        rest = yield from update_plan(first.plan, dataclasses.replace(screens, earlier=screens.earlier[1:]), game)
        return dataclasses.replace(_after(first, rest), updates=False, other_hero=other_hero)
    choice = yield from choose_game(screens, game, into.character.game if into else None)
    update = begin(None, screens)
    update.game_is_guessed = not (game or choice.is_named)
    return (yield from _imported(update, choice, other_hero))


def update_plan(
    plan: Plan, screens: Screens, game: str | None = None, *, trusts_edits: bool = False, best_only: bool = False
) -> Job[Import]:
    """Raises AnotherHero. Screens with nothing on them only work the guesses out again."""
    if screens.earlier:
        first = yield from update_plan(plan, screens.earlier[0], game)
        rest = yield from update_plan(first.plan, dataclasses.replace(screens, earlier=screens.earlier[1:]), game)
        return _after(first, rest)
    _check_name(plan, screens)
    update = begin(plan, screens, trusts_edits=trusts_edits)
    choice = yield from _game_of(plan, update, game)
    _check_identity(plan, update, choice.facts)
    turn, latest = screens.numbers.get("turn"), plan.shown and plan.shown.turn
    if turn is not None and latest and turn < latest:
        choice.remarks.append(
            f"This text is from turn {turn:,}, so the plan keeps its figures of turn {latest:,}. "
            "If it is of a new game, start a new plan."
        )
    if update.plan and update.plan.active != plan.active and plan.loadout.overrides:
        choice.remarks.append(
            f"This is the loadout “{update.plan.loadout.name}”, as “{plan.loadout.name}” has figures of its own."
        )
    return (yield from _imported(update, choice, best_only=best_only))


def as_json(result: Import) -> dict[str, Any]:
    """What `spell-planner import` prints."""
    best, *others = result.interpretations
    alternatives = [f"These fit the text too: {'; '.join(other.label for other in others)}."] if others else []
    hero = hero_in(replace(best.plan, looking_at=None))
    worn = [replace(p.item, candidates=candidates_of(hero.catalog, p.item)) if p.guessed else p.item for p in hero.worn]
    # Those that the rules leave out, such as being polymorphed, change no figure of the build.
    conditions = tuple(name for name in hero.build.conditions if name in hero.rules.gear.conditions)
    left_out = [_LEFT_OUT.format(name) for name in hero.build.conditions if name not in conditions]
    return {
        "build": build_to_json(replace(hero.build, worn=tuple(worn), conditions=conditions)),
        "assumed": [*best.assumed, *alternatives, *left_out],
        "unread": [*result.unread, *map(str, best.differences)],
    }


def import_as_json(text: str, game: str | None) -> dict[str, Any]:
    return as_json(import_text(text, game))


def _imported(update: Update, choice: GameChoice, other_hero: str = "", *, best_only: bool = False) -> Job[Import]:
    game = choice.facts.catalog.game
    # The last page of an inventory may have nothing that the planner knows, and still completes the list.
    pages = update.screens.pages.get(Menu.INVENTORY)
    is_a_page = bool(update.screens.entries and pages and pages.total > 1)
    if not (choice.facts.holds_character or is_a_page or update.screens == Screens()):
        raise InputError(_NO_CHARACTER)
    fitter, fits = yield from solve(update, game)
    whole, unread = facts_in(update.shown, game), tuple(account.what_was_not(choice.facts))
    banner = banner_in(update.screens.signs)
    interpretations = []
    for fit in fits[:1] if best_only else fits:
        plan = plan_of_fit(update, fitter, fit, fits[0])
        assumed = (*choice.remarks, *account.assumptions(fitter, fit))
        checks = tuple(account.checks_of(whole, hero_in(replace(plan, looking_at=None))))
        interpretations.append(Interpretation(account.label_of(fitter, fit), plan, assumed, checks))
        yield
    return Import(
        game=game,
        game_is_named=choice.is_named,
        updates=update.plan is not None,
        other_hero=other_hero,
        guessed=account.guessed_identity(fitter),
        interpretations=tuple(interpretations),
        read=tuple(account.what_was_read(choice.facts)),
        unread=(*unread, *account.missing_pages(whole)),
        unread_count=len(unread),
        stands_in=" ".join(choice.remarks[:1]) if banner and not banner.games else "",
    )


def _after(first: Import, second: Import) -> Import:
    """The second, with what was not understood in either."""
    lost = [line for line in first.unread[: first.unread_count] if line not in second.unread]
    return dataclasses.replace(second, unread=(*lost, *second.unread), unread_count=len(lost) + second.unread_count)


def _game_of(plan: Plan, update: Update, forced: str | None) -> Job[GameChoice]:
    """The choice's facts are of the new screens alone. A game that was a guess is guessed again from them all."""
    screens, game = update.screens, plan.character.game
    was_guessed = bool(plan.worked_out and "game" in plan.worked_out.guessed) and "game" not in update.typed
    update.game_is_guessed = was_guessed and not forced
    facts = facts_of(screens, game)
    choice = GameChoice(facts, False, [])
    if forced or not _suits(facts):
        choice = yield from choose_game(screens, forced, game)
    suited = choice.facts.catalog
    if suited.game != game:
        earlier = screens_of(plan.shown) if plan.shown and was_guessed else None
        if not earlier or (yield from choose_game(earlier, None, suited.game)).facts.catalog.game != suited.game:
            raise AnotherHero(f"This text is from {suited.title}, and the plan is for {catalog_for(game).title}.")
    has_lists = screens.entries or screens.spells or screens.skills or screens.descriptions
    is_routine = not has_lists and (not screens.attributes or bool(plan.shown and plan.shown.attributes))
    if not update.game_is_guessed or (is_routine and suited.game == game and not banner_in(screens.signs)):
        return choice
    # Once the hero has moved on, part of the evidence is gone, and the guess that it led to is kept if it still fits.
    is_first_picture = update.settled == Settled() and not any(line.outdated for line in update.shown.spells)
    choice = yield from choose_game(screens_of(update.shown), None, None if is_first_picture else suited.game)
    update.game_is_guessed = not choice.is_named
    return choice._replace(facts=facts_of(screens, choice.facts.catalog.game))


def _suits(facts: Facts) -> bool:
    """Whether nothing in the screens speaks against this game, which spares trying every other."""
    signs, game = facts.screens.signs, facts.catalog.game
    return not (facts.misfit or banner_in(signs) or wording_misfits(signs)[game])


def _check_name(plan: Plan, screens: Screens) -> None:
    old, new = name_in(plan.shown.title if plan.shown else None), name_in(screens.title)
    shorter, longer = sorted((old.casefold(), new.casefold()), key=len)
    # A menu may cover the start of a name, and the status line cuts off the end of a long one.
    if shorter not in longer:
        raise AnotherHero(f"This text is of {new}, and the plan is of {old}.")


def _check_identity(plan: Plan, update: Update, facts: Facts) -> None:
    character = plan.character
    guessed = set(plan.worked_out.guessed if plan.worked_out else ()) - update.typed
    earlier = facts_in(plan.shown, facts.catalog.game) if plan.shown else None
    roles = [character.role] if "role" not in guessed else earlier.roles if earlier else []
    if character.game != facts.catalog.game and earlier:
        roles = earlier.roles
    if roles and facts.roles and not set(roles) & set(facts.roles):
        raise AnotherHero(f"This text's role is {' or '.join(facts.roles)}, and the plan's is {character.role}.")
    race = (earlier and earlier.race) or (character.race if "race" in update.typed else None)
    if race and facts.race not in (None, race):
        raise AnotherHero(f"This text's race is {facts.race}, and the plan's is {race}.")
