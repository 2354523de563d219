"""A ray against a target, for any spell."""

import pytest

from planner.rules.working import Working
from tests.heroes import hero, spell


def test_a_ray_takes_its_bonus_from_its_own_school_and_shows_the_working():
    wizard = hero("nethack-3.6", level=10, attributes={"dex": 10}, skills={"attack": "expert"})
    target, working = wizard.rules.targets.usual(wizard.catalog.monsters["master lich"]), Working()
    missile = wizard.rules.rays.shoot(wizard, target, spell(wizard, "magic missile"), working)
    assert working.last_section[-1].low == 3
    assert missile.hit > wizard.rules.rays.shoot(wizard, target, spell(wizard, "sleep")).hit
    assert missile.resisted == pytest.approx(90 / (100 + 10 - 17))
    assert not missile.reflected
