"""What is left of a hit's dice, by its kind (mhitu.c, hitmu; attrib.c, poisoned). Read from the source."""

from collections.abc import Callable
from functools import cached_property

from planner.catalog.records import Slot
from planner.rules.blows import MISS, Swing, half, rolled
from planner.rules.chance import Distribution, certain, uniform
from planner.rules.working import RolledTally

KILLS = 1_000_000  # Stands for the damage of a hit that kills whatever the hero's HP.
DEATH = certain(KILLS)
POISONS = ("poison", "dexterity poison", "constitution poison")
HitRule = Callable[[Swing], Distribution[int]]


def sometimes(chance: float, then: Distribution[int], otherwise: Distribution[int]) -> Distribution[int]:
    branches = ((then, chance), (otherwise, 1 - chance))
    return Distribution((damage, p * q) for damages, p in branches for damage, q in damages)


class HitRules:
    thin_boots: tuple[str, ...] = ("low boots", "iron shoes")
    helm_blocks = 7 / 8  # Of the tentacles that would eat the brain.
    brain_costs_twice = False
    half_damage_eases_poison = False
    deadly_touches = 3  # In 20.

    def damage(self, swing: Swing) -> Distribution[int]:
        """The HP that a hit of any kind costs."""
        damage = self._rules.get(swing.attack.kind, self.whole)(swing)
        extra = swing.hero.rules.blows.extra_damage(swing)
        return damage.map(lambda points: points + extra) if extra else damage

    def counts(self, swing: Swing) -> bool:
        """Whether this attack's damage is known."""
        return True

    def follows_ac_roll(self, swing: Swing) -> bool:
        """Whether the damage reads the round's roll of the hero's AC."""
        return swing.hero.rules.blows.cut_follows_ac_roll

    @cached_property
    def _rules(self) -> dict[str, HitRule]:
        return self.kinds()

    def kinds(self) -> dict[str, HitRule]:
        """The rule for each kind that does not simply do its dice."""
        return {
            **dict.fromkeys(("fire", "cold", "shock"), self.element),
            **dict.fromkeys(("blindness", "confusion", "drain energy", "steal item"), self.nothing),
            **dict.fromkeys(POISONS, self.poison),
            "acid": self.acid,
            "stun": self.stun,
            "disease": self.unless_resisted,
            "sliming": self.sliming,
            "wound legs": self.wound_legs,
            "drowning": self.drowning,
            "eat brain": self.eat_brain,
            "touch of death": self.touch_of_death,
            "healing": self.healing,
        }

    # What the rules share

    def lessened(self, swing: Swing, damage: Distribution[int], *, by_armour: bool = True) -> Distribution[int]:
        tally = RolledTally(0)
        tally.value = damage
        swing.hero.rules.blows.lessen(swing, tally, by_armour=by_armour)
        return tally.value

    def whole(self, swing: Swing) -> Distribution[int]:
        return self.lessened(swing, rolled(swing.attack))

    def halved(self, swing: Swing) -> Distribution[int]:
        return self.lessened(swing, rolled(swing.attack).map(lambda points: points // 2))

    def nothing(self, swing: Swing) -> Distribution[int]:
        return MISS

    def ward(self, swing: Swing) -> float:
        return swing.hero.rules.specials.ward_chance(swing)

    def resists(self, swing: Swing) -> bool:
        return swing.hero.rules.specials.stopped_by(swing) is not None

    def only_if_warded(self, swing: Swing) -> Distribution[int]:
        """Of a hit that does its dice only when MC stops its effect."""
        return sometimes(self.ward(swing), self.whole(swing), MISS)

    # The kinds

    def element(self, swing: Swing) -> Distribution[int]:
        return MISS if self.resists(swing) else sometimes(self.ward(swing), MISS, self.whole(swing))

    def unless_resisted(self, swing: Swing) -> Distribution[int]:
        return MISS if self.resists(swing) else self.whole(swing)

    def acid(self, swing: Swing) -> Distribution[int]:
        return sometimes(1 / 3, self.unless_resisted(swing), MISS)

    def stun(self, swing: Swing) -> Distribution[int]:
        return sometimes(self.stun_chance(swing), self.halved(swing), self.whole(swing))

    def stun_chance(self, swing: Swing) -> float:
        return 1 / 4

    def sliming(self, swing: Swing) -> Distribution[int]:
        return self.only_if_warded(swing) if self.resists(swing) else self.whole(swing)

    def wound_legs(self, swing: Swing) -> Distribution[int]:
        if self.legs_are_out_of_reach(swing):
            return MISS
        boots = swing.hero.in_slot(Slot.BOOTS)
        return sometimes(1 if not boots else 3 / 5 if boots.name in self.thin_boots else 1 / 5, self.whole(swing), MISS)

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        return self.resists(swing)

    def drowning(self, swing: Swing) -> Distribution[int]:
        """On a hero who is not yet held."""
        return sometimes(self.grab_chance(swing), self.whole(swing), MISS)

    def grab_chance(self, swing: Swing) -> float:
        return 1 / 10

    def eat_brain(self, swing: Swing) -> Distribution[int]:
        return sometimes(self.helm_chance(swing), self.whole(swing), self.unblocked_brain(swing))

    def helm_chance(self, swing: Swing) -> float:
        return self.helm_blocks if swing.hero.in_slot(Slot.HELM) else 0

    def unblocked_brain(self, swing: Swing) -> Distribution[int]:
        dice = rolled(swing.attack)
        if not self.brain_costs_twice:
            return self.lessened(swing, dice, by_armour=False)
        first = dice.map(half) if "half physical damage" in swing.properties else dice
        return first.bind(lambda lost: self.lessened(swing, certain(lost)).map(lambda more: lost + more))

    def touch_of_death(self, swing: Swing) -> Distribution[int]:
        whole = self.whole(swing)
        worst = whole if self.resists(swing) else self.deadly_touch(swing)
        return sometimes(5 / 20, MISS, sometimes(self.deadly_touches / 15, worst, whole))

    def deadly_touch(self, swing: Swing) -> Distribution[int]:
        return DEATH

    def healing(self, swing: Swing) -> Distribution[int]:
        hero = swing.hero
        return MISS if hero.role == "Healer" or not (hero.armour or hero.wielded) else self.whole(swing)

    def poison(self, swing: Swing) -> Distribution[int]:
        if self.resists(swing):
            return self.whole(swing)
        return self.whole(swing).plus(sometimes((1 - self.ward(swing)) / 8, self.poisoning(swing), MISS))

    def poisoning(self, swing: Swing) -> Distribution[int]:
        """Of poison that takes hold. Five times in 30 it costs an attribute's points, and no HP."""
        return sometimes(1 / 30, self.deadly_poison(swing), sometimes(24 / 29, self.poison_damage(swing), MISS))

    def poison_damage(self, swing: Swing) -> Distribution[int]:
        eased = self.half_damage_eases_poison and "half physical damage" in swing.properties
        return uniform(6, 15).map(half) if eased else uniform(6, 15)

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        return DEATH
