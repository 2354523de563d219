"""The best order in which to advance skills, for the spells that a player wants.

An order is worth the number of levels, summed over the spells, at which each is reliable. The slots that a set of
ranks costs do not depend on the order in which they were bought, and so neither does the level at which the hero has
them. The best order is therefore the best path through the sets of ranks, which is found exactly.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.scales import SKILL_LEVELS
from planner.planning.skill_slots import TimedStep, level_with_slots
from planner.rules.hero import Hero

_NEVER = MAX_LEVEL + 1
_STATES_A_SLICE = 500

_Ranks = tuple[int, ...]
Test = Callable[[Hero, Spell], bool]


class SkillOrder(NamedTuple):
    steps: list[TimedStep]
    reliable_at: dict[str, int | None]


class _Move(NamedTuple):
    skill: str
    rank: int
    slots: int
    shift: int  # What it adds to the number that stands for a set of ranks.
    worth: list[int]  # By the level at which it is made.


class _Reliability:
    """The levels at which a spell is reliable with given ranks."""

    def __init__(self, stages: Sequence[Hero], is_reliable: Test) -> None:
        self._stages, self._is_reliable = stages, is_reliable
        self._spans = [range(*ends) for ends in pairwise([*(stage.level for stage in stages), _NEVER])]
        self._heroes: dict[tuple[int, tuple[tuple[str, int], ...]], Hero] = {}

    def _hero(self, stage: Hero, level: int, ranks: Mapping[str, int]) -> Hero:
        key = (level, tuple(ranks.items()))
        if key not in self._heroes:
            raised = {skill: SKILL_LEVELS[rank] for skill, rank in ranks.items() if rank > stage.trained(skill)}
            self._heroes[key] = stage.changed(level=level, skills=stage.build.skills | raised)
        return self._heroes[key]

    def _within(self, stage: Hero, span: range, spell: Spell, ranks: Mapping[str, int]) -> range:
        def is_reliable(level: int) -> bool:
            return self._is_reliable(self._hero(stage, level, ranks), spell)

        # With the same gear and attributes, a higher level never makes a spell worse.
        return span[bisect_left(span, True, key=is_reliable) :]

    def levels(self, spell: Spell, ranks: Mapping[str, int]) -> list[int]:
        spans = zip(self._stages, self._spans, strict=True)
        return [level for stage, span in spans for level in self._within(stage, span, spell, ranks)]


def _linked_skills(hero: Hero, spells: Iterable[Spell]) -> dict[tuple[str, ...], list[Spell]]:
    """The spells, under the skills that they read. Skills are grouped where one spell reads several."""
    groups: dict[tuple[str, ...], list[Spell]] = {}
    for spell in spells:
        skills, members = hero.rules.failure.skills_read(hero, spell), [spell]
        for other in [other for other in groups if not skills.isdisjoint(other)]:
            skills, members = skills.union(other), groups.pop(other) + members
        groups[tuple(sorted(skills))] = members
    return dict(sorted(groups.items()))


class _Group:
    """Skills whose ranks are weighed together. Each set of their ranks has a place, counted from the present one."""

    def __init__(self, hero: Hero, skills: tuple[str, ...], spells: list[Spell], reliability: _Reliability) -> None:
        self.skills = skills
        self.ranks: list[_Ranks] = list(
            product(
                *(range(hero.trained(skill), max(hero.cap(skill) or 0, hero.trained(skill)) + 1) for skill in skills)
            )
        )
        self.levels = [
            {spell.name: reliability.levels(spell, dict(zip(skills, ranks, strict=True))) for spell in spells}
            for ranks in self.ranks
        ]

    def _worth(self, place: int) -> list[int]:
        """For each level, the reliable levels from there on, summed over the spells."""
        counts = [0] * (_NEVER + 1)
        for levels in self.levels[place].values():
            for level in levels:
                counts[level] += 1
        return list(accumulate(reversed(counts)))[::-1]

    def place_after(self, place: int, skill: str) -> int | None:
        raised = tuple(rank + (name == skill) for name, rank in zip(self.skills, self.ranks[place], strict=True))
        return self.ranks.index(raised) if raised in self.ranks else None

    def moves(self, hero: Hero, stride: int) -> list[list[_Move]]:
        """From each place. There are none from a place that no higher one improves on."""
        worths = [self._worth(place) for place in range(len(self.ranks))]
        moves: list[list[_Move]] = [[] for _ in self.ranks]
        for place in reversed(range(len(self.ranks))):
            for skill, rank in zip(self.skills, self.ranks[place], strict=True):
                if (after := self.place_after(place, skill)) is None:
                    continue
                worth = [new - old for new, old in zip(worths[after], worths[place], strict=True)]
                if any(worth) or moves[after]:
                    slots = hero.rules.skills.slots_for(hero, skill, rank + 1)
                    moves[place].append(_Move(skill, rank + 1, slots, (after - place) * stride, worth))
        return moves


def _best_moves(hero: Hero, groups: Sequence[_Group], level_by_slots: Sequence[int]) -> Job[list[_Move]]:
    """Of the orders that are worth the most, one that spends the fewest slots."""
    tables, stride = [], 1
    for group in groups:
        tables.append((stride, len(group.ranks), group.moves(hero, stride)))
        stride *= len(group.ranks)
    most_slots = len(level_by_slots) - 1
    states_by_slots: list[list[int]] = [[0], *([] for _ in range(most_slots))]
    worths, last_moves, best = {0: 0}, dict[int, _Move](), 0
    for spent, states in enumerate(states_by_slots):
        for count, state in enumerate(states):
            if count % _STATES_A_SLICE == 0:
                yield
            worth = worths[state]
            if worth > worths[best]:
                best = state
            for stride, size, moves in tables:
                for move in moves[state // stride % size]:
                    if (slots := spent + move.slots) > most_slots:
                        continue
                    after, new = state + move.shift, worth + move.worth[level_by_slots[slots]]
                    old = worths.get(after)
                    if old is None:
                        states_by_slots[slots].append(after)
                    if old is None or new > old:
                        worths[after], last_moves[after] = new, move
    order = []
    while best:
        order.append(last_moves[best])
        best -= last_moves[best].shift
    return order[::-1]


def _first_reliable(group: _Group, steps: Sequence[TimedStep]) -> dict[str, int | None]:
    places = [0] * _NEVER  # By level.
    for step in steps:
        if step.skill in group.skills and step.level and (after := group.place_after(places[-1], step.skill)):
            places[step.level :] = [after] * (_NEVER - step.level)
    return {
        name: next((level for level, place in enumerate(places) if level in group.levels[place][name]), None)
        for name in group.levels[0]
    }


def best_order(stages: Sequence[Hero], spells: Sequence[Spell], is_reliable: Test, free_slots: int) -> Job[SkillOrder]:
    """`stages` holds the hero now, and then at each later level at which gear or attributes change.

    `free_slots` is negative where slots that are still to come are kept for something else.
    """
    hero, reliability, groups = stages[0], _Reliability(stages, is_reliable), []
    for skills, members in _linked_skills(hero, spells).items():
        groups.append(_Group(hero, skills, members, reliability))
        yield
    # No order can spend more than every rank costs.
    dearest = sum(
        hero.rules.skills.slots_for(hero, skill, rank + 1)
        for group in groups
        for skill, lowest, highest in zip(group.skills, group.ranks[0], group.ranks[-1], strict=True)
        for rank in range(lowest, highest)
    )
    level_with = level_with_slots(hero, free_slots)
    level_by_slots = [hero.level, *filter(None, map(level_with, range(1, dearest + 1)))]
    moves = yield from _best_moves(hero, groups, level_by_slots)
    totals = accumulate(move.slots for move in moves)
    steps = [
        TimedStep(move.skill, move.rank, move.slots, level_by_slots[total])
        for move, total in zip(moves, totals, strict=True)
    ]
    first = {name: level for group in groups for name, level in _first_reliable(group, steps).items()}
    return SkillOrder(steps, {spell.name: first[spell.name] for spell in spells})
