"""What spells do in EvilHack."""

from planner.rules.effects import EffectRules


class Effects(EffectRules):
    asks_to_explode = "From Skilled you may choose explosions at a spot; declining gives back some Pw."
    by_skill = (
        EffectRules.by_skill
        | dict.fromkeys(("fireball", "cone of cold", "lightning", "poison blast", "acid blast"), asks_to_explode)
        | dict.fromkeys(
            ("critical healing", "charm monster", "burning hands", "shocking grasp"),
            "From Skilled it has the blessed effect.",
        )
        | dict.fromkeys(("orb of fire", "orb of frost"), "It makes 2 orbs at Skilled and 3 at Expert.")
        | dict.fromkeys(("create grass", "create trees"), "It reaches 1, 2, 3 or 5 squares, from Unskilled to Expert.")
        | {
            "reflection": "It lasts about 100, 250, 500 or 750 turns, from Unskilled to Expert.",
            "barkskin": "From Unskilled to Expert: 1, 5, 8 or 10 off AC, for about 100, 250, 500 or 750 turns.",
            "stoneskin": "From Unskilled to Expert: 3, 8, 12 or 15 off AC, for about 100, 250, 500 or 750 turns.",
            "power word kill": "It slays at up to 50, 100, 150 or 200 HP, from Unskilled to Expert.",
            "repair armor": "From Basic you choose the piece.",
        }
    )
