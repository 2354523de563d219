"""What spells do in GruntHack."""

from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("poison blast", "acid blast"), nethack_3_4.Effects.by_skill["fireball"])
        | dict.fromkeys(
            ("flame sphere", "freeze sphere", "shock sphere"),
            "It makes 2 or 3 at Skilled, and 3 to 5 at Expert.",
        )
        | {"cause aggravation": "From Skilled it can be aimed at a spot."}
    )
