"""A monster's moves in a turn, and its attacks in each (mon.c, mcalcmove; mhitu.c, mattacku). Read from the source."""

from collections.abc import Iterator

from planner.catalog.records import Attack
from planner.rules.blows import Swing
from planner.rules.chance import Distribution, either
from planner.rules.hero import Hero
from planner.rules.targets import Target

MAY_STEP = "It may spend a move on a step."
MAY_BACK_AWAY = "It backs away in place of attacking when it can."


class RoundRules:
    follow_ups = frozenset({"hug"})  # These have no roll, and land when both attacks before them have hit.
    sure_hits: frozenset[str] = frozenset()
    harmless = frozenset({"multiply"})
    sicknesses: tuple[str, ...] = ("disease", "pestilence", "famine")  # The second in a row only stuns.
    backs_away: tuple[str, ...] = ()
    displacement_fools = True

    def speed(self, attacker: Target) -> int:
        return attacker.monster.speed

    def rounds(self, attacker: Target) -> Distribution[int]:
        """In one game turn. Where a game saves up its moves instead of rolling, this is a turn picked at random."""
        moves, spare = divmod(self.speed(attacker), 12)
        return either(spare / 12, moves + 1, moves)

    def attacks(self, hero: Hero, attacker: Target) -> list[tuple[int, Attack]]:
        """Those that it makes against this hero, each with its place in the monster's row."""
        return [(place, each) for place, each in enumerate(attacker.monster.attacks) if each.how not in self.harmless]

    def needs_hits_before(self, swing: Swing) -> bool:
        return swing.attack.how in self.follow_ups

    def hits(self, swing: Swing, aim: int) -> Distribution[int]:
        """How many times the attack lands in a round, once the round's AC has been rolled."""
        blows = swing.hero.rules.blows
        return either(blows.chance_at(swing, aim) if swing.attack.how in blows.melee else 1, 1, 0)

    def after_a_hit(self, swing: Swing) -> Attack:
        """What the attack becomes if the one before it has hit."""
        attack, before = swing.attack, swing.attacker.monster.attacks[: swing.place][-1:]
        if before and attack.kind in self.sicknesses and before[0].kind == attack.kind:
            return Attack(attack.how, "stun", attack.dice, attack.sides)
        return attack

    def ends_round(self, swing: Swing) -> float:
        """The chance that a hit is the round's last. A thief always finds something to take."""
        return float(swing.attack.kind == "steal item")

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        """What can make its melee worse than the figures say, as things that are not counted."""
        attacks = [attack for _, attack in self.attacks(hero, attacker)]
        if any(attack.how == "hug" or attack.kind == "drowning" for attack in attacks):
            yield "what it does once it holds you"
        if any(attack.kind == "drain life" for attack in attacks) and "drain resistance" not in hero.properties:
            yield "the HP that goes with a drained level"
        if "undead" in attacker.monster.traits:
            yield from self.of_the_undead()

    def of_the_undead(self) -> Iterator[str]:
        yield "its double dice in the hour after midnight"

    def reliefs(self, hero: Hero, attacker: Target) -> Iterator[str]:
        """Sentences on what can make it attack less often than the figures say."""
        properties, monster = hero.properties, attacker.monster
        if "displacement" in properties and self.displacement_fools and monster.name != "displacer beast":
            yield "Displacement makes it waste rounds until it finds your square."
        if "invisibility" in properties and "sees invisible" not in monster.traits:
            yield "Invisibility may make it waste rounds until it finds your square."
        if monster.symbol == "B" or monster.name == "stalker":
            yield MAY_STEP
        if monster.name in self.backs_away:
            yield MAY_BACK_AWAY
        if hero.rules.intrinsics.can_be_partial:
            yield "A partial resistance takes off its share."


def until_a_miss(chances: list[float]) -> Distribution[int]:
    """The number of hits, of an attack that is made again for as long as it hits."""
    counts, going = [], 1.0
    for hits, chance in enumerate(chances):
        counts.append((hits, going * (1 - chance)))
        going *= chance
    return Distribution([*counts, (len(chances), going)])
