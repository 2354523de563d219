"""Casting a spell now, in full: each outcome, the risk to the hero's life, and what one success takes."""

from planner.advice.casting.prices import effort, fatal_hp, hp_lost
from planner.advice.casting.readiness import Prospect, Readiness, wait_for
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.reports.chart import STEPS, Chart, Mark, Series
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, notes
from planner.reports.spells.now import (
    MAY_BE_FORGOTTEN,
    ON_PW_ALONE,
    cast_summary,
    may_be_forgotten,
    turns_text,
    waiting,
)
from planner.reports.tones import Tone
from planner.reports.wording import listed, mean, percent, span
from planner.rules.casting import CastResult
from planner.rules.hero import Hero

_RESULTS = {
    CastResult.CAST: ("It succeeds", Tone.GOOD),
    CastResult.FAILED: ("It fails", Tone.WARN),
    CastResult.REFUSED: ("Refused", Tone.DIM),
    CastResult.BACKFIRED: ("It backfires", Tone.BAD),
    CastResult.DIED: ("You die", Tone.BAD),
}


def one_success(hero: Hero, spell: Spell) -> str:
    """Empty for a spell that cannot succeed."""
    needed = effort(hero, spell)
    if needed is None:
        return ""
    amounts = {"Pw": needed.pw, "HP": needed.hp, "nutrition": needed.nutrition}
    costs = [f"{mean(amount)} {unit}" for unit, amount in amounts.items() if amount]
    if not needed.nutrition and hero.rules.casting.has_nutrition(hero):
        costs.append("no nutrition")
    if mean(needed.tries) == "1":
        text = f"A cast takes {listed(costs)}."
    else:
        text = f"On average one success takes {listed([f'{mean(needed.tries)} tries', *costs])}."
    if not wait_for(hero, spell).is_beyond_maximum and (
        turns := hero.rules.recovery.pw(hero).turns_for(round(needed.pw), hero.build.turn)
    ):
        text += f" That much Pw comes back in about {turns_text(turns)}."
    return text


def casting_now(plan: Plan, possible: list[Readiness]) -> Paragraph:
    """`possible` is as `possible_readiness` gives it."""
    now, summary = possible[0], cast_summary(possible)
    hero, spell = now.hero, now.spell
    has_other_ways = now.prospect >= Prospect.MAY_KILL and other_ways_to_pw(now)
    sentences = [
        MAY_BE_FORGOTTEN if may_be_forgotten(plan, hero, spell) else "",
        summary.text,
        hero.rules.casting.health_rule(hero, spell) if now.prospect == Prospect.SHORT_OF_PW else "",
        waiting(hero, spell, how=ON_PW_ALONE) if has_other_ways else "",
    ]
    return summary._replace(text=" ".join(filter(None, sentences)))


def other_ways_to_pw(now: Readiness) -> str:
    """Empty where more Pw would not help."""
    is_hopeless = now.prospect in (Prospect.REFUSED, Prospect.BACKFIRES)
    if is_hopeless or now.hero.build.pw >= now.hero.rules.casting.price(now.hero, now.spell).needs[1]:
        return ""
    from planner.reports.spells.more_pw import techniques_for_pw  # The first window seldom lacks Pw.

    return techniques_for_pw(now.hero, now.spell)


def price_of_success(possible: list[Readiness]) -> str:
    prices = [one_success(each.hero, each.spell) for each in possible]
    worst, best = prices[0], prices[-1]
    if worst == best:
        return worst
    return f"{worst or best} That is with your unidentified gear at its {'worst' if worst else 'best'}."


def _outcome_grid(now: Readiness) -> Grid:
    eats = now.hero.rules.casting.has_nutrition(now.hero)
    rows = [head("Afterwards", "Chance", "Pw", "HP", "Food" if eats else "")]
    for result, (words, tone) in _RESULTS.items():
        if attempts := now.ending_in(result):
            columns = zip(*((attempt.pw, attempt.hp, attempt.nutrition) for attempt in attempts), strict=True)
            left = [span(min(column), max(column)) for column in columns][: 3 if eats else 2]
            rows.append(
                Row((words, percent(now.chance_of(result)), *([] if result == CastResult.DIED else left)), tone)
            )
    return Grid(rows)


def _healing(hero: Hero, points: int) -> Prose:
    regeneration = hero.rules.recovery.hp(hero)
    turns, caveat = regeneration.turns_for(points, hero.build.turn), regeneration.caveat
    if turns is None:
        return [Paragraph(f"Your HP does not come back with time: {caveat}.", Tone.WARN)]
    return [Paragraph(f"Healing {points:,} HP takes about {turns_text(turns)}{caveat and f' ({caveat})'}.")]


def _from_health(now: Readiness) -> Prose:
    hero, hp = now.hero, now.hero.build.hp
    if not (fatal := fatal_hp(hero, now.spell)):
        return []
    rule = hero.rules.casting.health_rule(hero, now.spell)
    prose: Prose = [Paragraph(rule)] if rule else []
    prose.append(
        Paragraph(
            f"It can kill you at {fatal:,} HP or less, and you have {hp:,}.", Tone.BAD if hp <= fatal else Tone.PLAIN
        )
    )
    if wasted := now.outcomes.chance_that(lambda attempt: attempt.result == CastResult.FAILED and attempt.hp < hp):
        prose.append(Paragraph(f"{percent(wasted)} of the time you pay the HP and still fail."))
    if any(attempt.abuses_wisdom for attempt in now.outcomes.outcomes):
        prose.append(Paragraph("Below Expert it also abuses your Wisdom, half of the time."))
    return prose + (_healing(hero, fatal) if hp > fatal else [])


def outcomes_prose(possible: list[Readiness]) -> Prose:
    now = possible[0]
    hero, price = now.hero, now.hero.rules.casting.price(now.hero, now.spell)
    prose: Prose = [_outcome_grid(now), *_from_health(now)]
    least, most = price.pw.span()
    if least < most:
        prose.append(Paragraph(f"With the Amulet a cast takes {least} to {most} Pw, {mean(price.cast.pw)} on average."))
    was_asked = any(attempt.asked for attempt in now.outcomes.outcomes)
    return prose + notes(
        [
            "These figures are for answering yes. Answering no costs nothing." if was_asked else None,
            "These figures take your unidentified gear at its worst." if possible[1:] else None,
            *hero.rules.casting.notes,
        ]
    )


def death_chart(hero: Hero, spell: Spell) -> Chart | None:
    """The chance that casting now kills, at each HP. None where one figure says it all."""
    lost, hp = dict(hp_lost(hero, spell)), max(hero.build.hp, 1)
    if len(lost) == 1:
        return None
    deadly, points = 1 - lost.get(0, 0), []
    for each in range(1, max(lost) + 2):
        points.append((each, round(100 * max(deadly, 0), 6)))
        deadly -= lost.get(each, 0)
    here = Mark(hp, points[hp - 1][1] if hp <= len(points) else 0, "you")
    line = Series("death", [*points, (max(hp, len(points)) + 5, 0)], STEPS, selected=True, labelled=False)
    return Chart("Death by HP", "HP before the cast", "Chance of death", [line], "%", 100, marks=[here])
