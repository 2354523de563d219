"""dNetHack 3.25.0. It is far from NetHack, so its differences take several files."""

from planner.rules.games import nethack_3_4
from planner.rules.games.dnethack.body import Armour, Attributes, Gear
from planner.rules.games.dnethack.learning import Books, Memory, Skills
from planner.rules.games.dnethack.magic import Casting, Effects, Failure, Recovery
from planner.rules.games.dnethack.volleys import MonsterMultishot, Multishot
from planner.rules.games.dnethack.wands import Light, Sleep

RULES = nethack_3_4.RULES.but(
    *(Gear, Attributes, Armour, Failure, Casting, Memory, Books),
    *(Multishot, MonsterMultishot, Sleep, Light, Recovery, Skills, Effects),
    source="dNetHack 3.25.0, as on dNAO (commit 2e97378b).",
    left_out=(
        *nethack_3_4.RULES.left_out,
        "Bound spirits, which change the casting stat, skills, AC and MC.",
        "Insight, madnesses, glyphs, parasites, mutations, Words, upgrades, fighting forms and object properties.",
        "Maintained spells, songs, two-weapon combat, descendants, and most artifacts' own effects.",
        "Damage reduction (DR), spell damage, HP regeneration, and the HP lost on becoming Weak at Str 3.",
    ),
)
