"""Casting in dNetHack (spell.c, spelleffects, spellenergy, spellhunger and update_externally_granted_spells)."""

from collections.abc import Hashable

from planner.catalog.records import Slot, Spell
from planner.rules.casting import AfterStep, Attempt, CastContext
from planner.rules.games.dnethack.aids import is_annulus_chakram, is_blasting_helm
from planner.rules.games.dnethack.gear import size_above_medium
from planner.rules.games.dnethack.spirits import casts_by_charisma, holds_mercurial, is_streaming
from planner.rules.games.nethack_3_4 import magic as nethack_3_4
from planner.rules.hero import Hero

_CRYSTAL_SPELLS = {
    "The Fire Crystal": ("fireball",),
    "The Water Crystal": ("cone of cold",),
    "The Air Crystal": ("lightning bolt",),
    "The Earth Crystal": ("dig",),
    "The Black Crystal": ("haste self", "extra healing"),
}
# With a mercurial weapon, the cost of a spell of level 1, 2 and 3, from each XL down.
_CHAINED_COSTS = {18: (2, 5, 15), 10: (4, 8, 15), 3: (4, 10, 15), 1: (5, 10, 15)}
_STREAMING_COSTS = _CHAINED_COSTS | {18: (2, 5, 12), 10: (2, 8, 15)}


class Casting(nethack_3_4.OldCasting):
    def _hunger_scale(self, hero: Hero) -> tuple[int, int]:
        """What hunger is multiplied by, and divided by."""
        extra_size = size_above_medium(hero)
        return (extra_size + 1, 1) if extra_size >= 0 else (1, 1 - extra_size)

    def given_spells(self, hero: Hero) -> dict[str, str]:
        given: dict[str, str] = {}
        if hero.role == "Wizard" and hero.level >= 14:
            specials = filter(None, (hero.casting.special, hero.profile.race.special))
            given |= dict.fromkeys(specials, "being a Wizard of XL 14 or more")
        helm, held = hero.in_slot(Slot.HELM), hero.wielded
        if helm.artifact.name == "The Crown of the Percipient":
            given |= {name: helm.label for name in hero.build.spells if hero.catalog.spells[name].level == 1}
        if helm.artifact.name == "Stormhelm":
            given["lightning storm"] = helm.label
        if is_blasting_helm(helm):
            given["fireball"] = f"the {helm.label} of blasting"
        if held.artifact.name == "The Death-Spear of Keptolo":
            given["drain life"] = held.label
        if is_annulus_chakram(held):
            given |= dict.fromkeys(("force bolt", "magic missile"), held.label)
        for crystal, spells in _CRYSTAL_SPELLS.items():
            if hero.carries(crystal):
                given |= dict.fromkeys(spells, crystal)
        return given

    def backfire(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if attempt.memory == 0 and cast.spell.name in self.given_spells(cast.hero):
            return attempt
        return super().backfire(cast, attempt)

    def cost(self, hero: Hero, spell: Spell) -> int:
        if spell.level > 3 or not holds_mercurial(hero):
            return super().cost(hero, spell)
        by_level = _STREAMING_COSTS if is_streaming(hero) else _CHAINED_COSTS
        return next(costs for level, costs in by_level.items() if hero.level >= level)[spell.level - 1]

    def hunger_relief(self, hero: Hero) -> int:
        if hero.profile.wizardly:
            return hero.attribute("int")
        is_veiled = "Apotheosis Veil" in hero.worn_artifacts
        return hero.attribute("int") - (4 if is_veiled else 6 if hero.has_bound("Paimon") else 10)

    def lives_on_pw(self, hero: Hero) -> bool:
        return hero.race == "incantifier"

    def has_nutrition(self, hero: Hero) -> bool:
        return not self.lives_on_pw(hero)

    def too_hungry(self, hero: Hero, nutrition: int) -> bool:
        times, parts = self._hunger_scale(hero)
        return nutrition * parts <= 10 * times

    def hunger(self, hero: Hero, spell: Spell, cost: int) -> int:
        intelligence = self.hunger_relief(hero)
        if spell.name == self.free_spell or intelligence >= 20:
            return 0
        times, parts = self._hunger_scale(hero)
        return 2 * cost // (4 if intelligence >= 16 else 2 if intelligence == 15 else 1) * times // parts

    def price_key(self, hero: Hero, spell: Spell) -> Hashable:
        return super().price_key(hero, spell), hero.profile.eats, hero.profile.size

    def refuse_low_strength(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return attempt if casts_by_charisma(cast.hero) else super().refuse_low_strength(cast, attempt)

    def refuse_no_free_hand(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return attempt if casts_by_charisma(cast.hero) else super().refuse_no_free_hand(cast, attempt)
