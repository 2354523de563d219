"""What spells do in GruntHack (spell.c, spelleffects)."""

from planner.rules.effects import FROM_SKILLED_UP, EffectRules
from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    lines = {
        "force bolt": "A beam of force, which shatters monsters of stone, boulders, statues and fragile things.",
        "cancellation": "A beam that strips away magic, and destroys non-living monsters other than the undead.",
    }
    changing_ranks = EffectRules.changing_ranks | {"shock sphere": FROM_SKILLED_UP}
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("poison blast", "acid blast"), nethack_3_4.Effects.by_skill["fireball"])
        | dict.fromkeys(
            ("flame sphere", "freeze sphere", "shock sphere"),
            "It makes 2 or 3 at Skilled, and 3 to 5 at Expert.",
        )
        | {"cause aggravation": "From Skilled it can be aimed at a spot."}
    )
