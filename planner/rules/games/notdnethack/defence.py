"""DR, blows and the load in notdNetHack (do_wear.c, base_nat_udr and properties_ac; hack.c, weight_cap)."""

from planner.rules.blows import Swing
from planner.rules.chance import Distribution, dice
from planner.rules.games.dnethack import blows, reduction
from planner.rules.games.dnethack import defence as dnethack
from planner.rules.games.notdnethack.body import aasimar_kind, is_treant
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Reduction(reduction.Reduction):
    def natural(self, hero: Hero, part: str) -> int:
        points = super().natural(hero, part)
        if hero.race == "treant":
            return points + {"mimosa": 4, "yggdrasil": 6}.get(hero.build.species or "", 3)
        return points + (hero.level // 10 if aasimar_kind(hero) == "priminal" else 0)

    def add_magical(self, hero: Hero, part: str, tally: Tally) -> None:
        super().add_magical(hero, part, tally)
        if hero.level < 7:
            return
        kind = aasimar_kind(hero)
        if hero.race == "dokkimar":
            tally.add("a dokkimar", 2 if hero.level == 30 else 1)
        elif kind == "priminal":
            points = {"upper body": 2, "head": 1, "lower body": 1}.get(part, 0)
            tally.add("a priminal", points * (2 if hero.level >= 24 else 1))
        elif kind and part == "head":
            tally.add(f"a {kind}", 7 if hero.level >= 21 else 3)


class Blows(blows.Blows):
    def armour_against(self, swing: Swing) -> int:
        ac, monster = super().armour_against(swing), swing.attacker.monster
        if swing.attack.how in blows.IGNORE_ARMOUR:
            return ac
        # The game hands its tests over in the wrong order. This is what it then does.
        each = int(monster.alignment == "lawful")
        each += 2 if "hates unholy" in monster.traits and "hates holy" not in monster.traits else 0
        return ac - each * sum(piece.name.startswith("silverknight") for piece in swing.hero.armour)

    def searing(self, swing: Swing, hated: str) -> Distribution[int] | None:
        usual = super().searing(swing, hated)
        if (swing.attacker.monster.name, hated) == ("green-steel golem", "unholy"):
            return usual.plus(dice(2, 9)) if usual else dice(2, 9)
        return usual


class Load(dnethack.Load):
    builds = {
        **dict.fromkeys(("chiropteran", "etherealoid"), (3, 2)),
        **dict.fromkeys(("centaur", "drider", "formian"), (5, 4)),
    }

    def body_weight(self, hero: Hero) -> int:
        return 9_000 if is_treant(hero, "yggdrasil") else super().body_weight(hero)

    def limit_of_body(self, hero: Hero, tally: Tally) -> int:
        if hero.race == "etherealoid":
            tally.become("a weightless body", 3 * tally.value // 2)
            return 3 * self.most // 2
        most = super().limit_of_body(hero, tally)
        return self.most if hero.race == "yuki-onna" else most
