"""What to do when Pw is short, for a hero who has more ways than waiting."""

from collections.abc import Iterator

from planner.advice.casting.readiness import Prospect, Readiness, readiness
from planner.character.plan import Plan
from planner.planning.present import known_spells
from planner.reports.places import Page, SpellAt
from planner.reports.play.tips import Tip, Urgency
from planner.reports.prose import Suggestion, phrase
from planner.reports.spans import strong
from planner.reports.spells.more_pw import techniques_for_pw
from planner.reports.spells.now import ON_PW_ALONE, waiting
from planner.reports.wording import counted, span
from planner.rules.hero import Hero

_FOR_LACK_OF_PW = (Prospect.SHORT_OF_PW, Prospect.FROM_HEALTH, Prospect.MAY_KILL, Prospect.KILLS)


def _from_health(now: Readiness) -> str:
    if now.prospect == Prospect.FROM_HEALTH:
        return f"Casting from health leaves you {span(*now.hp_left)} HP."
    return {
        Prospect.MAY_KILL: "Casting from health can kill you.",
        Prospect.KILLS: "Casting from health kills you.",
    }.get(now.prospect, "")


def short_of_pw(plan: Plan, hero: Hero) -> Iterator[Tip]:
    """For the cheapest of the spells that the hero lacks the Pw for."""
    rules = hero.rules
    if not any(rules.techniques.level(hero, name) for name in rules.techniques.giving_pw):
        return
    dear = [spell for spell in known_spells(hero) if rules.casting.cost(hero, spell) > hero.build.pw]
    short = [spell for spell in dear if hero.build.spells.get(spell.name) and rules.failure.fail(hero, spell) < 100]
    if not short:
        return
    spell = min(short, key=lambda spell: spell.level)
    now, techniques = readiness(hero, spell), techniques_for_pw(hero, spell)
    if techniques and now.prospect in _FOR_LACK_OF_PW:
        more = f" and {counted(len(short) - 1, 'more spell')}" if short[1:] else ""
        words = phrase("You lack the Pw for ", strong(spell.name), f"{more}.")
        wait = waiting(hero, spell, how=ON_PW_ALONE if _from_health(now) else "")
        detail = " ".join(filter(None, [_from_health(now), wait, techniques]))
        yield Tip(Urgency.SOON, Suggestion(words, detail, "Spells", SpellAt(Page.SPELLS, spell)))
