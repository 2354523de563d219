"""Pw and HP regeneration in notdNetHack (allmain.c, you_regen_hp; invent.c, u_healing_penalty, u_breath_penalty)."""

from planner.catalog.records import Slot
from planner.rules.games.dnethack import recovery as dnethack
from planner.rules.games.notdnethack.body import aasimar_kind, is_treant
from planner.rules.hero import Hero
from planner.rules.working import Tally

_QUICK_TREES = ("ash", "beech", "cedar", "elder", "elm", "fir", "ginkgo", "larch", "maple", "oak", "yew", "yggdrasil")
_OUTSIDERS = ("tiefling", "dark fey'ri", "aasimar", "dokkimar", "formian")


class Recovery(dnethack.Recovery):
    race_bonuses = dnethack.Recovery.race_bonuses | {"leprechaun": 45, "dark fey'ri": 3, "dokkimar": 3}
    race_hp_bonuses = dnethack.Recovery.race_hp_bonuses | {"leprechaun": 7, "dark fey'ri": 3, "dokkimar": 3}

    def add_pw_bonuses(self, hero: Hero, tally: Tally) -> None:
        super().add_pw_bonuses(hero, tally)
        if aasimar_kind(hero) == "cloudface":
            smothering = (
                hero.suit.row.covers_chest,
                hero.in_slot(Slot.SHIRT).name in ("bodyglove", "victorian underwear"),
                hero.cloak.name.endswith(("robe", "wrapping")),
            )
            tally.add("a cloudface's breath is smothered", -sum(smothering))

    def add_hp_bonuses(self, hero: Hero, tally: Tally) -> None:
        super().add_hp_bonuses(hero, tally)
        if any(is_treant(hero, species) for species in _QUICK_TREES):
            tally.become(f"your species, {hero.build.species}", 2 * tally.value)

    def platinum_penalty(self, hero: Hero, things: int) -> int:
        return 5 * things if hero.race in _OUTSIDERS else super().platinum_penalty(hero, things)

    def what_stops_hp(self, hero: Hero) -> str | None:
        return "an etherealoid never heals by rest" if hero.race == "etherealoid" else None
