"""A plan on its present turn: the hero in each loadout, and what is left of each spell's memory."""

from collections.abc import Iterable

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.build import FOREVER, MAX_MEMORY
from planner.character.plan import Loadout, Plan, Recall
from planner.rules.games import hero_of, ruleset
from planner.rules.hero import Hero

_SAFEST_FIRST = ("blessed", "uncursed", "cursed")


def hero_in(plan: Plan, loadout: Loadout | None = None) -> Hero:
    """In the active loadout unless another is given. Each spell has the low end of its memory.

    For a later stage, or while the player looks ahead, it is the hero as planned for that level.
    """
    loadout = loadout or plan.loadout
    if level := plan.planned_level(loadout):
        from planner.planning.future import Future  # A plan of one moment starts without it.

        hero = Future(plan).hero_at(level, loadout)
    else:
        hero = hero_of(plan.dressed(loadout))
    spells = hero.catalog.spells
    return hero.changed(spells={name: memory_left(hero, spells[name], r)[0] for name, r in plan.spells.items()})


def hero_in_game(plan: Plan) -> Hero:
    """Dressed as the game last showed, as against in whatever is being tried on. It has no spells."""
    notes = plan.worked_out
    return hero_of(notes.hero if notes and notes.hero.game == plan.character.game else plan.dressed(plan.loadout))


def ac_was_shown(plan: Plan, hero: Hero) -> bool:
    """Whether the game has shown this hero's AC in this very gear, so that no unidentified piece leaves it in doubt."""
    shown, notes = plan.shown, plan.worked_out
    return bool(shown and notes and shown.numbers.get("ac") == hero.ac and notes.hero.worn == hero.build.worn)


def known_spells(hero: Hero) -> list[Spell]:
    return [hero.catalog.spells[name] for name in hero.build.spells]


def known_and_wanted(hero: Hero, wanted: Iterable[str]) -> list[Spell]:
    return [hero.catalog.spells[name] for name in dict.fromkeys((*hero.build.spells, *wanted))]


def memory_left(hero: Hero, spell: Spell, recall: Recall) -> tuple[int, int]:
    """The least and the most. What slows forgetting may not have been worn all along, so only the most counts it."""
    rules, turn = hero.rules.memory, hero.build.turn
    if recall.high in (0, FOREVER) or not rules.decays(hero, spell):
        return recall.low, recall.high
    low, high = sorted((recall.low - (turn - recall.as_of), recall.high - rules.lost(hero, recall.as_of, turn)))
    return min(max(low, 0), MAX_MEMORY), min(max(high, 0), MAX_MEMORY)


def lasts_for_ever(hero: Hero, spell: Spell, recall: Recall) -> bool:
    return recall.low == FOREVER or (recall.high > 0 and not hero.rules.memory.decays(hero, spell))


def remember(plan: Plan, spell: str, low: int, high: int | None = None, as_of: int | None = None) -> Plan:
    """Set a spell's memory, as of the present turn unless another is given."""
    every = plan.spells[spell].cast_every if spell in plan.spells else None
    recall = Recall(low, low if high is None else high, plan.character.turn if as_of is None else as_of, every)
    return replace(plan, spells=plan.spells | {spell: recall})


def set_known(plan: Plan, spell: str, known: bool) -> Plan:
    if known:
        return remember(plan, spell, ruleset(plan.character.game).memory.learned)
    return replace(
        plan,
        spells={name: recall for name, recall in plan.spells.items() if name != spell},
        schedule=tuple(step for step in plan.schedule if step.spell != spell),
    )


def set_cast_every(plan: Plan, spell: str, every: int | None) -> Plan:
    return replace(plan, spells=plan.spells | {spell: replace(plan.spells[spell], cast_every=every)})


def just_cast(plan: Plan, name: str) -> Plan:
    """Add the memory that a successful cast gives."""
    hero = hero_in(plan)
    spell = hero.catalog.spells[name]
    low, high = memory_left(hero, spell, plan.spells[name])
    if high <= 0:
        return plan
    after = hero.rules.memory.after_cast
    ends = [end for memory in (max(low, 1), high) for end in after(hero, spell, memory).span()]
    return remember(plan, name, min(ends), max(ends))


def just_reread(plan: Plan, name: str) -> Plan:
    """Refresh a spell, and count a reading off the safest copy of its book."""
    hero = hero_in(plan)
    rules = hero.rules.books
    low, high = memory_left(hero, hero.catalog.spells[name], plan.spells[name])
    if not rules.offers_reread:  # That the game allowed it shows that no more than this was left.
        low, high = min(low, rules.refreshes_at), min(high, rules.refreshes_at)
    books = list(plan.books)
    usable = [book for book in books if book.spell == name and rules.readings_left(book)]
    if book := min(usable, key=lambda each: _SAFEST_FIRST.index(each.buc), default=None):
        books[books.index(book)] = replace(book, times_read=book.times_read + 1, charges=max(book.charges - 1, 0))
    ends = (rules.refreshed_by(hero, hero.catalog.spells[name], book, memory) for memory in (low, high))
    refreshed = remember(plan, name, *ends)
    return replace(refreshed, books=tuple(books))


def most_memory(plan: Plan, hero: Hero, spell: Spell) -> int | None:
    """The hero has the low end of each spell's memory. This is the high end, or None for a spell that is not known."""
    return memory_left(hero, spell, plan.spells[spell.name])[1] if spell.name in plan.spells else None
