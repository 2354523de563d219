"""One guess at the hidden things, held against the printed figures by the game's own rules."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any

from msgspec import structs

from planner.advice.jobs import Job
from planner.catalog.records import Attributes
from planner.character.build import MAX_ENCHANTMENT
from planner.character.scales import EXPERT, SKILL_LEVELS, STRENGTH_25, from_scale, to_scale
from planner.character.shown import GOLDEN_HAZE
from planner.game_text.facts.gathering import Facts, Listed
from planner.game_text.solver.draft import draft
from planner.game_text.solver.given import ARMOUR, Given
from planner.game_text.solver.unknowns import Hidden, Possibility, Unknown, hidden_in, identities
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero

# Costs, on the scale of those in unknowns.py.
_OVER_CEILING, _NOT_THE_PRINTED_BASE = 3.0, 4.0
_ENCHANTED, _PROTECTED, _NEGATIVE_PROTECTION = 0.3, 1.0, 4.0
_A_RANK, _OVER_CAP = 0.1, 1.5
_UNSETTLED = 1.5  # A change to what earlier screens settled, or the player typed.
_WRONG_FIGURE = 10  # As far off as ten points of Fail.
_WRONGLY_CASTABLE = 500  # Or wrongly uncastable. As far off as that many Pw.
_MOST_SPELL_POINTS = 20  # That the protection spell can give.

Picks = tuple[int, ...]


def with_pick(picks: Picks, index: int, pick: int) -> Picks:
    return (*picks[:index], pick, *picks[index + 1 :])


@dataclass
class Fit:
    picks: Picks  # An option of each unknown.
    hero: Hero
    cost: float
    distance: int = 0  # From the printed figures; 0 where all agree.
    strain: int = 0  # How many far-fetched things it supposes, such as an attribute over its ceiling.
    ranks: dict[str, list[int]] = field(default_factory=dict)  # Those that fit each school that is not listed.
    enchanted: int | None = None  # The position in `worn` of a piece whose enchantment was worked out from AC.
    needs_less_armour: bool = False  # The printed AC is worse than that of anything which stands in.
    variation: str = ""  # How it differs from another fit with the same picks.


class Fitter:
    """Made by `fitter_for`."""

    def __init__(self, facts: Facts, given: Given) -> None:
        self.facts, self.given = facts, given
        self._drafts: dict[tuple[str, ...], Hero] = {}
        self._bases: dict[Any, tuple[Attributes, float, int, int]] = {}
        self.unknowns: list[Unknown] = [identities(facts, given)]
        self._schools: dict[str, list[Listed]] = defaultdict(list)
        # A figure that is neither 0 nor 100 rules out the most, so those are tried first.
        for listed in sorted(facts.spells.values(), key=lambda listed: listed.fail_or_cost in (0, 100)):
            self._schools[listed.spell.school].append(listed)

    def drafted(self, identity: Possibility) -> Hero:
        if identity.names not in self._drafts:
            role, race = identity.names
            build = draft(self.facts, role, race, self.given)
            self._drafts[identity.names] = Hero(build, self.facts.catalog, self.facts.rules)
        return self._drafts[identity.names]

    def chosen(self, picks: Picks) -> Iterator[tuple[Unknown, Possibility]]:
        return ((unknown, unknown.options[pick]) for unknown, pick in zip(self.unknowns, picks, strict=True))

    def fit(self, picks: Picks, give_up_at: int | None = None) -> Fit | None:
        """With attributes and skills worked out; None once the distance reaches `give_up_at`."""
        hero, stat_step = self._dressed(picks)
        attributes, cost, distance, strain = self._base_attributes(hero)
        if stat_step and (stat := hero.casting.stat or "int") not in self.facts.screens.attributes:
            value = to_scale(stat, attributes.get(stat, 10)) + stat_step
            attributes = attributes | {stat: max(3, min(value, 25))}
        cost += sum(option.cost for _, option in self.chosen(picks))
        fit = Fit(picks, hero.changed(attributes=attributes), cost, distance, strain)
        if give_up_at == 1 and not self._may_fit(fit.hero):
            return None
        for school, spells in self._schools.items():
            self._settle_school(fit, school, spells)
            if give_up_at is not None and fit.distance >= give_up_at:
                return None
        return fit

    def _may_fit(self, hero: Hero) -> bool:
        """A quick look at one spell of each school, which is enough to rule out most guesses."""
        for school, spells in self._schools.items():
            levels = [] if school in self.facts.skills else SKILL_LEVELS[1 : max(hero.caps.get(school, 0), EXPERT) + 1]
            skilled = (hero.with_skill(school, level) for level in (*levels, "unskilled") if levels)
            if all(_distance(each, spells[:1]) for each in chain([hero], skilled)):
                return False
        return True

    def _dressed(self, picks: Picks) -> tuple[Hero, int]:
        hero, stat_step = self.drafted(self.unknowns[0].options[picks[0]]), 0
        for unknown, option in self.chosen(picks):
            if unknown.kind is Hidden.PIECE and option.item and option.cost:
                worn = list(hero.build.worn)
                worn[unknown.position : unknown.position + 1] = [option.item]
                hero = hero.changed(worn=tuple(worn))
            elif unknown.kind is Hidden.WEAPON and option.cost:
                hero = hero.changed(wielded=option.item)
            elif unknown.kind is Hidden.STAND_IN and option.cost:
                shown = len(self.facts.pack.worn)
                jewels = [piece.item for piece in hero.worn[shown:] if piece not in hero.armour]
                filled = {piece.slot for piece in hero.worn[:shown]}
                outfit = [item for item in option.outfit if hero.piece(item).slot not in filled]
                hero = hero.changed(worn=(*hero.build.worn[:shown], *outfit, *jewels))
            elif unknown.kind is Hidden.CUT_LINE and option.cost:
                hero = hero.with_slot(unknown.slot, option.item)
            elif unknown.kind is Hidden.LEVEL:
                hero = hero.changed(level=option.number)
            elif unknown.kind is Hidden.STAT:
                stat_step = option.number
        return hero, stat_step

    def _base_attributes(self, hero: Hero) -> tuple[Attributes, float, int, int]:
        key = hero.role, hero.race, hero.level, hero.build.worn
        if key not in self._bases:
            screens = self.facts.screens
            attributes, distance = dict(hero.build.attributes), 0
            far_fetched: list[float] = []
            for name, shown in screens.attributes.items():
                printed = screens.base_attributes.get(name)
                base = base_that_shows(hero, name, shown, printed)
                if name not in hero.rules.attributes.shown(hero):
                    base = printed or base or shown
                elif base is None:
                    base, distance = printed or shown, distance + _WRONG_FIGURE
                elif not screens.polymorphed:
                    far_fetched += self._costs_of_base(hero, name, base)
                attributes[name] = from_scale(name, base)
            if (
                screens.polymorphed and "str" in self._known_attributes
            ):  # The form's Str says nothing of the hero's own.
                attributes["str"] = hero.build.attributes["str"]
            self._bases[key] = attributes, sum(far_fetched), distance, len(far_fetched)
        return self._bases[key]

    @property
    def _known_attributes(self) -> set[str]:
        typed = {key.removeprefix("attributes.") for key in self.given.typed}
        return typed | self.given.settled.attributes.keys()

    def _costs_of_base(self, hero: Hero, name: str, base: int) -> Iterator[float]:
        if self.facts.screens.base_attributes.get(name) not in (None, base):
            yield _NOT_THE_PRINTED_BASE
        if base > to_scale(name, hero.profile.ceilings.get(name, 25)):
            yield _OVER_CEILING
        # Exercise brings a point at a time.
        if name in self.given.settled.attributes and abs(base - hero.rules.attributes.base(hero, name)) > 1:
            yield _UNSETTLED

    def _settle_school(self, fit: Fit, school: str, spells: Sequence[Listed]) -> None:
        hero = fit.hero
        if school in self.facts.skills:
            fit.distance += _distance(hero, spells)
            return
        usual, cap = hero.trained(school), hero.caps.get(school, 0)
        if (self.facts.lists_all_skills or not cap) and not _distance(hero, spells):
            return
        costs = {rank: _A_RANK * abs(rank - usual) + _OVER_CAP * (rank > cap) for rank in range(max(cap, EXPERT) + 1)}
        heroes = {rank: hero.with_skill(school, SKILL_LEVELS[rank]) for rank in sorted(costs, key=costs.__getitem__)}
        distances = {rank: _distance(skilled, spells) for rank, skilled in heroes.items()}
        best = min(distances, key=distances.__getitem__)
        is_known = f"skills.{school}" in self.given.typed or bool(self.given.settled.skills)
        if distances[best] and (is_known or ARMOUR in self.given.typed):
            best = usual
        # A skill can rise between two menus, but hardly fall.
        fit.strain += best > max(cap, usual) or (is_known and best < usual)
        fit.ranks[school] = [rank for rank in heroes if not distances[rank] and (rank <= cap or rank == best)]
        fit.hero, fit.cost, fit.distance = heroes[best], fit.cost + costs[best], fit.distance + distances[best]

    def with_ac(self, fit: Fit) -> list[Fit]:
        """Each way to account for the printed AC, the likeliest first."""
        facts, hero = self.facts, fit.hero
        if "defense" in facts.numbers:
            # The printed bonus includes what rings and amulets give.
            jewels = hero.changed(worn=tuple(piece.item for piece in hero.armour)).ac - hero.ac
            hero = hero.changed(protection=_held(facts.numbers["defense"] - jewels))
            fit = replace(fit, hero=hero)
        ac = facts.numbers.get("ac", hero.ac)
        gap = hero.ac - ac
        if not gap:
            return [fit]
        if GOLDEN_HAZE in (facts.screens.states or ()):
            hazy = (hero.changed(spell_protection=points) for points in range(1, _MOST_SPELL_POINTS + 1))
            if protected := next((each for each in hazy if each.ac == ac), None):
                return [replace(fit, hero=protected)]
        ways = []
        for position, thing in enumerate(facts.pack.worn[: len(hero.worn)]):
            if "enchantment" not in thing.printed:
                enchanted = _closing_gap(hero, gap, partial(_more_enchanted, hero, position))
                cost = fit.cost + _ENCHANTED * (1 + abs(gap) // 4)
                ways.append(replace(fit, hero=enchanted, cost=cost, enchanted=position))
        ways += self._ways_by_protection(fit, gap)
        ways = [way for way in ways if way.hero.ac == ac and _same_attributes(way.hero, hero)]
        return sorted(ways, key=lambda way: way.cost) or [replace(fit, distance=fit.distance + abs(gap))]

    def _ways_by_protection(self, fit: Fit, gap: int) -> list[Fit]:
        hero, given = fit.hero, self.given
        # Without the inventory, a change of armour is a likelier cause than any change to what the player typed.
        if ARMOUR in given.typed or "protection" in given.typed:
            return []
        protected = _closing_gap(hero, gap, lambda step: hero.changed(protection=_held(hero.build.protection + step)))
        protection = protected.build.protection
        cost = fit.cost + (_PROTECTED if protection >= 0 else _NEGATIVE_PROTECTION) + abs(gap) / 1000
        strain, fit = fit.strain + (protection < 0), replace(fit, needs_less_armour=protection < 0)
        if "armor" not in self.facts.pack.headings:
            # The armour has not been seen, so the gap goes on a piece that stands in for it, and leaves with that.
            for piece in hero.armour[len(self.facts.pack.worn) :]:
                enchanted = _closing_gap(hero, gap, partial(_more_enchanted, hero, hero.worn.index(piece)))
                if enchanted.ac == hero.ac - gap and _same_attributes(enchanted, hero):
                    return [replace(fit, hero=enchanted, cost=cost, strain=strain)]
        elif given.settled.protection is not None:
            cost, strain = cost + _UNSETTLED, strain + 1
        return [replace(fit, hero=protected, cost=cost, strain=strain)]


def fitter_for(facts: Facts, given: Given | None) -> Job[Fitter]:
    fitter = Fitter(facts, given or Given())
    fitter.unknowns += yield from hidden_in(facts, fitter.drafted(fitter.unknowns[0].options[0]), fitter.given)
    return fitter


def _held(value: int) -> int:
    return max(-MAX_ENCHANTMENT, min(value, MAX_ENCHANTMENT))


def _more_enchanted(hero: Hero, position: int, step: int) -> Hero:
    worn = list(hero.build.worn)
    worn[position] = structs.replace(worn[position], enchantment=_held(worn[position].enchantment + step))
    return hero.changed(worn=tuple(worn))


def _closing_gap(hero: Hero, gap: int, raised_by: Callable[[int], Hero]) -> Hero:
    """The hero whose AC is better by `gap`, if a step gives that. In some games it takes two points to gain one."""
    sign = 1 if gap > 0 else -1
    tried = (raised_by(step) for step in (gap, 2 * gap - sign, 2 * gap))
    return next((each for each in tried if each.ac == hero.ac - gap), None) or raised_by(gap)


def _same_attributes(one: Hero, other: Hero) -> bool:
    return all(one.attribute(name) == other.attribute(name) for name in one.build.attributes)


def _distance(hero: Hero, spells: Sequence[Listed]) -> int:
    rules, total = hero.rules, 0
    for listed in spells:
        if listed.fail_or_cost is not None:
            figure = rules.failure.fail_or_cost(hero, listed.spell)
            gap = abs(figure - listed.fail_or_cost)
            total += min(gap, _WRONGLY_CASTABLE) if CANNOT_CAST in (figure, listed.fail_or_cost) else gap
        # The width of a Retention band gives the skill away.
        if listed.band_width and rules.memory.band_width(hero, listed.spell) not in (None, 1, listed.band_width):
            total += 1
    return total


def _shown_with(hero: Hero, name: str, base: int) -> int:
    return hero.changed(attributes=hero.build.attributes | {name: from_scale(name, base)}).attribute(name)


def base_that_shows(hero: Hero, name: str, shown: int, printed: int | None) -> int | None:
    """A value before items that gives the one shown: ^X's, else the draft's, else the lowest."""
    for base in (printed, hero.rules.attributes.base(hero, name)):
        if base and _shown_with(hero, name, base) == shown:
            return base
    bases = range(3, (STRENGTH_25 if name == "str" else 25) + 1)
    index = bisect_left(bases, shown, key=lambda base: _shown_with(hero, name, base))
    return bases[index] if index < len(bases) and _shown_with(hero, name, bases[index]) == shown else None


def is_masked(hero: Hero, name: str) -> bool:
    """Whether another base value would show the same."""
    base, top = hero.rules.attributes.base(hero, name), STRENGTH_25 if name == "str" else 25
    return any(
        3 <= near <= top and _shown_with(hero, name, near) == hero.attribute(name) for near in (base - 1, base + 1)
    )
