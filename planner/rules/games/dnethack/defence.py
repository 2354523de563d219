"""The protection spell and the load in dNetHack (spell.c, cast_protection; hack.c, weight_cap; attrib.c, acurr)."""

from planner.catalog.records import Slot
from planner.rules.arithmetic import clamp
from planner.rules.hero import Hero
from planner.rules.load import LoadRules
from planner.rules.protection import ProtectionRules
from planner.rules.working import Tally

_HUMAN_WEIGHT = 1_450


class Protection(ProtectionRules):
    def gain(self, hero: Hero, ac_without: int, points: int) -> int:
        return 2 * hero.level.bit_length() - points


class Load(LoadRules):
    # What some bodies carry, as a numerator and a denominator.
    builds = {"chiropteran": (3, 2)}

    def strength(self, hero: Hero) -> int:
        """Str is kept on a scale of its own, on which each step of 18/xx is 5."""
        base = hero.rules.attributes.base(hero, "str")
        value = base if base <= 18 else 18 + (base - 18) // 5 if base <= 118 else base - 80
        value += sum(piece.enchantment for piece in hero.worn if piece.name == "ring of gain strength")
        if hero.race == "orc":
            value += hero.level // 3
            value += 20 if value > 18 else 0
        value = clamp(value, 3, 45)
        if hero.wears("belt of weakness"):
            value = 14 if hero.wears("gauntlets of power") else 3
        elif hero.wears("gauntlets of power") or hero.wears("belt of power"):
            value = 45
        return value if value <= 18 else 19 + value // 10 if value <= 41 else value - 20

    def limit(self, hero: Hero, tally: Tally) -> int:
        most = self.limit_of_body(hero, tally)
        if hero.race == "orc":
            tally.become("an orc gains this with XL", 2 * tally.value // 3 + hero.level * tally.value // 30)
            return 2 * most // 3 + hero.level * most // 30
        return most

    def body_weight(self, hero: Hero) -> int:
        return hero.profile.race.weight

    def limit_of_body(self, hero: Hero, tally: Tally) -> int:
        weight = self.body_weight(hero)
        if "strong" in hero.profile.race.traits and weight <= _HUMAN_WEIGHT:
            return self.most
        if hero.race == "yuki-onna":
            tally.become("a yuki-onna has at least 1000", max(tally.value, 1_000))
        else:
            tally.become(f"× your body's weight, {weight} / {_HUMAN_WEIGHT}", tally.value * weight // _HUMAN_WEIGHT)
        return self.most * weight // _HUMAN_WEIGHT

    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        belt = hero.in_slot(Slot.BELT)
        if belt.name == "belt of carrying":
            share = tally.value // (8 if belt.item.buc == "uncursed" else 4)
            tally.add(belt.label, -share if belt.cursed else share)
        tally.add("hiking boots", most // 10 if hero.in_slot(Slot.BOOTS).item.appearance == "hiking boots" else 0)
        breathes_fire = hero.race == "half-dragon" and hero.build.species == "red" and hero.level >= 15
        times, over = (6, 5) if breathes_fire else self.builds.get(hero.race, (1, 1))
        tally.become(f"your race, {hero.race}", tally.value * times // over)

    def room(self, hero: Hero) -> int:
        belt = hero.in_slot(Slot.BELT)
        return super().room(hero) - (500 - belt.weight if belt.name == "belt of weight" else 0)
