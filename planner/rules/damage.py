"""The harm that a spell does to a monster (spell.c, spelleffects; zap.c, zhitm and bhitm; explode.c, explode)."""

from planner.catalog.records import Spell
from planner.rules.arithmetic import clamp
from planner.rules.hero import Hero
from planner.rules.rolls import ZERO, Roll, flat, rolled
from planner.rules.strike import IMMUNE, REFLECTED, UNAFFECTED, CastAt, Hit, Strike, striking
from planner.rules.targets import Target

MIRROR = "The Magic Mirror of Merlin"
RESISTED = "It resists"
DICE = "The spell's dice"
OPPOSITES = {"fire": "cold", "cold": "fire"}
# The resistance that stops each ray or explosion, under all the names that the games give them.
ELEMENTS = {
    "magic missile": "magic",
    "finger of death": "death",
    **dict.fromkeys(("fireball", "fire bolt", "fire storm", "flame sphere"), "fire"),
    **dict.fromkeys(("cone of cold", "blizzard", "freeze sphere"), "cold"),
    **dict.fromkeys(("lightning", "chain lightning", "lightning bolt", "lightning storm", "shocking sphere"), "shock"),
    **dict.fromkeys(("poison blast", "poison spray"), "poison"),
    **dict.fromkeys(("acid stream", "acid blast", "acid splash", "acid sphere"), "acid"),
    **dict.fromkeys(("sonicboom", "sonic boom"), "sonic"),
    "psystrike": "psychic",
}
# In every game that has them, these rays get no bonus for Int.
_WITHOUT_BONUS = ("poison blast", "acid stream", "acid blast", "solar beam")


def has_mirror(hero: Hero) -> bool:
    return hero.role == "Knight" and hero.carries(MIRROR)


def d20_below(figure: int) -> float:
    return clamp(figure - 1, 0, 20) / 20


class DamageRules:
    rays: tuple[str, ...] = ("magic missile", "cone of cold")
    exploding: tuple[str, ...] = ("fireball", "cone of cold")  # From Skilled.
    resisted_blast_rounds_up = True
    drain_kills_up_to = 0  # The monster's level.

    def strike(self, hero: Hero, spell: Spell, target: Target) -> Strike | None:
        """None for a spell that does no damage."""
        return self.harm(CastAt(hero, spell, target))

    def harm(self, cast: CastAt) -> Strike | None:
        if cast.is_skilled and cast.name in self.exploding:
            return self.explosions(cast)
        if cast.name in self.rays:
            return self.ray(cast)
        match cast.name:
            case "fireball":
                return self.blast(cast, rolled(DICE, 12, 6))
            case "force bolt":
                return IMMUNE if "magic" in cast.resists else self.force_bolt(cast)
            case "turn undead":
                return self.turn_undead(cast)
            case "drain life":
                return IMMUNE if "drain" in cast.resists else self.drain_life(cast)
            case "finger of death":
                return self.stopped_ray(cast) or self.death_ray(cast)
        return None

    def distance_matters(self, hero: Hero) -> bool:
        return False

    # What the hero brings.

    def bonus_attribute(self, hero: Hero) -> str:
        return "int"

    def bonus(self, hero: Hero, spell: Spell) -> int:
        """zap.c, spell_damage_bonus."""
        score = hero.attribute(self.bonus_attribute(hero))
        if score <= 9:
            return -3
        if hero.level < 5 or score <= 13:
            return 0
        return 1 if score <= 18 else 3 if score >= 25 and hero.level >= 14 else 2

    def bonus_label(self, hero: Hero) -> str:
        attribute = self.bonus_attribute(hero)
        return f"{attribute.title()} {hero.attribute(attribute)}"

    def with_bonus(self, cast: CastAt, roll: Roll) -> Roll:
        bonus = self.bonus(cast.hero, cast.spell)
        roll_after = roll.plus(self.bonus_label(cast.hero), bonus)
        return self.after_penalty(roll, roll_after) if bonus < 0 else roll_after

    def after_penalty(self, before: Roll, after: Roll) -> Roll:
        return ZERO if before == ZERO else after.at_least(1)

    def with_mirror(self, cast: CastAt, roll: Roll) -> Roll:
        return roll.times(f"{MIRROR} doubles it", 2) if has_mirror(cast.hero) else roll

    def dice_by_level(self, cast: CastAt) -> int:
        return cast.hero.level // 2 + 1

    # Rays (zap.c, dobuzz and zhitm).

    def element(self, cast: CastAt) -> str | None:
        return ELEMENTS.get(cast.name)

    def is_reflected(self, cast: CastAt) -> bool:
        return cast.hero.rules.targets.reflects(cast.hero, cast.target)

    def is_immune_to_ray(self, cast: CastAt) -> bool:
        """Shock resistance stops only lightning's dice, and not the bonus that is added to them."""
        if self.element(cast) not in cast.resists:
            return False
        return cast.name != "lightning" or self.bonus(cast.hero, cast.spell) <= 0

    def stopped_ray(self, cast: CastAt) -> Strike | None:
        return REFLECTED if self.is_reflected(cast) else IMMUNE if self.is_immune_to_ray(cast) else None

    def ray_lands(self, cast: CastAt) -> float:
        rules = cast.hero.rules
        return rules.rays.hit_chance(rules.rays.spell_to_hit(cast.hero, cast.spell), rules.targets.ac(cast.target))

    def ray_resist_chance(self, cast: CastAt) -> float:
        return cast.resist_chance()

    def ray(self, cast: CastAt) -> Strike:
        return self.stopped_ray(cast) or striking(self.ray_hit(cast, self.ray_damage(cast).at_least(0)))

    def ray_hit(self, cast: CastAt, roll: Roll) -> Hit:
        full, resisted = self.after_ray(cast, roll), self.after_ray(cast, roll.halved(RESISTED))
        return Hit(full, resisted, self.ray_resist_chance(cast), self.ray_lands(cast), is_ray=True)

    def ray_dice(self, cast: CastAt) -> Roll:
        is_shockproof = cast.name == "lightning" and "shock" in cast.resists
        return ZERO if is_shockproof else rolled(DICE, self.dice_by_level(cast), 6)

    def with_chill(self, cast: CastAt, roll: Roll) -> Roll:
        if cast.name == "cone of cold" and "fire" in cast.resists:
            return roll.plus_dice("Cold hurts what resists fire", self.dice_by_level(cast), 3)
        return roll

    def with_ray_bonus(self, cast: CastAt, roll: Roll) -> Roll:
        return roll if cast.name in _WITHOUT_BONUS else self.with_bonus(cast, roll)

    def ray_damage(self, cast: CastAt) -> Roll:
        return self.with_mirror(cast, self.with_ray_bonus(cast, self.with_chill(cast, self.ray_dice(cast))))

    def after_ray(self, cast: CastAt, roll: Roll) -> Roll:
        """The steps that come after the roll to resist."""
        return roll

    def death_ray(self, cast: CastAt) -> Strike:
        return striking(Hit(ZERO, lands=self.ray_lands(cast), kills=1.0, is_ray=True))

    # Explosions (explode.c, explode).

    def blast_element(self, cast: CastAt) -> str | None:
        return self.element(cast)

    def is_immune_to_blast(self, cast: CastAt) -> bool:
        return self.blast_element(cast) in cast.resists

    def blast_resist_chance(self, cast: CastAt) -> float:
        return cast.resist_chance()

    def blast(self, cast: CastAt, roll: Roll, counts: tuple[int, ...] = (1,), lands: float = 1.0) -> Strike:
        if self.is_immune_to_blast(cast):
            return IMMUNE
        full = self.after_blast(cast, self.unresisted_blast(cast, roll))
        resisted = self.after_blast(cast, roll.halved(RESISTED, rounding_up=self.resisted_blast_rounds_up))
        return striking(Hit(full, resisted, self.blast_resist_chance(cast), lands, counts, plural="explosions"))

    def unresisted_blast(self, cast: CastAt, roll: Roll) -> Roll:
        return roll

    def after_blast(self, cast: CastAt, roll: Roll) -> Roll:
        opposite = OPPOSITES.get(self.blast_element(cast) or "")
        return roll.times(f"Doubled, as it resists {opposite}", 2) if opposite in cast.resists else roll

    def explosions(self, cast: CastAt) -> Strike:
        each = self.with_bonus(cast, flat("XL / 2 + 1", cast.hero.level // 2 + 1))
        return self.blast(cast, each, counts=tuple(range(2, 10)))

    # Beams (zap.c, bhitm).

    def beam_damage(self, cast: CastAt, roll: Roll) -> Roll:
        return self.with_bonus(cast, self.with_mirror(cast, roll))

    def beam(self, cast: CastAt, roll: Roll, lands: float = 1.0) -> Hit:
        damage = self.beam_damage(cast, roll)
        return Hit(damage, damage.halved(RESISTED, rounding_up=True), cast.resist_chance(), lands)

    def bolt_lands(self, cast: CastAt, base: int = 10) -> float:
        return d20_below(base + cast.hero.rules.targets.ac(cast.target))

    def force_bolt(self, cast: CastAt) -> Strike:
        return striking(self.beam(cast, rolled(DICE, 2, 12), self.bolt_lands(cast)))

    def turn_undead(self, cast: CastAt) -> Strike | None:
        return striking(self.beam(cast, self.turning_dice(cast))) if "undead" in cast.traits else UNAFFECTED

    def turning_dice(self, cast: CastAt) -> Roll:
        return rolled(DICE, 1, 8)

    def drain_life(self, cast: CastAt) -> Strike:
        hit = self.beam(cast, self.drained_dice(cast))
        kills = 1.0 if cast.level <= self.drain_kills_up_to else 0.0
        return striking(hit._replace(full=self.with_level_lost(hit.full), kills=kills))

    def drained_dice(self, cast: CastAt) -> Roll:
        return cast.hero.rules.monster_hp.of_one_level(cast.target)

    def with_level_lost(self, roll: Roll) -> Roll:
        return roll.times("Doubled, as it also loses that much with its level", 2)
