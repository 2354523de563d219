"""What a spell does for this hero."""

from planner.advice.casting.prices import effort
from planner.catalog.records import Spell
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.reports.chart import BARS, LINE, Chart, Series, in_percent
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, inexact, lead, notes
from planner.reports.wording import capitalised, counted, mean, number, percent, span
from planner.rules.accuracy import FigureKind
from planner.rules.effects import EffectUnit
from planner.rules.hero import Hero


def _dice(hero: Hero, spell: Spell) -> Prose:
    rules = hero.rules.effects
    effect = rules.effect(hero, spell)
    if effect is None:
        return []
    average, needed = effect.amount.mean(), effort(hero, spell)
    prose: Prose = [
        lead(f"{effect.formula} {effect.measure}: {span(*effect.amount.span())}, {mean(average)} on average.")
    ]
    if needed and needed.pw:
        prose.append(Paragraph(f"That is {mean(average / needed.pw, 2)} for each Pw spent, failures included."))
    ranks = SKILL_LEVELS[: min(hero.caps.get(spell.school, 0), EXPERT) + 1]
    by_rank = {rank: rules.effect(hero.with_skill(spell.school, rank), spell) for rank in ranks}
    if len({each and each.formula for each in by_rank.values()}) > 1:
        rows = [Row((rank.title(), each.formula, mean(each.amount.mean()))) for rank, each in by_rank.items() if each]
        prose.append(Grid([head("Skill", "Dice", "Mean"), *rows]))
    if effect.measure == EffectUnit.DAMAGE:
        prose += notes(["Before the target's resistance, which may halve or stop it."])
    return prose


def _protection(hero: Hero, spell: Spell) -> Prose:
    totals = hero.rules.effects.protection_totals(hero) if spell.name == "protection" else None
    if not totals:
        return []
    pace = hero.rules.effects.protection_pace(hero, spell)
    rows = [Row((str(n), str(total), number(hero.ac - total), str(total * pace))) for n, total in enumerate(totals, 1)]
    return [
        lead(
            f"One cast takes AC to {number(hero.ac - totals[0])}; {counted(len(totals), 'cast')} to "
            f"{number(hero.ac - totals[-1])}."
        ),
        Grid([head("Casts", "Points", "AC", "Turns to wear off"), *rows]),
    ]


def effect_prose(hero: Hero, spell: Spell) -> Prose:
    rules = hero.rules.effects
    prose = _dice(hero, spell) + _protection(hero, spell)
    if prose and (parent := hero.rules.accuracy.borrowed_from(FigureKind.SPELL_EFFECT)):
        prose.append(inexact(f"this is {parent}'s rule, with only the changes known for this game."))
    if not prose:
        where = {"sleep": "The Monsters page has its figures.", "light": "Its reach is shown above."}
        prose = [Paragraph(where.get(spell.name, "The planner has no dice for this spell."))]
    if (works := rules.takes_effect(hero, spell)) < 1:
        prose.append(Paragraph(f"Even when it is cast, it does its job only {percent(works)} of the time."))
    if by_skill := rules.by_skill.get(spell.name):
        prose.append(Paragraph(by_skill))
    elif not prose[1:]:
        prose.append(
            Paragraph(f"No change with skill is known, beyond its {hero.rules.failure.headline} and a ray's aim.")
        )
    facts = [
        Row(("Aim", spell.direction)),
        Row(("Practice for each cast", str(hero.rules.skills.practice_per_cast(spell, hero.rank(spell.school))))),
        Row(("Its book's base price", str(spell.price))),
    ]
    source = "Figures are read from the game's source, not recorded in play. The one-line descriptions are general."
    return [*prose, Grid(facts), *notes([source])]


def effect_chart(hero: Hero, spell: Spell) -> Chart | None:
    effect = hero.rules.effects.effect(hero, spell)
    if effect is None:
        return None
    points = in_percent(effect.amount)
    series = Series(effect.formula, points, BARS if len(points) < 60 else LINE, selected=True)
    return Chart(f"The effect of {spell.name}", capitalised(effect.measure), "Chance", [series], "%")
