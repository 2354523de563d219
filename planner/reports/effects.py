"""What a spell does for this hero."""

from planner.advice.casting.prices import effort
from planner.catalog.records import Spell
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.reports.chart import BARS, LINE, Chart, Series, in_percent
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, lead, notes, terms_grid
from planner.reports.wording import capitalised, mean, number, percent, signed, span
from planner.rules.effects import EVERY_RANK, EffectUnit
from planner.rules.hero import Hero
from planner.rules.rays import Source
from planner.rules.targets import PLAIN_TARGET, Immunity


def _dice(hero: Hero, spell: Spell) -> Prose:
    rules = hero.rules.effects
    if (own := rules.on_hero(hero, spell)) and own.remark:
        return [lead(own.remark)]
    effect = rules.effect(hero, spell)
    if effect is None or spell.name == "protection":
        return []
    average, needed = effect.amount.mean(), effort(hero, spell)
    spread = f": {span(*effect.amount.span())}, and {mean(average)} on average" if len(effect.amount) > 1 else ""
    prose: Prose = [lead(f"{effect.formula} {effect.measure}{spread}.")]
    if needed and needed.pw:
        failures = ", counting failed casts" if hero.rules.failure.can_fail else ""
        prose.append(Paragraph(f"That is {mean(average / needed.pw, 2)} for each Pw spent{failures}."))
    ranks = SKILL_LEVELS[: min(hero.caps.get(spell.school, 0), EXPERT) + 1]
    by_rank = {rank: rules.effect(hero.with_skill(spell.school, rank), spell) for rank in ranks}
    if len({each and each.formula for each in by_rank.values()}) > 1:
        rows = [Row((rank.title(), each.formula, mean(each.amount.mean()))) for rank, each in by_rank.items() if each]
        prose.append(Grid([head("Skill", "Dice", "Average"), *rows]))
    if len(effect.working) > 1:
        prose.append(terms_grid("How it adds up", effect.working))
    if effect.measure == EffectUnit.DAMAGE:
        prose += notes(["This is for a hit on a monster that does not resist."])
    return prose


def _protection(hero: Hero, spell: Spell) -> Prose:
    if spell.name != "protection":
        return []
    totals = hero.rules.protection.totals(hero)
    if not totals:
        return [lead("Another cast would add nothing.")] if hero.build.spell_protection else []
    pace = hero.rules.effects.protection_pace(hero, spell)
    acs = [number(hero.changed(spell_protection=points).ac) for points in totals]
    rows = [Row((str(n + 1), str(points), acs[n], str(points * pace))) for n, points in enumerate(totals)]
    more = f", and {len(totals)} casts to {acs[-1]}" if totals[1:] else ". More casts add nothing"
    return [
        lead(f"One cast takes AC to {acs[0]}{more}."),
        Grid([head("Casts", "Points", "AC", "Turns to wear off"), *rows]),
    ]


def works_on_monsters(hero: Hero, spell: Spell) -> bool:
    strike = hero.rules.damage.strike(hero, spell, PLAIN_TARGET)
    if strike:
        return strike.immunity != Immunity.HARMLESS
    return hero.rules.affects.affect(hero, spell, PLAIN_TARGET) is not None


def _aim(hero: Hero, spell: Spell) -> int | None:
    """The bonus to hit, if the spell is a ray that can miss."""
    strike = hero.rules.damage.strike(hero, spell, PLAIN_TARGET)
    can_miss = spell.name == "sleep" or bool(strike and any(hit.is_ray for hit in strike.hits))
    return hero.rules.rays.spell_to_hit(hero, spell) if can_miss else None


def rank_changes(hero: Hero, spell: Spell, rank: int) -> list[str]:
    """What reaching a rank in its school changes in a spell, apart from Fail, in whole sentences."""
    rules = hero.rules.effects
    before, after = (hero.with_skill(spell.school, SKILL_LEVELS[each]) for each in (rank - 1, rank))
    changes = []
    old, new = rules.effect(before, spell), rules.effect(after, spell)
    if old and new and old.formula != new.formula:
        changes.append(f"It goes from {old.formula} to {new.formula} {new.measure}.")
    elif rank in rules.ranks_that_change(hero, spell):
        changes.append(rules.by_skill[spell.name])
    if spell.name == "sleep":
        old_dice, new_dice = (hero.rules.sleep.ray(each, Source.SPELL).dice for each in (before, after))
        if old_dice != new_dice:
            changes.append(f"It goes from {old_dice} to {new_dice} turns of sleep.")
    old_aim, new_aim = _aim(before, spell), _aim(after, spell)
    if old_aim is not None and new_aim is not None and new_aim != old_aim:
        changes.append(f"The ray gains {signed(new_aim - old_aim)} to hit.")
    return changes


def effect_prose(hero: Hero, spell: Spell) -> Prose:
    rules = hero.rules.effects
    prose = _dice(hero, spell) + _protection(hero, spell)
    if not prose and works_on_monsters(hero, spell):
        prose = [lead("Whether it works depends on the monster.")]
    if (works := rules.takes_effect(hero, spell)) < 1:
        prose.append(Paragraph(f"Even when it is cast, it does its job only {percent(works)} of the time."))
    if by_skill := rules.by_skill.get(spell.name):
        prose.append(Paragraph(by_skill))
    elif not any(rank_changes(hero, spell, rank) for rank in EVERY_RANK):
        prose.append(Paragraph(f"Skill changes only its {hero.rules.failure.column_title}."))
    facts = [
        Row(("Aim", spell.direction)),
        Row(("Practice for each cast", str(hero.rules.skills.practice_per_cast(spell, hero.rank(spell.school))))),
        Row(("Its book's base price", str(spell.price))),
    ]
    return [*prose, Grid(facts)]


def effect_chart(hero: Hero, spell: Spell) -> Chart | None:
    effect = hero.rules.effects.effect(hero, spell)
    if effect is None or len(effect.amount) == 1:
        return None
    points = in_percent(effect.amount)
    series = Series(effect.formula, points, BARS if len(points) < 60 else LINE, selected=True)
    return Chart(f"The effect of {spell.name}", capitalised(effect.measure), "Chance", [series], "%")
