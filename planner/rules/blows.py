"""One melee attack on the hero: whether it hits, and what armour takes off (mhitu.c, mattacku and hitmu)."""

from functools import lru_cache
from typing import NamedTuple

from planner.catalog.records import Attack
from planner.rules.arithmetic import clamp
from planner.rules.chance import Distribution, certain, dice, die, uniform
from planner.rules.hero import Hero
from planner.rules.targets import Target
from planner.rules.working import SILENT, RolledTally, Tally, Working

MISS = certain(0)


class Swing(NamedTuple):
    """One attack of one monster at one hero."""

    hero: Hero
    attacker: Target
    place: int  # Among the monster's attacks, from 0.
    attack: Attack
    ac: int
    properties: frozenset[str]
    ac_roll: int = 0  # What the hero's AC counts as in this round.


class BlowOutcome(NamedTuple):
    hit: bool
    damage: int


def swing_at(hero: Hero, attacker: Target, place: int) -> Swing:
    return Swing(hero, attacker, place, attacker.monster.attacks[place], hero.ac, hero.properties)


def rolled(attack: Attack) -> Distribution[int]:
    return dice(attack.dice, attack.sides) if attack.sides else certain(0)


def half(damage: int) -> int:
    return (damage + 1) // 2


def less(damage: Distribution[int], cut: Distribution[int]) -> Distribution[int]:
    """With `cut` taken off any damage above 0, which keeps at least 1."""
    return damage if cut == MISS else _less(tuple(damage), tuple(cut))


@lru_cache(maxsize=512)
def _less(damage: tuple[tuple[int, float], ...], cut: tuple[tuple[int, float], ...]) -> Distribution[int]:
    harmless = [(0, p) for points, p in damage if points <= 0]
    harmful = Distribution((points, p) for points, p in damage if points > 0)
    left = harmful.plus(Distribution((-points, p) for points, p in cut))
    return Distribution([*harmless, *((max(points, 1), p) for points, p in left)])


class BlowRules:
    # The ways of attacking that roll to hit.
    melee = frozenset({"claw", "bite", "kick", "butt", "touch", "sting", "tentacle", "weapon"})
    never_miss: tuple[str, ...] = ()
    cut_follows_ac_roll = False  # Whether the damage reads the same roll of AC as the roll to hit.
    ward_per_mc = 3 / 10

    def blow(self, swing: Swing, working: Working = SILENT) -> Distribution[BlowOutcome]:
        """A physical attack, on its own."""
        chance = self.hit_chance(swing, working)
        if self.cut_follows_ac_roll:
            aim, rolls = self.aim(swing), self.ac_rolls(swing)
            ways = [(swing._replace(ac_roll=roll), p) for roll, p in rolls]
            hits = [(self.damage(way, working), p * self.chance_at(way, aim)) for way, p in ways]
        else:
            hits = [(self.damage(swing, working), chance)]
        landed = [(BlowOutcome(True, damage), p * q) for damages, p in hits for damage, q in damages]
        return Distribution([(BlowOutcome(False, 0), 1 - chance), *landed])

    # To hit

    def ac_rolls(self, swing: Swing) -> Distribution[int]:
        """What the hero's AC counts as. One roll serves all of a round's attacks."""
        return certain(swing.ac) if swing.ac >= 0 else uniform(swing.ac, -1)

    def aim(self, swing: Swing) -> int:
        """The number to roll under, but for the hero's AC."""
        tally = Tally(0)
        self.add_aim(swing, tally)
        return tally.value

    def add_aim(self, swing: Swing, tally: Tally | RolledTally) -> None:
        tally.add("the base for every monster", 10)
        tally.add(f"its level, {swing.attacker.level}", swing.attacker.level)
        tally.add("it cannot see you", -2 if self.is_unseen(swing) else 0)

    def is_unseen(self, swing: Swing) -> bool:
        hero = swing.hero
        hidden = "invisibility" in swing.properties and hero.cloak.name not in hero.rules.effects.visible_cloaks
        return hidden and "sees invisible" not in swing.attacker.monster.traits

    def hit_die(self, swing: Swing) -> int:
        return 20 + swing.place

    def chance_at(self, swing: Swing, aim: int) -> float:
        """The chance to hit, once the round's AC has been rolled."""
        sides = self.hit_die(swing)
        return clamp(aim + swing.ac_roll - 1, 0, sides) / sides

    def hit_chance(self, swing: Swing, working: Working = SILENT) -> float:
        tally = working.spread(f"It hits if d{self.hit_die(swing)} is under", "your AC", swing.ac)
        tally.branch("an AC below 0 counts as a roll from −1 to itself", lambda _: self.ac_rolls(swing))
        self.add_aim(swing, tally)
        chances = tally.value.map(lambda number: self.chance_at(swing._replace(ac_roll=0), number))
        return chances.outcomes[0] if len(chances) == 1 else chances.mean_of(float)

    # Damage

    def damage(self, swing: Swing, working: Working = SILENT) -> Distribution[int]:
        """Of a physical attack that has hit."""
        tally = working.spread("Damage of a hit", "to begin with", 0)
        tally.branch(f"{swing.attack.dice}d{swing.attack.sides}", lambda _: rolled(swing.attack))
        self.lessen(swing, tally)
        tally.add(f"extra damage for a {swing.attack.how}", self.extra_damage(swing))
        return tally.value

    def lessen(self, swing: Swing, tally: RolledTally, *, by_armour: bool = True) -> None:
        if by_armour:
            tally.become("your negative AC takes off a roll, leaving at least 1", less(tally.value, self.cut(swing)))
        if self.halves(swing):
            tally.change("halved, rounding up", half)

    def cut(self, swing: Swing) -> Distribution[int]:
        """What AC takes off the damage."""
        sides = self.cut_die(swing)
        return die(sides) if sides > 0 else certain(0)

    def cut_die(self, swing: Swing) -> int:
        return -swing.ac

    def halves(self, swing: Swing) -> bool:
        if "half physical damage" in swing.properties:
            return True
        hero, traits = swing.hero, swing.attacker.monster.traits
        mitred = hero.role == "Priest" and any(piece.artifact.name == "The Mitre of Holiness" for piece in hero.armour)
        return mitred and ("undead" in traits or "demon" in traits)

    def extra_damage(self, swing: Swing) -> int:
        """What any hit adds, past all armour."""
        return 0

    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        """What this monster's blows do that these rules leave out, as a clause about it."""
        if attacker.monster.name.endswith(("(animal)", "(human)")):
            return "it may change form first"
        return "its attacks change from game to game" if attacker.monster.varies else None

    # Magic cancellation

    def ward_chance(self, mc: int) -> float:
        """That MC stops the effect of a hit, for a kind that it can stop (mhitu.c, magic_negation)."""
        return self.ward_per_mc * mc
