"""Suggestions about spells that are running out, and books that are still unread."""

from collections.abc import Iterator

from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.planning.present import known_spells, lasts_for_ever, memory_left
from planner.reports.places import Side, SpellAt
from planner.reports.play.tips import Tip, Urgency
from planner.reports.prose import Suggestion, phrase
from planner.reports.spans import Span, strong
from planner.reports.spells.book import no_book, reading_risk, safest_book
from planner.reports.tones import Tone
from planner.reports.wording import counted, fail_text, listed, percent, span
from planner.rules.hero import Hero

SOON = 3_000  # Turns: time enough to fetch a book from a stash.
_MOST_RUNNING_OUT = 2


def _ways_to_keep(plan: Plan, hero: Hero, spell: Spell, low: int, high: int) -> str:
    rules, ways = hero.rules, []
    if safest_book(plan, hero, spell) is None:
        ways.append(no_book(plan))
    elif rules.books.offers_reread or high <= rules.books.refreshes_at:
        ways.append("You can reread its book now.")
    else:
        opens = rules.memory.turn_when_lost(hero, hero.build.turn, high - rules.books.refreshes_at)
        ways.append(f"You can reread its book from turn {opens:,}.")
    if high and rules.memory.gains(hero, spell):
        least, most = (after - max(low, 1) for after in rules.memory.after_cast(hero, spell, max(low, 1)).span())
        ways += [f"A cast adds {span(least, most)} turns."] if least > 0 else []
    if (technique := rules.memory.reinforcing(hero)) and 0 < high <= technique.works_at:
        ways.append("Reinforce memory works on it.")
    return " ".join(ways)


def _running_out(plan: Plan, hero: Hero, spell: Spell, low: int, high: int) -> Tip:
    now = hero.build.turn
    turn = hero.rules.memory.turn_when_lost(hero, now, low)
    when = f"in {counted(turn - now, 'turn')}, on turn {turn:,}."
    if not low:
        urgency, tone, words = Urgency.SOON, Tone.BAD, " may be forgotten already."
    elif low <= SOON:
        urgency, tone, words = Urgency.SOON, Tone.WARN, f" {'is' if low == high else 'may be'} forgotten {when}"
    else:
        urgency, tone, words = Urgency.LATER, Tone.PLAIN, f" runs out first: {'' if low == high else 'at worst '}{when}"
    sentence = phrase(strong(spell.name, tone), Span(words, tone))
    detail = _ways_to_keep(plan, hero, spell, low, high)
    return Tip(urgency, Suggestion(sentence, detail, "Memory", SpellAt(Side.TIMELINE, spell)))


def _forgotten(plan: Plan, hero: Hero, spells: list[Spell]) -> Tip:
    at_hand = [spell for spell in spells if safest_book(plan, hero, spell)]
    names = listed((spell.name for spell in spells), 3)
    sentence = phrase(strong(names, Tone.BAD), Span(f" {'is' if len(spells) == 1 else 'are'} forgotten.", Tone.BAD))
    detail = no_book(plan, "them" if spells[1:] else "it")
    if at_hand:
        detail = f"You can reread {listed((spell.name for spell in at_hand), 3)} now."
    suggestion = Suggestion(sentence, detail, "Memory", SpellAt(Side.TIMELINE, (at_hand or spells)[0]))
    return Tip(Urgency.SOON if at_hand else Urgency.LATER, suggestion)


def forgetting(plan: Plan, hero: Hero) -> Iterator[Tip]:
    """The spell that runs out first, another if that is soon too, and those that are gone."""
    fading = [spell for spell in known_spells(hero) if not lasts_for_ever(hero, spell, plan.spells[spell.name])]
    given = hero.rules.casting.given_spells(hero)  # These can be cast with no memory.
    left = [(spell, *memory_left(hero, spell, plan.spells[spell.name])) for spell in fading]
    alive = sorted((entry for entry in left if entry[2]), key=lambda entry: entry[1:])
    for index, (spell, low, high) in enumerate(alive[:_MOST_RUNNING_OUT]):
        if index == 0 or low <= SOON:
            yield _running_out(plan, hero, spell, low, high)
    if gone := [spell for spell, _, high in left if not high and spell.name not in given]:
        yield _forgotten(plan, hero, gone)


def unread_books(plan: Plan, hero: Hero) -> Iterator[Tip]:
    """One book of an unknown spell: a wanted one if there is one, and else the easiest."""
    if plan.awaits_spell_menu:  # The hero may well know every one of them.
        return
    spells = hero.catalog.spells
    unknown = {book.spell for book in plan.books if book.spell in spells and book.spell not in plan.spells}
    for name in sorted(unknown, key=lambda name: (name not in plan.path.wanted, spells[name].level, name)):
        if book := safest_book(plan, hero, spells[name]):
            risk, failure = reading_risk(hero, spells[name], book), hero.rules.failure
            if risk is None or risk == 1:
                continue
            safety = f"Reading it fails {percent(risk)} of the time." if risk else "It is safe to read."
            if not risk and hero.rules.books.harms_anyway(book):
                safety = "It would teach you, but its curse would harm you."
            figure = fail_text(hero, failure.fail_or_cost(hero, spells[name]))
            fail = "'s Fail" if failure.can_fail else ""
            sentence = phrase("You have the book of ", strong(name), ", and do not know the spell yet.")
            detail = f"{safety} The spell{fail} would be {figure}."
            suggestion = Suggestion(sentence, detail, "Books", SpellAt(Side.BOOKS, spells[name]))
            yield Tip(Urgency.LATER if risk else Urgency.GAIN, suggestion)
            return
