"""Spells at a monster, and its HP, in GruntHack (zap.c, zhitm and bhitm; makemon.c, mplayer_hp)."""

from planner.rules.affects import CANCELLED, AffectRules
from planner.rules.damage import DICE, RESISTED, DamageRules
from planner.rules.games.nethack_3_4 import strikes as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.monster_hp import MonsterHpRules
from planner.rules.rolls import ZERO, Roll, rolled
from planner.rules.strike import IMMUNE, CastAt, Hit, Strike, striking
from planner.rules.targets import Target


class Damage(nethack_3_4.Damage):
    rays = (*DamageRules.rays, "lightning", "poison blast", "acid blast")
    exploding = (*DamageRules.exploding, "poison blast", "acid blast")

    def harm(self, cast: CastAt) -> Strike | None:
        match cast.name:
            case "psi bolt":
                return self.psi_bolt(cast)
            case "touch of death":
                return IMMUNE if "death" in cast.resists else self.touch_of_death(cast)
        return super().harm(cast)

    def force_bolt(self, cast: CastAt) -> Strike:
        if "stone" in cast.traits:
            return striking(Hit(ZERO, lands=self.bolt_lands(cast), kills=1.0))
        return super().force_bolt(cast)

    def psi_bolt(self, cast: CastAt) -> Strike:
        roll = self.beam_damage(cast, rolled(DICE, self.dice_by_level(cast), 6))
        if "magic" in cast.resists:
            roll = roll.halved("It is magic resistant", rounding_up=True)
        return striking(Hit(roll, roll.halved(RESISTED, rounding_up=True), cast.resist_chance()))

    def touch_of_death(self, cast: CastAt) -> Strike:
        lands = max(cast.hero.level - 13, 0) / cast.hero.level
        return striking(Hit(ZERO, ZERO, cast.resist_chance(), lands, kills=1.0))


class Affects(nethack_3_4.Affects):
    untameable = (*AffectRules.untameable, "beholder", "elder minotaur")

    def cancelling_result(self, cast: CastAt) -> str:
        return "is destroyed" if "nonliving" in cast.traits and "undead" not in cast.traits else CANCELLED


class MonsterHp(MonsterHpRules):
    def ordinary(self, hero: Hero, target: Target) -> Roll:
        """A player monster gains HP as a hero of its role and race does, but for Con."""
        if target.monster.rank != "player":
            return super().ordinary(hero, target)
        catalog = hero.catalog
        role = catalog.roles.require("monster", target.monster.name).health
        race = (catalog.races.get(target.race or "human") or catalog.races["human"]).health
        gains = max(target.level - 1, 0)
        early = min(gains, max(role.cutoff - 1, 0))
        roll = ZERO
        for whose, table in (("role", role), ("race", race)):
            start = table.start if isinstance(table.start, tuple) else (table.start, 0)
            for when, count, (fixed, sides) in (
                ("at level 1", 1, start),
                ("for early levels", early, table.low),
                ("for later levels", gains - early, table.high),
            ):
                label = f"Its {whose}, {when}"
                roll = roll.plus_dice(label, count if sides else 0, sides).plus(label, count * fixed)
        return roll
