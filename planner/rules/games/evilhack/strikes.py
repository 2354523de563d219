"""Spells at a monster, and its HP, in EvilHack (zap.c, bhitm and zhitm; mon.c, damage_mon; makemon.c)."""

from planner.catalog.records import Slot
from planner.rules.affects import SLOWED, AffectRules, only_if, unless_resisted
from planner.rules.damage import DICE, DamageRules
from planner.rules.games.evilhack.rays import fixed_hp
from planner.rules.hero import Hero
from planner.rules.monster_hp import MonsterHpRules, golems
from planner.rules.rolls import Roll, flat, rolled
from planner.rules.strike import HARMLESS, IMMUNE, UNAFFECTED, Affect, CastAt, Hit, Strike, striking
from planner.rules.targets import Target

_HOLY_SIDES = (4, 6, 8, 12)  # From Unskilled to Expert.
_HIT_DICE = {
    "tiny": (5, 6),
    "small": (7, 8),
    "medium": (8, 9),
    "large": (10, 11, 12),
    "huge": (14, 15, 16),
    "gigantic": (18, 19, 20, 21),
}


def hurts_zombies(cast: CastAt, roll: Roll) -> Strike:
    return striking(Hit(roll)) if "zombie" in cast.traits else HARMLESS


class Damage(DamageRules):
    rays: tuple[str, ...] = (*DamageRules.rays, "lightning", "poison blast", "acid blast")
    exploding: tuple[str, ...] = (*DamageRules.exploding, "lightning", "poison blast", "acid blast")

    def harm(self, cast: CastAt) -> Strike | None:
        match cast.name:
            case "dispel evil":
                return self.dispel_evil(cast) if "evil" in cast.traits else UNAFFECTED
            case "psionic wave":
                return self.psionic_wave(cast)
            case "cure sickness":
                return hurts_zombies(cast, rolled(DICE, self.curing_dice(cast), 8))
            case "power word kill":
                return self.power_word_kill(cast)
        return super().harm(cast)

    def if_vulnerable(self, cast: CastAt, roll: Roll) -> Roll:
        element = self.element(cast)
        if element in cast.monster.vulnerable:
            return roll.times(f"Half as much again, as it is vulnerable to {element}", 3, 2, plus=1)
        return roll

    def after_ray(self, cast: CastAt, roll: Roll) -> Roll:
        return self.if_vulnerable(cast, roll)

    def after_blast(self, cast: CastAt, roll: Roll) -> Roll:
        return self.if_vulnerable(cast, roll)

    def with_chill(self, cast: CastAt, roll: Roll) -> Roll:
        return roll

    def force_bolt(self, cast: CastAt) -> Strike:
        lands = self.bolt_lands(cast, (8, 10, 20, 30)[cast.rank])
        return striking(self.beam(cast, rolled(DICE, 2, (6, 12, 16, 20)[cast.rank]), lands))

    def turning_dice(self, cast: CastAt) -> Roll:
        return rolled(DICE, 2, _HOLY_SIDES[cast.rank])

    def death_ray(self, cast: CastAt) -> Strike:
        if "magic" not in cast.resists:
            return super().death_ray(cast)
        roll = rolled("Magic resistance saves its life", 4, 6).halved("It is magic resistant", rounding_up=True)
        return striking(self.ray_hit(cast, self.with_mirror(cast, self.with_bonus(cast, roll))))

    def dispel_evil(self, cast: CastAt) -> Strike:
        hit = self.beam(cast, rolled(DICE, 4, _HOLY_SIDES[cast.rank]))
        can_kill = cast.is_skilled and cast.hero.role != "Infidel" and "unique" not in cast.traits
        return striking(hit._replace(kills=1 / 20 if can_kill else 0.0))

    def psionic_dice(self, hero: Hero) -> int:
        return 4 if hero.level >= 26 else 3 if hero.level >= 14 else 2

    def psionic_wave(self, cast: CastAt) -> Strike:
        if "mindless" in cast.traits or "psychic" in cast.resists:
            return IMMUNE
        helm = cast.hero.in_slot(Slot.HELM)
        is_blocked = helm.material.metallic and helm.material.rigid and helm.artifact.name != "The Mitre of Holiness"
        if cast.hero.race != "illithid" or is_blocked:
            return UNAFFECTED
        wave = Hit(rolled(DICE, self.psionic_dice(cast.hero), 6))
        if helm.name != "helm of telepathy":
            return striking(wave)
        return striking(wave, Hit(rolled("The helm of telepathy", 1, 6).plus("Its fixed part", 2), lands=1 / 4))

    def curing_dice(self, cast: CastAt) -> int:
        return max(cast.rank, 1)

    def power_word_kill(self, cast: CastAt) -> Strike:
        if "death" in cast.resists:
            return IMMUNE
        if "magic" in cast.resists:
            return Strike((Hit(rolled("Magic resistance saves its life", 8, 6)),), spares_last_hp=True, reads_hp=True)
        return Strike(slays_up_to=50 * (cast.rank + 1), reads_hp=True)


class Affects(AffectRules):
    untameable_traits = (*AffectRules.untameable_traits, "untameable")
    turned_to_flesh = ("stone golem", "petrified ent")
    never_change = ("Kathryn the Ice Queen", "Kathryn the Enchantress", "Bourbon", "Ozzy")

    def affect_of(self, cast: CastAt) -> Affect | None:
        if cast.name == "change metal to wood":
            return only_if(cast.monster.name == "iron golem", Affect("turns to wood"))
        return super().affect_of(cast)

    def slow(self, cast: CastAt) -> Affect:
        return unless_resisted(cast, SLOWED, is_immune="slow" in cast.resists)

    def is_fearless(self, cast: CastAt) -> bool:
        return "fearless" in cast.traits

    def cancel(self, cast: CastAt) -> Affect:
        is_immune = cast.monster.name in ("gray dragon", "Tiamat")
        return unless_resisted(cast, self.cancelling_result(cast), is_immune=is_immune)

    def is_untameable(self, cast: CastAt) -> bool:
        return cast.monster.name != "lava demon" and super().is_untameable(cast)

    def resists_polymorph(self, cast: CastAt) -> bool:
        return cast.monster.name in self.never_change or super().resists_polymorph(cast)


class MonsterHp(MonsterHpRules):
    golem_hp = MonsterHpRules.golem_hp | golems(snow=150)
    # A fixed part, and the sides of a die.
    own_hp = {"Cerberus": (250, 50), "Saint Michael": (300, 50), "Vecna": (350, 50), "Lucifer": (666, 0)}
    rider_base = 100

    def roll(self, hero: Hero, target: Target) -> Roll:
        if target.monster.name not in self.own_hp:
            return super().roll(hero, target)
        fixed, sides = self.own_hp[target.monster.name]
        return flat("Its own HP", fixed).plus_dice("Its own die", 1 if sides else 0, sides)

    def rider(self, target: Target) -> Roll:
        return super().rider(target).plus("Its fixed part", self.rider_base)

    def fixed(self, target: Target) -> int:
        return fixed_hp(target.monster)

    def by_level(self, hero: Hero, target: Target) -> Roll:
        roll = super().by_level(hero, target)
        return (
            roll.times("A player monster has a quarter more", 5, 4, plus=1) if target.monster.rank == "player" else roll
        )

    def hit_die(self, target: Target) -> tuple[int, ...]:
        return _HIT_DICE[target.monster.size]
