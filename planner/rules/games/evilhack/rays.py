"""Rays and their targets in EvilHack."""

from planner.catalog.records import Monster, Spell
from planner.rules.games.shared.rays import LevelAidsAim
from planner.rules.hero import Hero
from planner.rules.targets import LeftOut, Target, TargetRules

_ELEMENTAL = ("fireball", "lightning", "acid blast", "fire bolt")
_TAMING = ("charm monster", "command undead")


def fixed_hp(monster: Monster) -> int:
    """Of a monster whose level in the table is above 49 (makemon.c, monmaxhp)."""
    by_rank = {"lord": 50, "prince": 100}.get(monster.rank or "", 0) if "demon" in monster.traits else 0
    return 2 * (monster.level - 6) + by_rank


class Rays(LevelAidsAim):
    skill_bonuses = (-4, 0, 4, 6)

    def skill_to_hit(self, hero: Hero, spell: Spell) -> tuple[str, int]:
        """The game takes magic missile for a wand's ray (zap.c, dobuzz)."""
        if spell.name == "magic missile":
            return ("magic missile ignores skill", 0) if hero.wielded else ("nothing wielded", 3)
        return super().skill_to_hit(hero, spell)


class Targets(TargetRules):
    left_out: tuple[LeftOut, ...] = (
        *TargetRules.left_out,
        LeftOut("no spell can kill it", ("Kathryn the Ice Queen", "Kathryn the Enchantress", "Bourbon", "Ozzy")),
        LeftOut("it also resists the element of its breath, which is random", ("skeletal dragon",), _ELEMENTAL),
        LeftOut(
            "its darkness hides its square, which cause fear and aimed explosions need to see",
            ("shadow dragon", "baby shadow dragon"),
            ("cause fear", "fireball", "cone of cold", "lightning", "poison blast", "acid blast"),
        ),
    )

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        monster = target.monster
        is_hostile_by_nature = (
            (hero.role == "Knight" and (monster.symbol == "D" or monster.name == "ki-rin"))
            or (hero.role == "Infidel" and monster.symbol == "A")
            or (hero.race == "aasimar" and monster.name == "lava demon")
        )
        if spell and spell.name in _TAMING and is_hostile_by_nature:
            return "the game has its own rule on whether you can tame it"
        return super().not_exact(hero, target, spell)

    def usual_level(self, monster: Monster) -> int:
        return monster.level if monster.level < 50 else fixed_hp(monster) // 4

    def ac(self, target: Target) -> int:
        return target.monster.ac - target.level // 2 // (4 if target.level > 20 else 3)

    def magic_resistance(self, target: Target) -> int:
        monster = target.monster
        return min(monster.mr + 20 * monster.mc, 100)
