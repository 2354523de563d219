"""Spells that do something to a monster other than damage (zap.c, bhitm; read.c, seffects; dog.c, tamedog)."""

from planner.catalog.records import Spell
from planner.rules.hero import Hero
from planner.rules.rays import Source
from planner.rules.strike import Affect, CastAt
from planner.rules.targets import Immunity, Target

NOT_RESISTED = "It does not resist"
SLEEPS, SLOWED, FLEES, TAMED = "falls asleep", "is slowed", "flees", "is tamed"
CANCELLED, CHANGES = "is cancelled", "changes form"


def unless_resisted(cast: CastAt, result: str, *, is_immune: bool = False) -> Affect:
    if is_immune:
        return Affect(result, immunity=Immunity.IMMUNE)
    return Affect(result, ((NOT_RESISTED, 1 - cast.resist_chance()),))


def only_if(works: bool, affect: Affect) -> Affect:
    return affect if works else Affect(affect.result, immunity=Immunity.UNAFFECTED)


class AffectRules:
    untameable_traits: tuple[str, ...] = ("human", "demon", "covetous")
    untameable: tuple[str, ...] = ("Medusa",)
    # Polymorph can only kill these, by system shock (mon.c, newcham).
    keep_form_traits: tuple[str, ...] = ("rider",)
    keep_form: tuple[str, ...] = ("Nazgul", "erinys")
    turned_to_flesh: tuple[str, ...] = ("stone golem",)

    def affect(self, hero: Hero, spell: Spell, target: Target) -> Affect | None:
        """None for a spell that does damage, or does nothing to a monster."""
        return self.affect_of(CastAt(hero, spell, target))

    def affect_of(self, cast: CastAt) -> Affect | None:
        match cast.name:
            case "sleep":
                return self.sleep(cast)
            case "slow monster":
                return self.slow(cast)
            case "cause fear":
                return unless_resisted(cast, FLEES, is_immune=self.is_fearless(cast))
            case "cancellation":
                return self.cancel(cast)
            case "charm monster":
                return self.charm(cast)
            case "command undead":
                return only_if("undead" in cast.traits, self.tame(cast))
            case "polymorph" | "polymorph creature":
                return self.polymorph(cast)
            case "teleport away":
                return Affect("is teleported")
            case "stone to flesh":
                return only_if(cast.monster.name in self.turned_to_flesh, Affect("turns to flesh"))
        return None

    def sleep(self, cast: CastAt) -> Affect:
        """mhitm.c, sleep_monst."""
        rules = cast.hero.rules
        ray = rules.sleep.ray(cast.hero, Source.SPELL)
        tests = (
            ("The ray hits", rules.rays.hit_chance(ray.to_hit, rules.targets.ac(cast.target))),
            (NOT_RESISTED, 1 - rules.sleep.resist_chance(ray, cast.target)),
        )
        return Affect(SLEEPS, tests, rules.sleep.immunity(ray, cast.target), ray.fault)

    def slow(self, cast: CastAt) -> Affect:
        return unless_resisted(cast, SLOWED)

    def is_fearless(self, cast: CastAt) -> bool:
        return False

    def cancel(self, cast: CastAt) -> Affect:
        """zap.c, cancel_monst."""
        return unless_resisted(cast, self.cancelling_result(cast))

    def cancelling_result(self, cast: CastAt) -> str:
        return "is destroyed" if cast.monster.name == "clay golem" else CANCELLED

    def is_untameable(self, cast: CastAt) -> bool:
        return cast.monster.name in self.untameable or any(trait in cast.traits for trait in self.untameable_traits)

    def tame(self, cast: CastAt) -> Affect:
        """read.c, maybe_tame."""
        return unless_resisted(cast, TAMED, is_immune=self.is_untameable(cast))

    def charm(self, cast: CastAt) -> Affect:
        return self.tame(cast)

    def resists_polymorph(self, cast: CastAt) -> bool:
        return "magic" in cast.resists

    def polymorph(self, cast: CastAt) -> Affect:
        affect = unless_resisted(cast, CHANGES, is_immune=self.resists_polymorph(cast))
        if cast.monster.name in self.keep_form or any(trait in cast.traits for trait in self.keep_form_traits):
            shock = 0.0 if "shapeshifter" in cast.traits else 1 / 25
            return affect._replace(result="dies of shock", tests=(*affect.tests, ("System shock kills it", shock)))
        return affect
