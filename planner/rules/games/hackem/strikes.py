"""Spells at a monster, and its HP, in Hack'EM (zap.c, bhitm and zhitm; mon.c, mon_losexp; makemon.c)."""

from planner.rules.affects import AffectRules
from planner.rules.damage import DICE, DamageRules
from planner.rules.games.evilhack import strikes as evilhack
from planner.rules.games.shared.monster_hp import GEM_GOLEMS
from planner.rules.hero import Hero
from planner.rules.monster_hp import golems
from planner.rules.rolls import ZERO, Roll, rolled
from planner.rules.strike import IMMUNE, CastAt, Hit, Strike, striking


class Damage(evilhack.Damage):
    rays = (*evilhack.Damage.rays, "sonic boom")
    exploding = (*DamageRules.exploding, "poison blast", "acid blast", "sonic boom")
    drain_kills_up_to = 1

    def harm(self, cast: CastAt) -> Strike | None:
        match cast.name:
            case "fire bolt":
                return IMMUNE if "fire" in cast.resists else self.fire_bolt(cast)
            case "healing" | "extra healing":
                return evilhack.hurts_zombies(cast, rolled(DICE, 6, 4 if cast.name == "healing" else 8))
        return super().harm(cast)

    def bonus_attribute(self, hero: Hero) -> str:
        return "wis" if hero.role == "Flame Mage" else "int"

    def is_immune_to_blast(self, cast: CastAt) -> bool:
        return "vegetation" in cast.traits or super().is_immune_to_blast(cast)

    def force_bolt(self, cast: CastAt) -> Strike:
        return DamageRules.force_bolt(self, cast)

    def turning_dice(self, cast: CastAt) -> Roll:
        return DamageRules.turning_dice(self, cast)

    def with_level_lost(self, roll: Roll) -> Roll:
        return roll

    def psionic_dice(self, hero: Hero) -> int:
        return 4 if hero.level >= 26 else 2

    def curing_dice(self, cast: CastAt) -> int:
        return 1

    def fire_bolt(self, cast: CastAt) -> Strike:
        lands = self.bolt_lands(cast, 14)
        if cast.monster.name in ("paper golem", "straw golem", "wax golem"):
            return striking(Hit(ZERO, lands=lands, kills=1.0))
        roll = rolled(DICE, 1, 10)
        if cast.hero.role == "Flame Mage":
            roll = roll.plus_dice("A Flame Mage's level", min(cast.hero.level // 4, 3), 8)
            roll = roll.plus_dice("A Flame Mage's skill", cast.rank - 1, 4)
        return striking(Hit(self.if_vulnerable(cast, self.with_mirror(cast, roll)), ZERO, cast.resist_chance(), lands))


class Affects(evilhack.Affects):
    keep_form = (*AffectRules.keep_form, "thriae", "nosferatu")

    def is_fearless(self, cast: CastAt) -> bool:
        return "unique" in cast.traits

    def is_untameable(self, cast: CastAt) -> bool:
        return (cast.hero.role == "Necromancer" and "undead" not in cast.traits) or super().is_untameable(cast)


class MonsterHp(evilhack.MonsterHp):
    golem_hp = evilhack.MonsterHp.golem_hp | golems(wax=40, plastic=40) | {"droid": 20} | GEM_GOLEMS
    own_hp = {name: evilhack.MonsterHp.own_hp[name] for name in ("Cerberus", "Vecna")}
    rider_base = 40
