"""Blows on the hero in GruntHack (mhitu.c, mattacku and hitmu; mon.c, mcalcmove)."""

from planner.rules.blows import Swing
from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.hits import DEATH, HitRule, sometimes
from planner.rules.rounds import RoundRules
from planner.rules.targets import Target

_RACE_SPEEDS = {"dwarf": 6, "gnome": 6, "kobold": 6, "giant": 6, "orc": 9, "ogre": 10}


class Blows(nethack_3_4.Blows):
    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        if attacker.monster.name == "water elemental":
            return "its blows also rust armour"
        return super().why_not_exact(hero, attacker)


class Hits(nethack_3_4.Hits):
    thin_boots = ("low boots", "shoes")

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {"beheading": self.beheading}

    def beheading(self, swing: Swing) -> Distribution[int]:
        """It kills when the roll to hit was 1, so the harder the hit was to make, the likelier that is."""
        blows = swing.hero.rules.blows
        hitting_rolls = blows.chance_at(swing, blows.aim(swing)) * blows.hit_die(swing)
        return sometimes(1 / max(hitting_rolls, 1), DEATH, self.whole(swing))

    def follows_ac_roll(self, swing: Swing) -> bool:
        return swing.attack.kind == "beheading"

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        return "levitation" in swing.properties

    def eat_brain(self, swing: Swing) -> Distribution[int]:
        sickens = 4 / 5 if "zombie" in swing.attacker.monster.name else 0
        return sometimes(sickens, self.whole(swing), super().eat_brain(swing))


class Rounds(RoundRules):
    def speed(self, attacker: Target) -> int:
        monster = attacker.monster
        return (
            monster.speed * (12 if monster.name == attacker.race else _RACE_SPEEDS.get(attacker.race or "", 12)) // 12
        )
