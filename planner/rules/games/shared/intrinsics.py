"""The hero's own properties, in several unrelated games."""

from planner.rules.intrinsics import IntrinsicRules


class OwnIntrinsics(IntrinsicRules):
    """NetHack's list of what roles and races give does not hold, so the player sets what the tables lack."""

    by_role: dict[str, dict[str, int]] = {}
    by_race: dict[str, dict[str, int]] = {}


class PartialIntrinsics(OwnIntrinsics):
    can_be_partial = True
    eating_gives_for_good = False


class PassingIntrinsics(OwnIntrinsics):
    eating_gives_for_good = False
