"""A ray against a target, for any spell."""

import pytest

from planner.rules.working import Working
from tests.heroes import hero, spell


def test_a_ray_takes_its_bonus_from_its_own_school_and_shows_the_working():
    wizard = hero("nethack-3.6", level=10, attributes={"dex": 10}, skills={"attack": "expert"})
    target, working = wizard.rules.targets.usual(wizard.catalog.monsters["master lich"]), Working()
    assert wizard.rules.rays.spell_to_hit(wizard, spell(wizard, "magic missile"), working) == 3
    assert working.last_section[-1].low == 3
    (missile,) = wizard.rules.damage.strike(wizard, spell(wizard, "magic missile"), target).hits
    assert (
        missile.lands > dict(wizard.rules.affects.affect(wizard, spell(wizard, "sleep"), target).tests)["The ray hits"]
    )
    assert missile.resist_chance == pytest.approx(90 / (100 + 10 - 17))
