"""What the chosen monster does to one way of dressing, and how that compares with another."""

from collections.abc import Callable
from functools import cached_property

from planner.advice.combat.opponents import difficulties_met, is_met
from planner.advice.combat.threat import Threat, threat
from planner.advice.unidentified import Ranges
from planner.reports.monsters.listing import the
from planner.reports.offer import Choice, Offer
from planner.reports.spans import Span
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, change_tone, listed, mean, percent, signed
from planner.rules.hero import Hero
from planner.rules.targets import Target

Ends = tuple[float, float]


class Exposure:
    """Each figure is the least and the most, over the AC, DR and MC that unidentified pieces may give."""

    def __init__(self, ranges: Ranges, target: Target) -> None:
        self.hero, self.target = ranges.hero, target
        self._ranges = ranges

    @cached_property
    def threats(self) -> list[Threat]:
        if not self._ranges.pieces:
            return [threat(self.hero, self.target)]
        distinct = {(each.ac, each.mc, each.rules.reduction.shown(each)): each for each in self._ranges.defenders}
        return [threat(each, self.target) for each in distinct.values()]

    def _ends(self, figure: Callable[[Threat], float]) -> Ends:
        figures = [figure(each) for each in self.threats]
        return min(figures), max(figures)

    @cached_property
    def damage(self) -> Ends:
        return self._ends(lambda each: each.damage_a_turn)

    @property
    def hit_chance(self) -> Ends:
        return self._ends(lambda each: each.hit_chance or 0)

    @property
    def kill_chance(self) -> Ends:
        return self._ends(lambda each: each.kill_chance(self.hero.build.hp))


def ends_text(ends: Ends, written: Callable[[float], str]) -> str:
    return "–".join(dict.fromkeys(map(written, ends)))


def damage_change(before: Exposure, after: Exposure) -> int:
    """As a percentage. It is 0 where either is a range, which then speaks for itself, or where there was none."""
    (least, old), (new_least, new) = before.damage, after.damage
    if least != old or new_least != new or not old:
        return 0
    return max(round(100 * (new - old) / old), -99 if new else -100)


def damage_cell(before: Exposure, after: Exposure) -> Cell:
    if not after.threats[0].attacks:
        return Cell(NONE, tone=Tone.DIM, tip="It has no attack in melee that the planner counts.")
    change = damage_change(before, after)
    chips = (Span(f"{signed(change)}%", change_tone(change)),) if change else ()
    return Cell(ends_text(after.damage, mean), after.damage[1], chips=chips)


def hit_cell(before: Exposure, after: Exposure) -> Cell:
    (least, old), (new_least, new) = before.hit_chance, after.hit_chance
    change = round(100 * (new - old)) if (least, new_least) == (old, new) else 0
    chips = (Span(signed(change), change_tone(change)),) if change else ()
    return Cell(ends_text((new_least, new), percent), new, chips=chips)


def kill_cell(exposure: Exposure) -> Cell:
    ends, turn, tip = exposure.kill_chance, exposure.threats[0], f"At {exposure.hero.build.hp:,} HP."
    if ends[1]:
        return Cell(ends_text(ends, percent), ends[1], Tone.WARN, tip=tip)
    if turn.not_counted or turn.doubt:
        return Cell("not known", tip=f"{tip} The attacks that are counted cannot, but others may.")
    return Cell(percent(0), 0, tip=tip)


def damage_clause(before: Exposure, after: Exposure) -> tuple[str, bool]:
    """Such as "takes 18% less damage from the troll", and whether that is a gain. Empty if nothing can be said."""
    monster = the(after.target.monster)
    if change := damage_change(before, after):
        return f"takes {abs(change)}% {'less' if change < 0 else 'more'} damage from {monster}", change < 0
    old, new = ends_text(before.damage, mean), ends_text(after.damage, mean)
    if old == new:
        return "", False
    return f"takes {new} damage a turn from {monster} in place of {old}", after.damage[1] < before.damage[1]


def not_counted(exposure: Exposure) -> str:
    turn, monster = exposure.threats[0], the(exposure.target.monster)
    sentences = [f"Not counted for {monster}: {listed(turn.not_counted)}."] if turn.not_counted else []
    return " ".join(sentences + ([f"Not exact: {turn.doubt}."] if turn.doubt else []))


def monster_offer(hero: Hero) -> Offer:
    """Every monster, led by those met around this hero's level."""
    monsters = hero.catalog.monsters
    met = difficulties_met(hero)
    ordered = sorted(monsters.values(), key=lambda each: (not is_met(met, each), each.difficulty, each.name))

    def difficulty(choice: Choice) -> Cell:
        return Cell(str(monsters[choice.label].difficulty), monsters[choice.label].difficulty)

    def heading(choice: Choice) -> str:
        return "Met around your level" if is_met(met, monsters[choice.label]) else "All the others"

    columns: list[Column[Choice]] = [
        words_column("Monster", lambda choice: Cell(choice.label), "baby shimmering dragon", stretch=True),
        Column("Difficulty", difficulty, "99"),
    ]
    return Offer(Table("Monsters", columns, [Choice(each.name, each.name) for each in ordered], heading=heading))
