"""Sleep, the spell beside the wand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from planner.advice.casting.prices import effort
from planner.advice.combat.sleeping import asleep_chance, hit_chance, level_that_beats, mean_turns, still_asleep
from planner.advice.unidentified import Ranges
from planner.catalog.records import Monster
from planner.reports.chart import Chart, Series
from planner.reports.monsters.listing import level_column, name_column, the
from planner.reports.prose import (
    Grid,
    Paragraph,
    Prose,
    Row,
    alarm,
    head,
    heading,
    inexact,
    notes,
    phrase,
    working_grid,
)
from planner.reports.spans import strong
from planner.reports.table import Cell, Column, Table
from planner.reports.tones import Tone
from planner.reports.wording import NONE, capitalised, counted, mean, number, percent
from planner.rules.hero import Hero
from planner.rules.rays import Source
from planner.rules.sleep import LONGEST, UNTIL_WOKEN, Ray
from planner.rules.targets import Immunity, Target
from planner.rules.working import Working


class Wait(NamedTuple):
    turns: int
    attacks: int


def rays(hero: Hero, buc: str) -> dict[str, Ray]:
    return {source: hero.rules.sleep.ray(hero, source, buc) for source in (Source.SPELL, Source.WAND)}


def _goes_off(hero: Hero, source: str) -> float:
    """The chance that a try makes a ray at all."""
    needed = effort(hero, hero.catalog.spells["sleep"])
    return 1.0 if source == Source.WAND else 1 / needed.tries if needed else 0.0


def turns_asleep(ray: Ray, target: Target) -> str:
    average = ray.hero.rules.sleep.duration(ray, target).mean()
    return "asleep until woken" if average >= UNTIL_WOKEN else f"asleep for {counted(round(average), 'turn')}"


def _lasting(hero: Hero, ray: Ray, target: Target, wait: Wait) -> float:
    falls = asleep_chance(hero, ray, target)
    return falls and falls * still_asleep(hero.rules.sleep.duration(ray, target), *wait)


def monsters_table(hero: Hero, both: dict[str, Ray], wait: Wait) -> Table[Monster]:
    rules = hero.rules.sleep

    def sleeps(ray: Ray, works: float, monster: Monster) -> Cell:
        at = hero.rules.targets.usual(monster)
        if why := rules.immunity(ray, at):
            return Cell(why, 0, Tone.DIM)
        p = works * asleep_chance(hero, ray, at)
        return Cell(percent(p), p)

    def lasts(ray: Ray, works: float, usually: float, monster: Monster) -> Cell:
        at = hero.rules.targets.usual(monster)
        is_usual = rules.duration(ray, at) is ray.turns
        p = usually * asleep_chance(hero, ray, at) if is_usual else _lasting(hero, ray, at, wait)
        p *= works
        return Cell(percent(p), p) if p else Cell(NONE, 0, Tone.DIM)

    def resistance(monster: Monster) -> Cell:
        mr = hero.rules.targets.magic_resistance(hero.rules.targets.usual(monster))
        return Cell(str(mr), mr)

    columns: list[Column[Monster]] = [
        name_column(),
        level_column(hero),
        Column("MR", resistance, "127", tip="Its magic resistance."),
    ]
    columns += [
        Column(
            f"{source.capitalize()}\nsleeps",
            partial(sleeps, ray, _goes_off(hero, source)),
            "immune",
            tip="The chance that one try puts it to sleep, counting casts that fail, misses and its roll to resist.",
        )
        for source, ray in both.items()
    ]
    columns += [
        Column(
            f"{source.capitalize()}\nlasts",
            partial(lasts, ray, _goes_off(hero, source), still_asleep(ray.turns, *wait)),
            ">99.9%",
            tip="The chance that it sleeps and is still asleep after the turns and attacks that you chose.",
        )
        for source, ray in both.items()
    ]
    return Table("Monsters against sleep", columns, list(hero.catalog.monsters.values()), "No monster matches.")


def worst_sleeper(hero: Hero) -> Hero:
    """The hero with any unidentified gear at its worst for the spell."""
    ranges = Ranges(hero)
    return ranges.worst_caster(hero.catalog.spells["sleep"]) if ranges.pieces else hero


def _headline(hero: Hero, both: dict[str, Ray], target: Target) -> Paragraph:
    rules, name = hero.rules.sleep, capitalised(the(target.monster))
    reasons = [rules.immunity(ray, target) for ray in both.values()]
    if all(reasons):
        why = "is immune to sleep" if Immunity.IMMUNE in reasons else "reflects the ray back at you"
        return Paragraph(f"{name} {why}.", Tone.BAD)
    spell, wand = (_goes_off(hero, source) * asleep_chance(hero, ray, target) for source, ray in both.items())
    fail = 1 - _goes_off(hero, Source.SPELL)
    if fail == 1 and not hero.rules.failure.can_fail:
        return phrase(
            f"You cannot cast sleep. {name} falls asleep on ", strong(f"{percent(wand)} of zaps"), " of the wand."
        )
    counted_fail = f", counting the {percent(fail)} that fail," if fail else ""
    return phrase(
        f"{name} falls asleep on ",
        strong(f"{percent(spell)} of casts"),
        f"{counted_fail} and on ",
        strong(f"{percent(wand)} of zaps"),
        " of the wand.",
    )


def sleep_sentence(hero: Hero, buc: str, target: Target) -> Paragraph:
    caster = worst_sleeper(hero)
    both = rays(caster, buc)
    fault = both[Source.SPELL].fault
    return Paragraph(fault, Tone.BAD) if fault else _headline(caster, both, target)


def _verdict(hero: Hero, both: dict[str, Ray], target: Target) -> Prose:
    headline = _headline(hero, both, target)
    if all(hero.rules.sleep.immunity(ray, target) for ray in both.values()):
        return [headline]
    level = level_that_beats(hero, both[Source.WAND], target)
    when = "never gives" if level is None else "always gives" if level == 1 else "gives"
    since = f" from XL {level} on," if level and level > 1 else ""
    beats = f"With your skill and attributes,{since} the spell {when} a longer sleep than the wand."
    return [headline, Paragraph(beats)]


def sleep_prose(hero: Hero, both: dict[str, Ray], target: Target, wait: Wait) -> Prose:
    rules, working = hero.rules.sleep, Working()
    rules.ray(hero, Source.SPELL, working=working)

    def row(title: str, of: Callable[[Ray, float], str], *, bold: bool = False) -> Row:
        cells = (NONE if ray.fault or ray.explodes else of(ray, _goes_off(hero, key)) for key, ray in both.items())
        return Row((title, *cells), bold=bold)

    def turns(ray: Ray, _: float) -> str:
        average = rules.duration(ray, target).mean()
        return "until woken" if average >= UNTIL_WOKEN else mean(average)

    def falls(ray: Ray, goes_off: float, passes: int = 1) -> str:
        return percent(goes_off * asleep_chance(hero, ray, target, passes))

    later = " and ".join(counted(n, noun) for n, noun in zip(wait, ("turn", "attack"), strict=True) if n) or "0 turns"
    prose: Prose = [alarm(ray.fault) for ray in both.values() if ray.fault]
    prose += [alarm("At your wand skill this wand explodes.")] if both[Source.WAND].explodes else []
    prose += _verdict(hero, both, target)
    if why := hero.rules.targets.not_exact(hero, target, hero.catalog.spells["sleep"]):
        prose.append(inexact(f"{why}."))
    ac = number(hero.rules.targets.ac(target))
    grid = [
        head("", "Spell", "Wand"),
        row("The cast or zap works", lambda _, goes_off: percent(goes_off)),
        row(f"The ray hits AC {ac}", lambda ray, _: percent(hit_chance(hero, ray, target))),
        row(
            "It resists a hit", lambda ray, _: rules.immunity(ray, target) or percent(rules.resist_chance(ray, target))
        ),
        row("It falls asleep, for each try", falls, bold=True),
        row("The same, if the ray bounces back through it", partial(falls, passes=2)),
        row(f"Still asleep after {later}", lambda ray, p: percent(p * _lasting(hero, ray, target, wait)), bold=True),
        row(f"Turns rolled (at most {LONGEST} count)", lambda ray, _: ray.dice),
        row("Average turns, once asleep", turns),
        row("Average turns for each try", lambda ray, goes_off: mean(goes_off * mean_turns(hero, ray, target))),
    ]
    facts = ["Each melee attack wakes it 1 time in 10.", rules.self_zap, rules.rebound, rules.anger, *rules.notes]
    return [*prose, Grid(grid), working_grid(working), heading("Good to know"), *notes(facts)]


def sleep_chart(hero: Hero, both: dict[str, Ray], target: Target) -> Chart:
    series = []
    for source, ray in both.items():
        if falls := _goes_off(hero, source) * asleep_chance(hero, ray, target):
            chances = dict(hero.rules.sleep.duration(ray, target))
            left, points = 1.0, []
            for turn in range(min(max(chances), LONGEST) + 1):
                left -= chances.get(turn, 0)
                points.append((turn, 100 * falls * max(left, 0)))
            series.append(Series(source, points, selected=source == Source.SPELL))
    return Chart(
        "Turns asleep",
        "Turns after the try",
        "Still asleep",
        series,
        "%",
        100,
        empty="Neither ray can put it to sleep.",
    )
