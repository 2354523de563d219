"""What spells do in dNetHack."""

from planner.catalog.records import Spell
from planner.rules.effects import Effect, EffectRules
from planner.rules.hero import Hero


class Effects(EffectRules):
    by_skill = (
        dict.fromkeys(
            (
                *("remove curse", "confuse monster", "detect food", "cause fear"),
                *("detect treasure", "detect monsters", "levitation", "restore ability"),
            ),
            "From Skilled it has the blessed effect. The wizardly count a rank higher.",
        )
        | dict.fromkeys(
            ("force bolt", "healing", "extra healing", "full healing", "mass healing"),
            "Its effect grows with each rank of skill.",
        )
        | {"clairvoyance": "From Skilled it can be aimed."}
    )

    def effect(self, hero: Hero, spell: Spell) -> Effect | None:
        return None

    def protection_totals(self, hero: Hero) -> list[int] | None:
        return None
