import pytest

from planner.advice.combat import sleeping, volleys
from planner.catalog.item import Item
from planner.rules.chance import certain, uniform
from planner.rules.multishot import shot_of
from planner.rules.sleep import UNTIL_WOKEN
from planner.rules.targets import Target
from tests.heroes import hero


def test_what_lifts_a_gnomish_rangers_crossbow():
    gnome = hero("nethack-3.6", "Ranger", race="gnome", wielded="crossbow", attributes={"str": 12, "dex": 14})
    lifts = dict(volleys.lifts(shot_of(gnome, gnome.held(Item("crossbow bolt")))))
    assert lifts == pytest.approx({"Expert in crossbow": 2, "Str 16": 2, "Skilled in crossbow": 1.75})


def test_pairings_at_the_cap():
    elf = hero("nethack-3.6", "Ranger", race="elf", attributes={"dex": 14})
    pairing = volleys.Pairing("elven arrow", "elven bow")
    assert pairing in volleys.pairings(elf)
    assert [volleys.mean_shots(volleys.shot_for(elf, pairing, at_cap=cap)) for cap in (False, True)] == pytest.approx(
        [2, 3]
    )


def test_each_attack_may_wake_a_sleeper():
    assert sleeping.still_asleep(uniform(1, 10), 4, 2) == pytest.approx(0.6 * 0.81)
    assert [sleeping.still_asleep(certain(UNTIL_WOKEN), 100, attacks) for attacks in (0, 1)] == [1, 0]


def test_a_bounced_ray_gets_two_chances():
    wizard = hero("nethack-3.6")
    ray, target = wizard.rules.sleep.ray(wizard, "wand"), Target(wizard.catalog.monsters["troll"], 7)
    once = sleeping.asleep_chance(wizard, ray, target)
    assert once == pytest.approx((19 + 0.3) / 20)
    assert sleeping.asleep_chance(wizard, ray, target, passes=2) == pytest.approx(1 - (1 - once) ** 2)


def test_the_spell_beats_the_wand_from_level_12():
    wizard = hero("nethack-3.6", skills={"enchantment": "basic"}, attributes={"dex": 12})
    target = Target(wizard.catalog.monsters["troll"], 7)
    assert sleeping.level_that_beats(wizard, wizard.rules.sleep.ray(wizard, "wand"), target) == 12
