"""One change to a hero, which can be tried out, priced, and turned into an action on a plan."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.catalog.words import counted, listed
from planner.character.scales import SKILL_LEVELS
from planner.planning.actions.base import Action, Several
from planner.planning.actions.gear import SetSlot
from planner.planning.actions.growth import SetAttribute, SetLevel, SetSkill
from planner.rules.gear import COVERED_BY
from planner.rules.hero import Hero


class Change(Struct, frozen=True):
    def of(self, hero: Hero) -> Hero:
        raise NotImplementedError

    def action(self) -> Action:
        raise NotImplementedError

    def words(self, hero: Hero) -> str:
        raise NotImplementedError

    def price(self, hero: Hero, spell: Spell) -> list[str]:
        """What it costs by itself. Changes of gear offset each other, so `price_of` prices those together."""
        return []

    def effort(self, hero: Hero) -> float:
        """A rough order among changes that do equally well: dressing before training before levelling."""
        raise NotImplementedError

    def lesser(self, hero: Hero) -> list["Change"]:
        """Smaller changes of the same kind, smallest first."""
        return []


class Equip(Change, frozen=True):
    slot: str  # Of armour, or "wielded".
    item: Item | None
    owned: bool = True

    def of(self, hero: Hero) -> Hero:
        return hero.changed(wielded=self.item) if self.slot == "wielded" else hero.with_slot(self.slot, self.item)

    def action(self) -> Action:
        return SetSlot(self.slot, self.item)

    def words(self, hero: Hero) -> str:
        held = self.slot == "wielded"
        if self.item is None:
            return f"{'put away' if held else 'take off'} the {self.label(hero)}"
        name = f"the {self.item.enchantment:+} {self.label(hero)}" if self.item.enchantment else self.name(hero)
        return f"{'wield' if held else 'wear'} {name}"

    def name(self, hero: Hero) -> str:
        """The label with its article, which an artifact such as Vilya does without."""
        artifact = self.item and self.item.artifact
        return artifact if artifact and not artifact.startswith("The ") else f"the {self.label(hero)}"

    def label(self, hero: Hero) -> str:
        """Of the piece that goes on, or else of the one that comes off. It has no article."""
        holder = self.of(hero) if self.item else hero
        return (holder.wielded if self.slot == "wielded" else holder.in_slot(self.slot)).label.removeprefix("The ")

    def effort(self, hero: Hero) -> float:
        after = self.of(hero)
        to_find = 0 if self.owned else 30 if self.item and self.item.artifact else 6
        return 1 + max(after.ac - hero.ac, 0) / 4 + 3 * len(hero.properties - after.properties) + to_find


class Train(Change, frozen=True):
    skill: str
    rank: int

    def of(self, hero: Hero) -> Hero:
        return hero.with_skill(self.skill, SKILL_LEVELS[self.rank])

    def action(self) -> Action:
        return SetSkill(self.skill, SKILL_LEVELS[self.rank])

    def words(self, hero: Hero) -> str:
        return f"reach {SKILL_LEVELS[self.rank].title()} in {self.skill}"

    def slots(self, hero: Hero) -> int:
        ranks = range(hero.trained(self.skill), self.rank)
        return sum(hero.rules.skills.slots_for(hero, self.skill, rank + 1) for rank in ranks)

    def price(self, hero: Hero, spell: Spell) -> list[str]:
        rules, ranks, slots = hero.rules.skills, range(hero.trained(self.skill), self.rank), self.slots(hero)
        casts = sum(rules.casts_to_advance(spell, rank) for rank in ranks)
        return [counted(slots, "skill slot"), f"up to {counted(casts, 'cast')} of {spell.name} as practice"]

    def effort(self, hero: Hero) -> float:
        return 3 * (self.rank - hero.trained(self.skill))

    def lesser(self, hero: Hero) -> list[Change]:
        return [Train(self.skill, rank) for rank in range(hero.trained(self.skill) + 1, self.rank)]


class Advance(Change, frozen=True):
    level: int

    def of(self, hero: Hero) -> Hero:
        return hero.changed(level=self.level)

    def action(self) -> Action:
        return SetLevel(self.level)

    def words(self, hero: Hero) -> str:
        return f"reach XL {self.level}"

    def price(self, hero: Hero, spell: Spell) -> list[str]:
        levels = self.level - hero.level
        return [counted(levels, "more level")]

    def effort(self, hero: Hero) -> float:
        return 2.5 * (self.level - hero.level)

    def lesser(self, hero: Hero) -> list[Change]:
        return [Advance(level) for level in range(hero.level + 1, self.level)]


class RaiseAttribute(Change, frozen=True):
    attribute: str
    value: int

    def _points(self, hero: Hero) -> int:
        return self.value - hero.rules.attributes.base(hero, self.attribute)

    def of(self, hero: Hero) -> Hero:
        return hero.changed(attributes=hero.build.attributes | {self.attribute: self.value})

    def action(self) -> Action:
        return SetAttribute(self.attribute, self.value)

    def words(self, hero: Hero) -> str:
        return f"raise base {self.attribute.capitalize()} to {self.value}"

    def price(self, hero: Hero, spell: Spell) -> list[str]:
        points = self._points(hero)
        return [f"{counted(points, 'more point')} of {self.attribute.capitalize()}"]

    def effort(self, hero: Hero) -> float:
        return 4 * self._points(hero)

    def lesser(self, hero: Hero) -> list[Change]:
        return [RaiseAttribute(self.attribute, self.value - less) for less in range(self._points(hero) - 1, 0, -1)]


def with_changes(hero: Hero, changes: Iterable[Change]) -> Hero:
    for change in changes:
        hero = change.of(hero)
    return hero


def action_for(hero: Hero, changes: Sequence[Change]) -> Action:
    """All of the changes, as one step to undo."""
    return Several(", ".join(change.words(hero) for change in changes), tuple(change.action() for change in changes))


def price_of(hero: Hero, spell: Spell, changes: Sequence[Change]) -> list[str]:
    """In sentences."""
    gear = [change for change in changes if isinstance(change, Equip)]
    needs = [part for change in changes for part in change.price(hero, spell)]
    return [*gear_price(hero, gear), *([f"It needs {listed(needs)}."] if needs else [])]


def gear_price(hero: Hero, gear: Sequence[Equip]) -> list[str]:
    after = with_changes(hero, gear)
    price = [f"AC {hero.ac} → {after.ac}".replace("-", "−")] if after.ac != hero.ac else []
    old_dr, new_dr = hero.rules.reduction.shown(hero), hero.rules.reduction.shown(after)
    price += [f"DR {old_dr} → {new_dr}".replace("-", "−")] if new_dr != old_dr else []
    price += [f"MC {hero.mc} → {after.mc}"] if after.mc < hero.mc else []
    price = [f"{', '.join(price)}."] if price else []
    if lost := sorted(hero.properties - after.properties):
        price.append(f"You lose {listed(lost)}.")
    if unowned := [change.name(hero) for change in gear if not change.owned]:
        price.append(f"You do not own {listed(unowned, last='or')}.")
    changed = {change.slot for change in gear}
    opened = changed.union(*(COVERED_BY.get(slot, ()) for slot in changed)) - {"wielded"}
    moved = [piece for slot in opened for piece in (hero.in_slot(slot), after.in_slot(slot)) if piece]
    if turns := sum(max(piece.row.delay, 1) for piece in moved):
        price.append(f"Changing takes about {counted(turns, 'turn')}.")
    rules = hero.rules.gear
    if changed & rules.stuck_slots(hero) or ("wielded" in changed and rules.weapon_sticks(hero)):
        price.append("A curse must be lifted first.")
    return price
