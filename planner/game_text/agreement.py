"""How a plan stands with the game: what differs and why it may, and what the game has not shown yet."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.build import MAX_ENCHANTMENT
from planner.character.items import as_candidate, candidates_of
from planner.character.plan import Plan
from planner.character.scales import SKILL_LEVELS, from_scale
from planner.character.shown import Shown
from planner.game_text.actions import Explain, UseWhatWasShown
from planner.game_text.facts.gathering import Facts
from planner.game_text.result import Check
from planner.game_text.screens.seen import Menu
from planner.game_text.solver.account import checks_of
from planner.game_text.solver.fitting import base_that_shows
from planner.game_text.solver.given import ARMOUR, edited_keys, game_loadout
from planner.game_text.solver.updating import agreed, at_the_present, facts_in
from planner.planning import edits
from planner.planning.actions.base import Action, Several
from planner.planning.actions.character import SetStat
from planner.planning.actions.gear import ChangeItem, PutOn, SetSlot
from planner.planning.actions.growth import SetSkill
from planner.planning.actions.unidentified import SetCandidates
from planner.reports.wording import signed
from planner.rules.games import hero_of
from planner.rules.hero import Hero

MOST_CAUSES = 3
_MOST_PIECES_TRIED = 60
_LIKELY_ENCHANTING, _LIKELY_ENCHANTMENT = 3, 5  # By one scroll; on a piece as it is found.
_Possibility = tuple[str, Action, tuple[Action, ...]]


class Unseen(NamedTuple):
    what: str
    key: str  # That shows it in the game; empty for the status lines, which are always there.


class Cause(NamedTuple):
    words: str  # As on a button.
    action: Action


class Agreement(NamedTuple):
    turn: int | None
    checks: tuple[Check, ...]  # Of the figures that the game has shown of the hero as they are now.
    unseen: tuple[Unseen, ...]
    loadout: int | None  # The place of the one that is dressed as in the game.
    is_from_edits: bool  # It matched, until the player changed the card.

    @property
    def differences(self) -> tuple[Check, ...]:
        return tuple(check for check in self.checks if not check.agrees)


def agreement(plan: Plan) -> Agreement | None:
    """Of the loadout that is the game's. None if the game has shown nothing. It is quick enough for every edit."""
    if not plan.shown:
        return None
    facts = _facts(plan)
    checks, notes = tuple(checks_of(facts, _hero(at_the_present(plan)))), plan.worked_out
    differs = not all(check.agrees for check in checks)
    is_from_edits = bool(differs and notes and agreed(facts, notes))
    return Agreement(plan.shown.turn, checks, tuple(_unseen(plan, facts)), game_loadout(plan), is_from_edits)


def gear_is_a_guess(plan: Plan) -> bool:
    """Whether the armour only stands in for what the game has not listed, and the player has not typed."""
    if not plan.shown or not plan.worked_out or plan.shown.has_whole_inventory:
        return False
    is_typed = ARMOUR in plan.worked_out.typed or ARMOUR in edited_keys(plan)
    return not is_typed and "armor" not in _facts(plan).pack.headings


def likeliest_causes(plan: Plan) -> list[Cause]:
    """Single changes after which every figure agrees."""
    if not plan.shown:
        return []
    present, facts = at_the_present(plan), _facts(plan)
    hero = _hero(present)
    if all(check.agrees for check in checks_of(facts, hero)):
        return []

    def settles(action: Action) -> bool:
        try:
            changed = _hero(action.apply(present).plan)
        except InputError:
            return False
        return all(check.agrees for check in checks_of(facts, _rebased(changed, facts)))

    causes = []
    notes = plan.worked_out
    if notes and (edited_keys(present) or notes.typed) and settles(UseWhatWasShown()):
        causes.append(Cause("Go back to what the game showed", UseWhatWasShown()))
    for words, edit, supposed in _possible_causes(present, hero, facts):
        is_wanted = len(causes) < MOST_CAUSES and words not in (cause.words for cause in causes)
        if is_wanted and settles(Several(words, (edit, *supposed))):
            causes.append(Cause(words, Explain(edit)))
    return causes


def _hero(plan: Plan) -> Hero:
    return hero_of(plan.dressed(plan.loadout))


def _rebased(hero: Hero, facts: Facts) -> Hero:
    """With the base attributes that show as the game's do in this gear."""
    bases = {name: base_that_shows(hero, name, shown, None) for name, shown in facts.screens.attributes.items()}
    found = {name: from_scale(name, base) for name, base in bases.items() if base}
    return hero.changed(attributes=hero.build.attributes | found)


def _facts(plan: Plan) -> Facts:
    assert plan.shown
    # No check reads the figures that change on every turn, so following a game finds these facts remembered.
    steady = {key: value for key, value in plan.shown.numbers.items() if key in ("ac", "level")}
    return _remembered_facts(msgspec.json.encode(replace(plan.shown, numbers=steady)), plan.character.game)


@lru_cache(maxsize=2)
def _remembered_facts(shown: bytes, game: str) -> Facts:
    return facts_in(msgspec.json.decode(shown, type=Shown), game)


def _unseen(plan: Plan, facts: Facts) -> Iterator[Unseen]:
    shown, notes = plan.shown or Shown(), plan.worked_out
    if "hp" not in shown.numbers or not shown.attributes:
        yield Unseen("status lines", "")
    for menu, what, key in (
        (Menu.INVENTORY, "inventory", "i"),
        (Menu.SPELLS, "spells", "+"),
        (Menu.SKILLS, "skills", "#enhance"),
    ):
        listing = shown.listings.get(menu)
        if listing and listing.pages and not listing.whole:
            missing = [str(page) for page in range(1, listing.page_count + 1) if page not in listing.pages]
            yield Unseen(f"{what} page{'s' if len(missing) > 1 else ''} {', '.join(missing)}", key)
        elif not listing or (menu is Menu.INVENTORY and "armor" not in facts.pack.headings):
            yield Unseen(what, key)
    if notes and (guessed := [name for name in ("role", "race") if name in notes.guessed]):
        yield Unseen(" and ".join(guessed), "Ctrl+X")


def _possible_causes(plan: Plan, hero: Hero, facts: Facts) -> Iterator[_Possibility]:
    """The likeliest first: its words, its edit, and what must also be so. That is worked out anew after the edit."""
    catalog, items = hero.catalog, plan.items_by_id()
    for piece in (piece for piece in (*hero.worn, hero.wielded) if piece.guessed):
        for name in candidates_of(catalog, piece.item):
            yield (
                f"Work out the {piece.label}",
                Several("work out a piece", ()),
                (SetCandidates(piece.item.name, (name,)),),
            )
    yield from _pieces_put_on(plan, hero, facts, enchanted=False)
    for piece in hero.worn:
        position = [items[id_] for id_ in edits.ids_in_slot(plan, piece.slot)].index(piece.item)
        yield f"I took off the {piece.label}", SetSlot(piece.slot, None, position), ()
    for school in dict.fromkeys(listed.spell.school for listed in facts.spells.values()):
        for rank in SKILL_LEVELS[: hero.caps.get(school, 0) + 1]:
            yield f"I am {rank.title()} in {school}", SetSkill(school, rank), ()
    yield from _pieces_put_on(plan, hero, facts, enchanted=True)
    gap = hero.ac - facts.numbers.get("ac", hero.ac)
    protection = hero.build.protection + gap
    if gap and 0 <= protection <= MAX_ENCHANTMENT:
        yield f"My protection is {protection}", SetStat("protection", protection), ()
    for id_ in plan.loadout.worn if 0 < abs(gap) <= _LIKELY_ENCHANTING else ():
        enchantment = items[id_].enchantment + gap
        yield f"{signed(enchantment)} on the {items[id_].name}", ChangeItem(id_, "enchantment", enchantment), ()


def _pieces_put_on(plan: Plan, hero: Hero, facts: Facts, *, enchanted: bool) -> Iterator[_Possibility]:
    """`enchanted` tries those whose enchantment the inventory does not show, at the one that would give the AC."""
    hidden = {thing.item.name for thing in facts.pack.spare if "enchantment" not in thing.printed}
    spare = [entry for entry in plan.wardrobe if entry.owned and entry.id not in plan.loadout.ids]
    for entry in spare[:_MOST_PIECES_TRIED]:
        item, piece = entry.item, hero.piece(entry.item)
        if not piece.row.name or (enchanted and hidden.isdisjoint((item.name, item.appearance))):
            continue
        words = f"I put on the {piece.label}"
        for name in candidates_of(hero.catalog, item):
            supposed = (SetCandidates(item.name, (name,)),) if piece.guessed else ()
            if not enchanted:
                yield words, PutOn(entry.id), supposed
                continue
            ac = hero.with_slot(piece.slot, as_candidate(item, name)).ac
            if 0 < abs(gap := ac - facts.numbers.get("ac", ac)) <= _LIKELY_ENCHANTMENT:
                change = ChangeItem(entry.id, "enchantment", item.enchantment + gap)
                yield words, Several(f"put on {item.name}", (PutOn(entry.id), change)), supposed
