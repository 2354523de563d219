"""Blows on the hero in dNetHack (xhity.c, tohitval, xmeleehity, xmeleehurty_core and hmoncore)."""

from planner.catalog.records import Attack
from planner.rules.arithmetic import clamp
from planner.rules.blows import MISS, BlowRules, Swing, half, less, rolled
from planner.rules.chance import Distribution, certain, dice, die, uniform
from planner.rules.games.dnethack.body import bare_ac
from planner.rules.games.dnethack.reduction import ninths
from planner.rules.hero import Hero
from planner.rules.hits import POISONS, HitRule, HitRules, sometimes
from planner.rules.rounds import RoundRules, until_a_miss
from planner.rules.specials import SpecialAttackRules
from planner.rules.targets import Target
from planner.rules.working import SILENT, RolledTally, Tally, Working

WEAPON_KINDS = ("weapon", "off-hand weapon", "extra weapon", "many weapons", "mirrored weapon")
IGNORE_ARMOUR = ("touch", "vine", "vomit")
_ELEMENTAL = ("elemental fire", "elemental cold", "elemental shock", "elemental acid")
_POISONS = (*POISONS, "elemental poison", "severe poison")
_BREATHS = {"red": "elemental fire", "white": "elemental cold", "blue": "elemental shock"}
# The kinds whose dice meet DR like a physical blow's, whatever becomes of their effect.
_PLAIN_KINDS = (
    *("physical", "drain life", "drain blood", "mind wipe", "paralysis", "sleep", "slow", "stun", "confusion"),
    *("hallucination", "blindness", "sticking", "web", "lycanthropy", "stoning", "slow stoning", "sliming"),
    *("disenchant", "rust", "rot", "corrosion", "soaking", "steal gold", "steal amulet", "steal quest artifact"),
    *("steal intrinsic", "drain strength", "drain dexterity", "drain constitution", "drain charisma"),
    *("drain attributes", "pestilence", "famine", "doubt", "pain", "implant eggs"),
)


def own_dice(swing: Swing) -> Attack:
    """An attack that is not physical, and has sides but no dice, gets its dice from the monster's level."""
    attack = swing.attack
    if attack.kind == "physical" or attack.dice or not attack.sides:
        return attack
    return Attack(attack.how, attack.kind, clamp(swing.attacker.level // 3, 1, 10), attack.sides)


class Blows(BlowRules):
    melee = frozenset(
        {*WEAPON_KINDS, *IGNORE_ARMOUR, "claw", "bite", "kick", "butt", "sting", "tentacle", "lash", "tongue"}
        | {"reach", "reaching bite"}
    )
    never_miss = ("sure hit", "rend")

    # To hit

    def ac_rolls(self, swing: Swing) -> Distribution[int]:
        """Each attack rolls for itself, in `chance_at`."""
        return certain(0)

    def armour_against(self, swing: Swing) -> int:
        """The AC that this attack meets, without the protection spell's points."""
        hero, points = swing.hero, swing.hero.build.spell_protection
        if swing.attack.how in IGNORE_ARMOUR:
            return min(bare_ac(hero), 0) if points else bare_ac(hero)
        return swing.ac + points

    def _rolled_ac(self, ac: int) -> Distribution[int]:
        return uniform(ac, -11) if ac < -10 else certain(ac)

    def add_aim(self, swing: Swing, tally: Tally | RolledTally) -> None:
        hero, monster, how = swing.hero, swing.attacker.monster, swing.attack.how
        tally.add("the protection spell", -hero.build.spell_protection)
        tally.add(f"its level, {swing.attacker.level}", int(swing.attacker.level * monster.accuracy))
        tally.add("its size and skill", monster.to_hit)
        tally.add("you are stunned", 2 if hero.has("stunned") else 0)
        tally.add("a gnome with a weapon", 2 if how in WEAPON_KINDS and "gnome" in monster.traits else 0)
        tally.add("an elf against an orc", 1 if "elf" in monster.traits and hero.race == "orc" else 0)
        tally.add("vomit", 5 if how == "vomit" else 0)

    def chance_at(self, swing: Swing, aim: int) -> float:
        if swing.attack.how in self.never_miss:
            return 1.0
        numbers = [ac + aim for ac in self._rolled_ac(self.armour_against(swing)).outcomes]
        return sum(clamp(number - 1, int(number > -10), 20) for number in numbers) / (20 * len(numbers))

    def hit_chance(self, swing: Swing, working: Working = SILENT) -> float:
        label = "your AC without armour" if swing.attack.how in IGNORE_ARMOUR else "your AC"
        tally = working.spread("It hits if d20 is under", label, self.armour_against(swing))
        tally.branch("an AC below −10 counts as a roll from −11 to itself", self._rolled_ac)
        self.add_aim(swing, tally)
        tally.remark("it needs no roll" if swing.attack.how in self.never_miss else "a roll of 1 also hits, above −10")
        return self.chance_at(swing, self.aim(swing))

    # Damage

    def damage(self, swing: Swing, working: Working = SILENT) -> Distribution[int]:
        return self.damage_with(swing, own_dice(swing).dice, working)

    def damage_with(self, swing: Swing, count: int, working: Working = SILENT) -> Distribution[int]:
        """Of a blow that rolls so many of the attack's own dice. One that rolls none is a bare blow."""
        hero, monster, level, how = swing.hero, swing.attacker.monster, swing.attacker.level, swing.attack.how
        is_punch = how in (*WEAPON_KINDS, "rend") or (how == "claw" and "clawed hands" in monster.traits)
        is_kick = how == "kick" or (how == "claw" and not is_punch and "clawed feet" in monster.traits)
        sides = swing.attack.sides
        if "grows stronger" in monster.traits:
            count, sides = max(count + min(10, level // 3), 1), sides if sides > 1 else 6
        tally = working.spread("Damage of a hit", "to begin with", 0)
        tally.become(f"{count}d{sides}", dice(count, sides) if sides else MISS)
        if is_punch:
            tally.become("a punch adds d2", tally.value.plus(die(2)))
        elif is_kick:
            tally.change("a kick does at least 1", lambda damage: max(damage, 1))
            if "monk" in monster.traits and level:
                tally.become(f"a monk's kick adds d{level}", tally.value.plus(die(level)))
        if count or sides or swing.attack.dice or how == "weapon":
            tally.add("its strength", 0 if how in ("off-hand weapon", "extra weapon") else monster.damage_bonus)
            tally.at_least_one()
        tally.become("less the DR of the part that is hit, leaving at least 1", less(tally.value, self.cut(swing)))
        if is_kick and "thick-skinned" in hero.profile.race.traits:
            tally.become("a kick cannot hurt thick skin", MISS)
        elif (is_punch or is_kick) and hero.race == "clockwork automaton":
            tally.change("doubled against clockwork", lambda damage: 2 * damage)
        if "half physical damage" in swing.properties:
            tally.change("halved, rounding up", half)
        for hated in hero.profile.race.hates:
            if searing := self.searing(swing, hated):
                tally.become(f"you hate what is {hated}", tally.value.plus(searing))
        return tally.value

    def cut(self, swing: Swing) -> Distribution[int]:
        dr = swing.hero.rules.reduction.by_part(swing.hero, swing.attacker.monster)
        parts = Distribution((dr[part], share / 9) for part, share in ninths(dr))
        return parts.bind(lambda points: uniform(11, points) if points > 11 else certain(points))

    def searing(self, swing: Swing, hated: str) -> Distribution[int] | None:
        if hated not in swing.attacker.monster.traits:
            return None
        return dice(*{"silver": (1, 20), "iron": (1, swing.hero.level), "holy": (3, 7), "unholy": (4, 9)}[hated])

    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        if "blow" in attacker.monster.left_out:
            return "it swaps its attacks, pierces armour or has bonuses of its own"
        if attacker.monster.name in ("man-fly", "Lich, the Fiend of Earth"):
            return "it makes one of its attacks only now and then"
        return super().why_not_exact(hero, attacker)


class Hits(HitRules):
    acid_oozes: tuple[str, ...] = ("gelatinous cube", "crystal ooze")

    def kinds(self) -> dict[str, HitRule]:
        return {
            **dict.fromkeys(_PLAIN_KINDS, self.whole),
            **dict.fromkeys(_POISONS, self.poison),
            **dict.fromkeys(("fire", "cold", "shock", "disease"), self.element),
            **dict.fromkeys(_ELEMENTAL, self.elemental),
            "acid": self.acid,
            "drain energy": self.bare_blow,
        }

    def counts(self, swing: Swing) -> bool:
        kind = swing.attack.kind
        return kind in self._rules and not (kind == "paralysis" and swing.attacker.monster.name in self.acid_oozes)

    def whole(self, swing: Swing) -> Distribution[int]:
        return swing.hero.rules.blows.damage(swing)

    def bare_blow(self, swing: Swing) -> Distribution[int]:
        blows = swing.hero.rules.blows
        assert isinstance(blows, Blows)
        return blows.damage_with(swing, 0)

    def element(self, swing: Swing) -> Distribution[int]:
        return self.bare_blow(swing).plus(MISS if self.resists(swing) else rolled(own_dice(swing)))

    def acid(self, swing: Swing) -> Distribution[int]:
        return sometimes(1 / 3, self.element(swing), self.bare_blow(swing))

    def elemental(self, swing: Swing) -> Distribution[int]:
        hero, kind = swing.hero, swing.attack.kind
        if hero.race == "half-dragon" and _BREATHS.get(hero.build.species or "") == kind:
            return self.bare_blow(swing)
        resistance = kind.removeprefix("elemental ") + " resistance"
        halvings = sum(resistance in source for source in (hero.intrinsics, hero.item_properties))
        divisor = 2 ** min(halvings, 1 if kind == "elemental acid" else 2)
        return self.bare_blow(swing).plus(rolled(own_dice(swing)).map(lambda points: points // divisor))

    def poison(self, swing: Swing) -> Distribution[int]:
        flat = uniform(6, 15)
        if "poison resistance" in swing.properties:
            flat = flat.map(half) if swing.attack.kind == "severe poison" else MISS
        return self.whole(swing).plus(sometimes((1 - self.ward(swing)) / 8, flat, MISS))


class Specials(SpecialAttackRules):
    takes_hold = dict.fromkeys(_POISONS, 1 / 8)


class Rounds(RoundRules):
    follow_ups = frozenset({"rend"})
    sure_hits = frozenset({"sure hit"})
    sicknesses = ("disease",)

    def attacks(self, hero: Hero, attacker: Target) -> list[tuple[int, Attack]]:
        needs = dict(enumerate(attacker.monster.attack_levels))
        attacks = super().attacks(hero, attacker)
        return [(place, attack) for place, attack in attacks if attacker.level >= needs.get(place, 0)]

    def hits(self, swing: Swing, aim: int) -> Distribution[int]:
        if swing.attack.how != "many weapons":
            return super().hits(swing, aim)
        chances: list[float] = []
        while chance := swing.hero.rules.blows.chance_at(swing, aim - 4 * len(chances)):
            chances.append(chance)
        return until_a_miss(chances)

    def after_a_hit(self, swing: Swing) -> Attack:
        attack = swing.attack
        if (swing.attacker.monster.name, swing.place) == ("Astral Deva", 1):
            return Attack(attack.how, "stun", attack.dice, attack.sides)
        return super().after_a_hit(swing)
