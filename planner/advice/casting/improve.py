"""The cheapest ways to bring one spell's Fail down to a target."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.casting.changes import Advance, Change, Equip, RaiseAttribute, Train, with_changes
from planner.advice.casting.powers import artifacts_to_wear, bindings
from planner.advice.jobs import Job
from planner.advice.outfits.parts import Measure, PartOutfit, no_worse
from planner.advice.outfits.search import candidates, catalogue
from planner.advice.unidentified import Assume, fail_assuming, worst_part
from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.scales import to_scale
from planner.planning.skill_slots import level_with_slots
from planner.rules.hero import Hero

# A piece that is not owned, and that raises the casting stat by its enchantment, is imagined at this.
HOPED_ENCHANTMENT = 5


class Fix(NamedTuple):
    changes: tuple[Change, ...]
    fail_or_cost: int


class Advice(NamedTuple):
    singles: list[Fix]  # Best first.
    next_level: Fix | None
    shortest: Fix | None  # None where the target is out of reach.
    best_case: Fix
    with_top_stat: int  # The best case, were the casting stat 25.


class _Adviser:
    def __init__(self, hero: Hero, spell: Spell, owned: Sequence[Item], assume: Assume, free_slots: int | None) -> None:
        self._level_with = None if free_slots is None else level_with_slots(hero, free_slots)
        self.hero, self.spell, self.owned, self.assume = hero, spell, owned, assume
        self.stats = sorted(hero.rules.failure.attributes_read(hero, spell))
        self.now = self.fail_or_cost(hero)

    def fail_or_cost(self, hero: Hero) -> int:
        return fail_assuming(hero, self.spell, self.assume)

    def _level_for(self, training: Train) -> int | None:
        """The first at which the hero has the slots; None if there is none."""
        return self._level_with(training.slots(self.hero)) if self._level_with else self.hero.level

    def _with_level_for_slots(self, changes: Sequence[Change]) -> Sequence[Change]:
        """Training that the free slots do not pay for comes with the level that does."""
        needed = max((self._level_for(each) or 0 for each in changes if isinstance(each, Train)), default=0)
        if needed <= max((each.level for each in changes if isinstance(each, Advance)), default=self.hero.level):
            return changes
        if any(isinstance(each, Advance) for each in changes):
            return [Advance(needed) if isinstance(each, Advance) else each for each in changes]
        return [*changes, Advance(needed)]

    def fix(self, changes: Sequence[Change]) -> Fix | None:
        """None where the game would not allow the changes together."""
        changes = self._with_level_for_slots(changes)
        hero = with_changes(self.hero, changes)
        touches_hands = any(isinstance(c, Equip) and c.slot in ("wielded", "shield") for c in changes)
        if touches_hands and hero.rules.gear.clash(hero, hero.shield):
            return None
        return Fix(tuple(changes), self.fail_or_cost(hero))

    def with_top_stat(self, hero: Hero) -> Hero:
        return hero.changed(attributes=hero.build.attributes | dict.fromkeys(self.stats, 25))

    def growth(self) -> list[Change]:
        """Skill, level and attributes, each as far as it goes."""
        hero, school = self.hero, self.spell.school
        most: list[Change] = [Advance(MAX_LEVEL)] if hero.level < MAX_LEVEL else []
        ranks = [Train(school, rank) for rank in range(hero.trained(school) + 1, hero.caps.get(school, 0) + 1)]
        most += [training for training in ranks if self._level_for(training)][-1:]
        for stat in self.stats:
            ceiling = to_scale(stat, hero.profile.ceilings.get(stat, 18))
            if ceiling > hero.rules.attributes.base(hero, stat):
                most.append(RaiseAttribute(stat, ceiling))
        return most

    def armour(self) -> Job[list[list[Change]]]:
        """For each slot, the cheapest piece of each kind that might do better than what is on."""
        hero = self.hero
        measure = Measure(hero, [self.spell], with_ac=False, among=self.owned)
        part_of = partial(worst_part, measure) if self.assume is Assume.WORST else measure.part
        boost = hero.rules.attributes.boost
        hoped = [
            item
            for item in catalogue(hero, HOPED_ENCHANTMENT)
            if any(boost(hero, hero.piece(item), stat) > 2 for stat in self.stats)
        ]
        options = []
        for slot, pieces in candidates(hero, [*self.owned, *catalogue(hero), *hoped]).items():
            worn = part_of(slot, hero.in_slot(slot))
            might_help = []
            for piece in pieces:
                part = part_of(slot, piece)
                if part.traits != worn.traits or not no_worse(worn.costs, part.costs):
                    change = Equip(slot, piece.item if piece else None, not piece or piece.item in self.owned)
                    might_help.append(((change.effort(hero), change.of(hero).ac), part, change))
                yield
            options.append(_promising([entry[1:] for entry in sorted(might_help, key=lambda entry: entry[0])]))
        return [slot for slot in options if slot]

    def weapons(self) -> Job[list[Change]]:
        """The cheapest way to each Fail that a wielded item alone can bring."""
        hero, catalog = self.hero, self.hero.catalog
        held = [item for item in self.owned if item.item not in catalog.wearables]
        aids = (*hero.rules.gear.tools, *hero.rules.failure.own_aids(self.spell))
        others = [Item(name) for name in (*catalog.weapons, *aids)]
        others += [Item(a.item, artifact=a.name) for a in catalog.artifacts.values() if a.recorded]
        # Armour, or a Fail at 0% or 100%, can hide what a weapon does, so it is judged on several heroes.
        grown = with_changes(hero, self.growth())
        stages = (hero, grown, self.with_top_stat(grown))
        test_heroes = [hero, *(stage.changed(worn=(), level=level) for stage in stages for level in (1, 12, MAX_LEVEL))]
        before = [self.fail_or_cost(test_hero) for test_hero in test_heroes]
        best: dict[tuple[int, ...], Change] = {}
        for item in [None, *held, *(item for item in others if item.item not in catalog.wearables)]:
            change = Equip("wielded", item, item is None or item in held)
            after = tuple(self.fail_or_cost(change.of(test_hero)) for test_hero in test_heroes)
            if not no_worse(before, after) and not hero.rules.gear.misfit(hero, hero.held(item)):
                best.setdefault(after, change)
            yield
        return list(best.values())

    def artifacts(self) -> Job[list[Fix]]:
        """Those that help by being artifacts, and not just as the plain thing would.

        Each is tried alone, since a hero is unlikely to find two, and every one would multiply the combinations.
        """
        best: dict[Item, Fix] = {}
        for change in artifacts_to_wear(self.hero, self.owned):
            fix, item = self.fix([change]), change.item
            if fix and item and fix.fail_or_cost < (best[item].fail_or_cost if item in best else self.now):
                plain = replace(change, item=replace(item, artifact=None))
                if fix.fail_or_cost < self.fail_or_cost(plain.of(self.hero)):
                    best[item] = fix
            yield
        return list(best.values())

    def spirits(self) -> Job[tuple[list[Fix], list[Change]]]:
        """The best way to bind each spirit that helps alone, and the one that does most for a hero who has grown."""
        bare = self.hero.changed(worn=())
        stages = (self.hero, bare, with_changes(bare, self.growth()))
        before = [self.fail_or_cost(stage) for stage in stages] if self.hero.catalog.spirits else []
        tried = []
        for change in bindings(self.hero):
            after = [self.fail_or_cost(change.of(stage)) for stage in stages]
            if not no_worse(before, after):
                tried.append((after, change))
            yield
        tried.sort(key=lambda entry: entry[0], reverse=True)
        alone = {change.spirit: Fix((change,), after[0]) for after, change in tried if after[0] < self.now}
        strongest = sorted(tried, key=lambda entry: entry[0][::-1])[:1]
        return list(alone.values()), [change for _, change in strongest]

    def eased(self, fix: Fix, target: int) -> Fix:
        """The same changes, each made no larger than the target needs."""
        # Skills come first, since a lower rank may need fewer levels.
        for index in sorted(range(len(fix.changes)), key=lambda index: not isinstance(fix.changes[index], Train)):
            for lesser in fix.changes[index].lesser(self.hero):
                easier = self.fix((*fix.changes[:index], lesser, *fix.changes[index + 1 :]))
                if easier and easier.fail_or_cost <= target:
                    fix = easier
                    break
        without_levels = self.fix([change for change in fix.changes if not isinstance(change, Advance)])
        return without_levels if without_levels and without_levels.fail_or_cost <= target else fix

    def effort(self, fix: Fix) -> float:
        return sum(change.effort(self.hero) for change in fix.changes)


def _promising(cheapest_first: list[tuple[PartOutfit, Equip]]) -> list[Change]:
    """Drop a piece where a cheaper one is no worse. Taking a piece off never hides swapping it."""
    kept: list[tuple[PartOutfit, Equip]] = []
    for part, change in cheapest_first:
        rivals = (rival for rival, _ in kept if rival.traits == part.traits and bool(rival.items) == bool(part.items))
        if not any(no_worse(rival.costs, part.costs) for rival in rivals):
            kept.append((part, change))
    return [change for _, change in kept]


def advise(
    hero: Hero,
    spell: Spell,
    owned: Sequence[Item],
    target: int,
    assume: Assume = Assume.WORST,
    free_slots: int | None = None,
) -> Job[Advice]:
    """Where a piece is unidentified, each Fail is the one that `assume` says.

    With `free_slots`, advice to train includes the level that brings the slots for it.
    """
    adviser = _Adviser(hero, spell, owned, assume, free_slots)
    growth = adviser.growth()
    armour = yield from adviser.armour()
    gear = [*armour, *filter(None, [(yield from adviser.weapons())])]

    singles, strongest_spirit = yield from adviser.spirits()
    singles += yield from adviser.artifacts()
    next_level = None
    for change in (change for options in gear for change in options):
        if (fix := adviser.fix([change])) and fix.fail_or_cost < adviser.now:
            singles.append(fix)
    for most in growth:
        steps = [fix for change in (*most.lesser(hero), most) if (fix := adviser.fix([change]))]
        helping = [fix for fix in steps if fix.fail_or_cost < adviser.now]
        singles += (
            helping[:1] + [fix for fix in helping[1:] if fix.fail_or_cost <= target < helping[0].fail_or_cost][:1]
        )
        if helping and isinstance(most, Advance):
            next_level = helping[0]
        yield
    singles.sort(key=lambda fix: (max(fix.fail_or_cost, target), adviser.effort(fix)))

    gear += [strongest_spirit] if strongest_spirit else []
    best = yield from _best_case(adviser, growth, gear)
    goal = max(target, best.fail_or_cost)
    shortest = yield from _shortest(adviser, [*([most] for most in growth), *gear], goal)
    top = adviser.with_top_stat(with_changes(hero, best.changes))
    return Advice(singles, next_level, shortest if goal == target else None, shortest, adviser.fail_or_cost(top))


def _best_case(adviser: _Adviser, growth: list[Change], gear: list[list[Change]]) -> Job[Fix]:
    best = Fix((), adviser.now)
    for chosen in product(*([None, *options] for options in gear)):
        fix = adviser.fix([*growth, *filter(None, chosen)])
        if fix and fix.fail_or_cost < best.fail_or_cost:
            best = fix
        if best.fail_or_cost <= adviser.hero.rules.failure.best_possible(adviser.hero, adviser.spell):
            break
        yield
    return best


def _shortest(adviser: _Adviser, dimensions: list[list[Change]], target: int) -> Job[Fix]:
    """The fewest changes that reach a target which is known to be in reach; of those, the least effort."""
    for count in range(len(dimensions) + 1):
        reaching = []
        for chosen in combinations(dimensions, count):
            for changes in product(*chosen):
                if (fix := adviser.fix(changes)) and fix.fail_or_cost <= target:
                    reaching.append(adviser.eased(fix, target))
                yield
        if reaching:
            return min(reaching, key=adviser.effort)
    return Fix((), adviser.now)
