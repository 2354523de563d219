"""What spells do in Hack'EM."""

from planner.rules.games.evilhack import effects as evilhack


class Effects(evilhack.Effects):
    by_skill = (
        evilhack.Effects.by_skill
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
        | {"sonic boom": evilhack.Effects.asks_to_explode, "lightning": "", "charm monster": ""}
    )
