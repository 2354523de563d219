"""Sleep, the spell beside the wand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from planner.advice.combat.sleeping import asleep_chance, hit_chance, level_that_beats, mean_turns, still_asleep
from planner.catalog.records import Monster
from planner.reports.chart import Chart, Series
from planner.reports.prose import Grid, Paragraph, Prose, Row, alarm, head, heading, inexact, lead, notes, working_grid
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, counted, mean, number, percent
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


def _lasting(hero: Hero, ray: Ray, target: Target, wait: Wait) -> float:
    falls = asleep_chance(hero, ray, target)
    return falls and falls * still_asleep(hero.rules.sleep.duration(ray, target), *wait)


def monsters_table(hero: Hero, both: dict[str, Ray], wait: Wait) -> Table[Monster]:
    rules = hero.rules.sleep

    def sleeps(ray: Ray, monster: Monster) -> Cell:
        at = hero.rules.targets.usual(monster)
        if why := rules.immunity(ray, at):
            return Cell(why, 0, Tone.DIM)
        p = asleep_chance(hero, ray, at)
        return Cell(percent(p), p)

    def lasts(ray: Ray, usually: float, monster: Monster) -> Cell:
        at = hero.rules.targets.usual(monster)
        is_usual = rules.duration(ray, at) is ray.turns
        p = usually * asleep_chance(hero, ray, at) if is_usual else _lasting(hero, ray, at, wait)
        return Cell(percent(p), p) if p else Cell(NONE, 0, Tone.DIM)

    columns: list[Column[Monster]] = [
        words_column(
            "Monster",
            lambda m: Cell(m.name, badge=f"{m.symbol} varies" if m.varies else m.symbol),
            "baby silver dragon MM",
            stretch=True,
        ),
        Column(
            "Lv",
            lambda m: Cell(str(hero.rules.targets.usual_level(m)), hero.rules.targets.usual_level(m)),
            "50",
            tip="Its usual level.",
        ),
        Column("MR", lambda m: Cell(str(m.mr), m.mr), "127", tip="Its magic resistance."),
    ]
    columns += [
        Column(
            f"{source.capitalize()}\nsleeps",
            partial(sleeps, ray),
            "immune",
            tip="The chance that one ray hits and is not resisted.",
        )
        for source, ray in both.items()
    ]
    columns += [
        Column(
            f"{source.capitalize()}\nlasts",
            partial(lasts, ray, still_asleep(ray.turns, *wait)),
            ">99.9%",
            tip="The chance that it sleeps and is still asleep after the turns and attacks that you chose.",
        )
        for source, ray in both.items()
    ]
    return Table("Monsters against sleep", columns, list(hero.catalog.monsters.values()), "No monster matches.")


def _verdict(hero: Hero, both: dict[str, Ray], target: Target) -> Prose:
    rules, name = hero.rules.sleep, target.monster.name
    reasons = [rules.immunity(ray, target) for ray in both.values()]
    if all(reasons):
        return [
            lead(
                f"{name} {'is immune' if reasons[0] == Immunity.IMMUNE else 'reflects the ray back at you'}.", Tone.BAD
            )
        ]
    spell, wand = (asleep_chance(hero, ray, target) for ray in both.values())
    level = level_that_beats(hero, both[Source.WAND], target)
    beats = "never gives" if level is None else "gives, at any level," if level == 1 else f"gives, from XL {level},"
    return [
        lead(f"{name} falls asleep to {percent(spell)} of casts and {percent(wand)} of zaps."),
        Paragraph(f"At your skill and attributes the spell {beats} more turns of sleep than the wand."),
    ]


def sleep_prose(hero: Hero, both: dict[str, Ray], target: Target, wait: Wait) -> Prose:
    rules, working = hero.rules.sleep, Working()
    rules.ray(hero, Source.SPELL, working=working)

    def row(title: str, of: Callable[[Ray], str], *, bold: bool = False) -> Row:
        return Row((title, *(NONE if ray.fault or ray.explodes else of(ray) for ray in both.values())), bold=bold)

    def turns(ray: Ray) -> str:
        average = rules.duration(ray, target).mean()
        return "till woken" if average >= UNTIL_WOKEN else mean(average)

    later = " and ".join(counted(n, noun) for n, noun in zip(wait, ("turn", "attack"), strict=True) if n) or "0 turns"
    prose: Prose = [alarm(ray.fault) for ray in both.values() if ray.fault]
    prose += [alarm("At your wand skill this wand explodes.")] if both[Source.WAND].explodes else []
    prose += _verdict(hero, both, target)
    if target.monster.varies:
        prose.append(inexact("this monster's figures change from game to game."))
    grid = [
        head("", "Spell", "Wand"),
        row(
            f"The ray hits AC {number(hero.rules.targets.ac(target))}",
            lambda ray: percent(hit_chance(hero, ray, target)),
        ),
        row("It resists a hit", lambda ray: rules.immunity(ray, target) or percent(rules.resist_chance(ray, target))),
        row("It falls asleep", lambda ray: percent(asleep_chance(hero, ray, target)), bold=True),
        row("…if a bounce crosses it twice", lambda ray: percent(asleep_chance(hero, ray, target, passes=2))),
        row(f"Still asleep after {later}", lambda ray: percent(_lasting(hero, ray, target, wait)), bold=True),
        row(f"Dice (at most {LONGEST} turns)", lambda ray: ray.dice),
        row("Mean turns, once asleep", turns),
        row("Mean turns for each ray", lambda ray: mean(mean_turns(hero, ray, target))),
    ]
    fail = 1 - hero.rules.casting.success_chance(hero, hero.catalog.spells["sleep"])
    prose += [
        Grid(grid),
        *([Paragraph(f"Before all this, your cast fails {percent(fail)} of the time.", Tone.WARN)] if fail else []),
    ]
    facts = ["Each melee attack wakes it 1 time in 10.", rules.self_zap, rules.rebound, rules.anger, *rules.notes]
    return [*prose, working_grid(working), heading("Good to know"), *notes(facts)]


def sleep_chart(hero: Hero, both: dict[str, Ray], target: Target) -> Chart:
    series = []
    for source, ray in both.items():
        if falls := asleep_chance(hero, ray, target):
            chances = dict(hero.rules.sleep.duration(ray, target))
            left, points = 1.0, []
            for turn in range(min(max(chances), LONGEST) + 1):
                left -= chances.get(turn, 0)
                points.append((turn, 100 * falls * max(left, 0)))
            series.append(Series(source, points, selected=source == Source.SPELL))
    return Chart(
        "Turns asleep",
        "Turns after the ray",
        "Still asleep",
        series,
        "%",
        100,
        empty="Neither ray can put it to sleep.",
    )
