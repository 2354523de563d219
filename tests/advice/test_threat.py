"""A monster's whole turn, against figures worked out by hand and against playing out every roll."""

from itertools import product
from math import prod

import pytest

from planner.advice.combat.threat import threat
from planner.rules.blows import swing_at
from planner.rules.chance import sum_of
from planner.rules.hits import KILLS
from planner.rules.targets import Target
from tests.heroes import GAMES, hero

approx = pytest.approx


def against(name, of, level=None):
    monster = of.catalog.monsters[name]
    return threat(of, of.rules.targets.usual(monster) if level is None else Target(monster, level))


def vanilla(role="Wizard", **keys):
    return hero("nethack-3.6", role, **keys)


def test_a_jackal_bites_half_the_time_for_d2():
    turn = against("jackal", vanilla(protection=9))
    assert turn.hit_chance == approx(10 / 20)
    assert (turn.damage_a_turn, turn.most_damage) == (approx(0.75), 2)
    assert [turn.kill_chance(hp) for hp in (1, 2, 3)] == approx([0.5, 0.25, 0])


def test_a_fast_monster_has_a_second_round_in_some_turns():
    turn = against("giant ant", vanilla())  # Speed 18, and it always hits AC 10 for d4.
    assert turn.damage_a_turn == approx(1.5 * 2.5)
    assert turn.kill_chance(8) == approx(1 / 2 / 16)


def test_a_hug_lands_only_after_both_claws():
    claw, second, hug = against("owlbear", vanilla(protection=10)).attacks
    assert (claw.hit_chance, second.hit_chance) == approx((14 / 20, 14 / 21))
    assert hug.hit_chance == approx(14 / 20 * 14 / 21)


@pytest.mark.parametrize("hp", [1, 9, 17, 30, 47])
def test_the_chance_to_be_killed_is_that_of_playing_out_every_roll(hp):
    player = vanilla(protection=18)
    troll = player.rules.targets.usual(player.catalog.monsters["troll"])
    damages = [player.rules.blows.damage(swing_at(player, troll, place)) for place in range(3)]
    expected = 0
    for roll, hits in product(range(-8, 0), product((False, True), repeat=3)):
        chances = [(10 + roll + troll.level - 1) / (20 + place) for place in range(3)]
        p = prod(chance if hit else 1 - chance for chance, hit in zip(chances, hits, strict=True)) / 8
        total = sum_of(damage for damage, hit in zip(damages, hits, strict=True) if hit)
        expected += p * total.chance_that(lambda lost: lost >= hp)
    assert threat(player, troll).kill_chance(hp) == approx(expected)


def test_poison_can_kill_a_hero_of_any_hp_unless_resisted():
    sting = 1 / 8 / 30  # A killer bee always hits AC 10, in one or two rounds.
    turn = against("killer bee", vanilla(), level=11)
    assert turn.kill_chance(500) == approx(1 - (1 - sting) / 2 - (1 - sting) ** 2 / 2)
    for resistant in (vanilla("Barbarian"), vanilla(intrinsics=["poison resistance"])):
        turn = against("killer bee", resistant)
        assert turn.kill_chance(500) == 0
        assert turn.specials[0].stopped_by == "poison resistance"


def test_mc_stops_the_damage_of_fire_but_not_in_dnethack_or_fiqhack():
    def fire(game):
        return against("fire ant", hero(game, worn=["cloak of protection"])).specials[0].mc_stops

    assert [fire(game) for game in ("nethack-3.6", "nethack-3.4")] == approx([0.9, 0.98])
    assert (fire("dnethack"), fire("fiqhack")) == (None, None)


@pytest.mark.parametrize(
    ("game", "monster", "intrinsics", "most"),
    [
        ("nethack-3.6", "fire ant", ["fire resistance"], 0),
        ("fiqhack", "fire ant", ["fire resistance"], 4),  # One that was gained only halves it.
        ("splicehack", "fire ant", ["cold resistance"], 0),  # The game looks at the wrong one.
        ("nethack-3.4", "mind flayer", [], 4),  # The dice twice.
        ("nethack-3.6", "mind flayer", [], 2),
    ],
)
def test_what_is_left_of_the_last_attacks_dice(game, monster, intrinsics, most):
    assert against(monster, hero(game, intrinsics=intrinsics)).attacks[-1].damage.span()[1] == most


def test_a_theft_ends_the_round():
    turn = against("monkey", vanilla(protection=11))
    theft, bite = turn.attacks
    assert turn.damage_a_turn == approx((1 - theft.hit_chance) * bite.hit_chance * bite.damage.mean())


def test_a_touch_of_death_kills_three_times_in_twenty_without_magic_resistance():
    touch = against("Death", vanilla()).attacks[0].damage
    assert touch.chance_that(lambda lost: lost == KILLS) == approx(3 / 20)
    assert against("Death", vanilla(worn=["cloak of magic resistance"])).kill_chance(9_999) == 0


def test_the_hecatoncheire_strikes_again_for_as_long_as_it_hits():
    turn = against("hecatoncheire", hero("splicehack", protection=10), level=1)
    assert turn.landed.mean_of(len) == approx(1)  # Half of its blows hit AC 0.


@pytest.mark.parametrize(
    ("monster", "left_out"),
    [
        ("soldier", "what a wielded weapon adds"),
        ("master lich", "its spells"),
        ("red dragon", "its breath"),
        ("cockatrice", "death by stoning"),
        ("purple worm", "being engulfed"),
        ("giant eel", "what it does once it holds you"),
    ],
)
def test_it_says_what_is_not_counted(monster, left_out):
    assert left_out in against(monster, vanilla()).not_counted


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_monster_has_a_turn_whose_chances_are_chances(game):
    player = hero(game, protection=14)
    for monster in player.catalog.monsters.values():
        turn = threat(player, player.rules.targets.usual(monster))
        assert sum(p for _, p in turn.landed) == approx(1), monster.name
        assert all(sum(p for _, p in damage) == approx(1) for damage in turn.damages), monster.name
        assert 0 <= turn.kill_chance(60) <= turn.kill_chance(10) + 1e-12, monster.name
        assert 0 <= turn.damage_a_turn <= turn.most_damage + 1e-9, monster.name


@pytest.mark.parametrize(("cloak", "chance"), [("oilskin cloak", 16 / 20), ("mummy wrapping", 18 / 20)])
def test_a_mummy_wrapping_gives_an_invisible_hero_away(cloak, chance):
    # Each cloak is enchanted to leave AC 9. The jackal hits if d20 is under 10 + 9, less 2 for not seeing.
    worn = [{"item": cloak, "enchantment": 1 if cloak == "mummy wrapping" else 0}, "ring of invisibility"]
    assert against("jackal", vanilla(worn=worn), level=0).hit_chance == approx(chance)
