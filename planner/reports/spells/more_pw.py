"""The techniques that give Pw, for a hero who lacks it."""

from planner.catalog.records import Spell
from planner.reports.wording import capitalised, counted, span
from planner.rules.hero import Hero
from planner.rules.techniques import TechniqueResult, TechniqueTry, TechniqueUse


def _sentence(hero: Hero, name: str, use: TechniqueUse, needed: int) -> str:
    least, most = use.pw.span()
    actions = hero.rules.techniques.giving_pw[name]
    text = f"{capitalised(name)} takes you to {span(least, most)} Pw"
    text += " at once" if actions == 1 else f" in up to {counted(actions, 'turn')}"
    if use.max_pw > hero.build.max_pw:
        text += ", which then falls by 1 a turn"
    return f"{text}." if least >= needed else f"{text}, which is {'not' if most < needed else 'not always'} enough."


def techniques_for_pw(hero: Hero, spell: Spell) -> str:
    """What each one would do for this spell, on plain floor. Empty for a hero who has none."""
    rules, needed = hero.rules.techniques, hero.rules.casting.price(hero, spell).needs[1]
    uses = {name: rules.use(TechniqueTry(hero, name)) for name in rules.giving_pw if rules.level(hero, name)}
    usable = {name: use for name, use in uses.items() if use.result == TechniqueResult.USED}
    if not usable or hero.build.pw >= needed:
        return ""
    sentences = [_sentence(hero, name, use, needed) for name, use in usable.items()]
    waits = [use.wait.span() for use in usable.values()]
    shortest, longest = min(least for least, _ in waits), max(most for _, most in waits)
    if longest:
        sentences.append(f"A technique then needs {span(shortest, longest)} turns to be ready again.")
    return " ".join(sentences)
