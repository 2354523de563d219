"""UnNetHack 6.0.15: NetHack 3.4.3 with some of 3.6's rules."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="unnethack.accuracy.Accuracy",
    armour="unnethack.body.Armour",
    attributes="shared.body.SlingOfGiants",
    books="unnethack.learning.Books",
    casting="unnethack.magic.Casting",
    effects="nethack_3_4.effects.Effects",
    failure="unnethack.magic.Failure",
    gear="unnethack.body.Gear",
    growth="unnethack.growth.Growth",
    light="unnethack.wands.Light",
    memory="unnethack.learning.Memory",
    multishot="unnethack.volleys.Multishot",
    skills="unnethack.skills.Skills",
)
