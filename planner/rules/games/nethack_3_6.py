"""NetHack 3.6.7: each topic's own class, unchanged."""

from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.books import BookRules
from planner.rules.casting import CastingRules
from planner.rules.effects import EffectRules
from planner.rules.failure import FailureRules
from planner.rules.gear import GearRules
from planner.rules.light import LightRules
from planner.rules.memory import MemoryRules
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules
from planner.rules.recovery import RecoveryRules
from planner.rules.ruleset import Ruleset
from planner.rules.skills import SkillRules
from planner.rules.sleep import SleepRules

RULES = Ruleset(
    gear=GearRules(),
    attributes=AttributeRules(),
    armour=ArmourRules(),
    failure=FailureRules(),
    casting=CastingRules(),
    memory=MemoryRules(),
    books=BookRules(),
    multishot=MultishotRules(),
    monster_multishot=MonsterMultishotRules(),
    sleep=SleepRules(),
    light=LightRules(),
    recovery=RecoveryRules(),
    skills=SkillRules(),
    effects=EffectRules(),
    relative="nethack-5.0",
    source="NetHack 3.6.7, the DevTeam's release (commit ed600d9f).",
    left_out=(
        "Polymorphed, burdened, riding, blind or engulfed heroes, and life saving.",
        "A protection spell that is already active.",
        "Monsters' equipment against sleep, and confused monsters.",
        "The HP and Pw that a new level brings.",
        "The Book of the Dead.",
    ),
)


class BorrowedRecovery(RecoveryRules):
    hp_borrowed_from = "NetHack 3.6.7"


class BorrowedEffects(EffectRules):
    borrowed_from = "NetHack 3.6.7"


# Where a variant starts from: the same rules, with those that nobody compared marked as borrowed.
VARIANT = RULES.but(BorrowedRecovery, BorrowedEffects)
