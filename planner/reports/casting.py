"""What happens if the hero casts now, and in a fight."""

from planner.advice.casting.prices import effort, fatal_hp, hp_lost
from planner.advice.combat.fight import MOST_TRIES, Fight
from planner.catalog.records import Spell
from planner.reports.chart import STEPS, Chart, Mark, Series
from planner.reports.prose import Grid, Paragraph, Prose, Row, alarm, head, heading, inexact, lead, notes
from planner.reports.tones import Tone
from planner.reports.wording import mean, percent, sentence, span
from planner.rules.accuracy import FigureKind
from planner.rules.casting import Attempt, CastResult
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.recovery import Regeneration

_TRIES_LISTED = 12
_TONES = {
    CastResult.CAST: Tone.GOOD,
    CastResult.FAILED: Tone.WARN,
    CastResult.REFUSED: Tone.DIM,
    CastResult.BACKFIRED: Tone.BAD,
    CastResult.DIED: Tone.BAD,
}


def danger(hero: Hero, spell: Spell) -> str:
    """The warning to keep in view, if casting now can kill or hang the game."""
    outcomes = hero.rules.casting.outcomes(hero, spell, from_health=True)
    if death := outcomes.chance_that(lambda attempt: attempt.result == CastResult.DIED):
        how = "Casting from health" if any(attempt.asked for attempt in outcomes.outcomes) else "Casting it now"
        return f"☠ {how} {'KILLS YOU' if death == 1 else 'CAN KILL YOU'}: {percent(death)} chance of death."
    return hero.rules.effects.fault(hero, spell) or ""


def _chance_of(outcomes: Distribution[Attempt], result: str) -> float:
    return outcomes.chance_that(lambda attempt: attempt.result == result)


def _summary(hero: Hero, outcomes: Distribution[Attempt]) -> Paragraph:
    first, build = outcomes.outcomes[0], hero.build
    if _chance_of(outcomes, CastResult.DIED) == 1:
        return lead(f"You die, of {first.reason}.", Tone.BAD)
    if first.result == CastResult.BACKFIRED:
        return lead("It backfires: the spell is forgotten.", Tone.BAD)
    if _chance_of(outcomes, CastResult.REFUSED) == 1:
        return lead(f"The game refuses: {first.reason}.", Tone.WARN)
    cast = _chance_of(outcomes, CastResult.CAST)
    text = f"It is cast {percent(cast)} of the time" if cast else "It cannot succeed"
    least_hp = min(attempt.hp for attempt in outcomes.outcomes if attempt.result != CastResult.DIED)
    if _chance_of(outcomes, CastResult.DIED):
        return lead(f"{text}, and kills you {percent(_chance_of(outcomes, CastResult.DIED))} of the time.", Tone.BAD)
    if least_hp < build.hp:
        return lead(f"{text}, and draws on health: HP {build.hp} → {least_hp} at worst. It cannot kill you.", Tone.WARN)
    return lead(text + ".")


def _outcome_grid(hero: Hero, outcomes: Distribution[Attempt]) -> Grid:
    fed = hero.rules.casting.has_nutrition(hero)
    rows = [head("Outcome", "Chance", "Pw", "HP", "Food" if fed else "")]
    for result, tone in _TONES.items():
        if attempts := [attempt for attempt in outcomes.outcomes if attempt.result == result]:
            columns = zip(*((attempt.pw, attempt.hp, attempt.nutrition) for attempt in attempts), strict=True)
            left = [span(min(column), max(column)) for column in columns][: 3 if fed else 2]
            rows.append(
                Row((result, percent(_chance_of(outcomes, result)), *([] if result == CastResult.DIED else left)), tone)
            )
    return Grid(rows)


def _time_to_recover(what: str, regeneration: Regeneration, points: int) -> Paragraph:
    turns = regeneration.turns_for(points)
    if turns is None:
        return Paragraph(f"{what} does not come back with time: {regeneration.caveat}.", Tone.WARN)
    text = f"{points:,} {what} {'takes' if points == 1 else 'take'} about {mean(turns, 0)} turns to come back"
    return Paragraph(f"{text} ({regeneration.caveat})." if regeneration.caveat else f"{text}.")


def _casting_from_health(hero: Hero, spell: Spell, outcomes: Distribution[Attempt]) -> Prose:
    build, rules = hero.build, hero.rules
    short = rules.casting.price(hero, spell).needs[1] - build.pw
    rule = rules.casting.health_rule(hero, spell)
    fatal = fatal_hp(hero, spell)
    if not fatal and short <= 0:
        return []
    at_most = "up to " if rules.casting.amulet_die(hero, spell) else ""
    shortfall = f"You are {at_most}{short} Pw short." if short > 0 else ""
    prose: Prose = [Paragraph(" ".join(filter(None, [shortfall, rule])))]
    if not fatal:
        return prose
    prose.append(
        Paragraph(
            f"It can kill at {fatal} HP or less. You have {build.hp}.", Tone.BAD if build.hp <= fatal else Tone.PLAIN
        )
    )
    if wasted := outcomes.chance_that(lambda attempt: attempt.result == CastResult.FAILED and attempt.hp < build.hp):
        prose.append(Paragraph(f"{percent(wasted)} of the time you pay the HP and still fail."))
    if any(attempt.abuses_wisdom for attempt in outcomes.outcomes):
        prose.append(Paragraph("Below Expert it also abuses Wisdom, 1 time in 2."))
    if build.hp > fatal and (regeneration := rules.recovery.hp(hero)):
        prose.append(_time_to_recover("HP", regeneration, fatal))
        if parent := rules.accuracy.borrowed_from(FigureKind.HP_REGENERATION):
            prose.append(inexact(f"that is {parent}'s HP regeneration."))
    return prose


def _is_beyond_max_pw(hero: Hero, spell: Spell) -> bool:
    return hero.rules.casting.price(hero, spell).needs[0] > max(hero.build.max_pw, hero.build.pw)


def one_success(hero: Hero, spell: Spell) -> Prose:
    needed = effort(hero, spell)
    if needed is None:
        return [Paragraph("At 100% Fail it can never work.", Tone.BAD)]
    costs = [f"{mean(needed.pw)} Pw" if needed.pw else "", f"{mean(needed.hp)} HP" if needed.hp else ""]
    tries = "1 try" if needed.tries == 1 else f"{mean(needed.tries)} tries"
    text = f"one success takes {tries}, {', '.join(filter(None, costs))} and {mean(needed.nutrition)} nutrition"
    if not _is_beyond_max_pw(hero, spell) and (turns := hero.rules.recovery.pw(hero).turns_for(round(needed.pw))):
        text += f": about {mean(max(turns, needed.tries), 0)} turns, counting the wait for that Pw"
    return [Paragraph(sentence(text if needed.tries == 1 else f"on average {text}"))]


def cast_now(hero: Hero, spell: Spell) -> Prose:
    rules = hero.rules
    outcomes, price = rules.casting.outcomes(hero, spell, from_health=True), rules.casting.price(hero, spell)
    prose: Prose = [_summary(hero, outcomes)]
    if spell.name not in hero.build.spells:
        prose.append(Paragraph("You do not know it yet; this is as if you did.", Tone.DIM))
    if any(attempt.asked for attempt in outcomes.outcomes):
        prose.append(Paragraph("That is with yes to “Continue?”. Answering no costs nothing.", Tone.DIM))
    prose += [_outcome_grid(hero, outcomes), *_casting_from_health(hero, spell, outcomes)]
    least, most = price.pw.span()
    if least < most:
        prose.append(Paragraph(f"With the Amulet a cast takes {least} to {most} Pw, {mean(price.cast.pw)} on average."))
    if most and _is_beyond_max_pw(hero, spell):
        prose.append(
            Paragraph(f"It needs more than your maximum of {hero.build.max_pw:,} Pw, so waiting is no help.", Tone.WARN)
        )
    elif most:
        prose.append(_time_to_recover("Pw", rules.recovery.pw(hero), round(price.cast.pw)))
    return [
        *prose,
        heading("One success, once it is reread" if hero.build.spells.get(spell.name) == 0 else "One success"),
        *one_success(hero, spell),
        *notes(rules.casting.notes),
    ]


def death_chart(hero: Hero, spell: Spell) -> Chart | None:
    """The chance that casting now kills, at each HP."""
    lost, hp = dict(hp_lost(hero, spell)), max(hero.build.hp, 1)
    if not max(lost):
        return None
    deadly, points = 1 - lost.get(0, 0), []
    for each in range(1, max(lost) + 2):
        points.append((each, round(100 * max(deadly, 0), 6)))
        deadly -= lost.get(each, 0)
    here = Mark(hp, points[hp - 1][1] if hp <= len(points) else 0, "you")
    line = Series("death", [*points, (max(hp, len(points)) + 5, 0)], STEPS, selected=True, labelled=False)
    return Chart("Death by HP", "HP before the cast", "Chance of death", [line], "%", 100, marks=[here])


def fight_summary(result: Fight) -> Prose:
    if not result.rounds:
        return [lead("You cannot make even one try on these terms.", Tone.WARN), Paragraph("Cast now says why.")]
    last = result.rounds[-1]
    prose: Prose = [alarm(f"☠ {percent(last.dead)} chance of death.")] if last.dead else []
    prose.append(lead(f"{percent(last.succeeded)} to succeed at least once."))
    cut_off = len(result.rounds) == MOST_TRIES
    length = f"Only the first {MOST_TRIES} tries are counted" if cut_off else f"Tries: at most {len(result.rounds)}"
    prose.append(
        Paragraph(
            f"Casts to expect: {mean(result.casts)}. {length}. Nothing comes back between them."
            + ("" if last.dead else " No risk of death.")
        )
    )
    if result.hunger_ignored:
        prose.append(inexact("with the Amulet, hunger is not carried from one try to the next."))
    rows = [head("Try", "Get to it", "Success", "Dead")]
    rows += [Row((str(n), *map(percent, chances))) for n, chances in enumerate(result.rounds[:_TRIES_LISTED], 1)]
    key = "Each row: the chance that you make that try, and of a success or of death by its end."
    return [
        *prose,
        Grid(rows),
        *notes([f"{key} The chart has the rest." if len(result.rounds) > _TRIES_LISTED else key]),
    ]


def fight_chart(result: Fight) -> Chart:
    def line(name: str, chances: list[float], selected: bool) -> Series:
        return Series(name, [(0, 0), *((n, 100 * p) for n, p in enumerate(chances, 1))], selected=selected)

    series = [line("a success", [each.succeeded for each in result.rounds], selected=True)] if result.rounds else []
    if result.rounds and result.rounds[-1].dead:
        series.append(line("death", [each.dead for each in result.rounds], selected=False))
    return Chart("Chances after each try", "Tries", "Chance", series, "%", 100, empty="No try can be made.")
