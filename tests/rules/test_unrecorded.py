"""Rules that were read from the games' source and have no recorded cases. A model worked out the figures."""

import pytest

from planner.catalog.item import Item
from planner.planning.starting import starting_build, starting_plan
from planner.rules.chance import dice
from planner.rules.legality import warnings
from planner.rules.memory import Band
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import shot_of
from planner.rules.targets import Target
from tests.heroes import hero, spell


def test_dice_are_counted_exactly():
    assert dict(dice(2, 6))[7] == 6 / 36
    assert dice(3, 8).span() == (3, 24)
    assert dict(dice(0, 6)) == {0: 1}


@pytest.mark.parametrize(
    ("game", "protection", "totals"),
    [
        ("slashem-0.0.7", 0, [4, 7, 9, 10]),
        ("slashem-0.0.7", 10, [4, 7, 8]),
        ("nethack-3.6", 0, [4, 7, 10, 12, 13, 14, 15, 16]),
        ("fourk", 0, [4, 7, 10, 12, 13, 14, 15, 16]),
        ("nethack-3.6", 10, [4, 7, 9, 10, 11, 12]),
    ],
)
def test_protection_after_each_cast(game, protection, totals):
    caster = hero(game, level=12, protection=protection, attributes={"dex": 10})
    assert caster.rules.protection.totals(caster) == totals


@pytest.mark.parametrize(
    ("game", "name", "skills", "formula", "mean"),
    [
        ("slashem-0.0.7", "magic missile", {"attack": "expert"}, "11d6 + 4", 42.5),
        ("slashem-0.0.7", "fireball", {"matter": "skilled"}, "12d6", 42),
        ("slashem-0.0.7", "healing", {}, "d10 + 4", 9.5),
        ("slashem-0.0.7", "resist sleep", {}, "d1000 + 599", 1099.5),
        ("nethack-3.6", "magic missile", {"attack": "expert"}, "7d6 + 1", 25.5),
        ("nethack-3.6", "fireball", {"attack": "skilled"}, "2 to 9 explosions of 8", 44),
        ("nethack-3.6", "drain life", {}, "2 × (d8 + 1)", 11),
        ("nethack-3.6", "haste self", {"escape": "skilled"}, "d10 + 159", 164.5),
        ("nethack-5.0", "invisibility", {}, "6d100 + 100", 403),
        ("sporkhack", "magic missile", {}, "4d6 + 1", 15),
    ],
)
def test_spell_dice_at_level_12_with_int_18(game, name, skills, formula, mean):
    caster = hero(game, level=12, attributes={"int": 18}, skills=skills)
    effect = caster.rules.effects.effect(caster, spell(caster, name))
    assert (effect.formula, effect.amount.mean()) == (formula, pytest.approx(mean))


def test_slashem_hangs_at_minus_one_die():
    dull = hero(attributes={"int": 9})
    assert "hang" in dull.rules.sleep.ray(dull, "spell").fault
    assert "hang" in dull.rules.effects.fault(dull, spell(dull, "magic missile"))
    assert dull.rules.effects.fault(dull, spell(dull, "force bolt")) is None


@pytest.mark.parametrize(
    ("game", "keys", "every", "mean_gain"),
    [
        ("slashem-0.0.7", {}, 16, 2),
        ("slashem-0.0.7", {"role": "Priest"}, 22, 2),
        ("nethack-3.6", {}, 13, 2),
        ("nethack-3.6", {"carried": ["The Eye of the Aethiopica"]}, 1, 2),
        ("nethack-5.0", {"worn": ["amulet of magical breathing"]}, 13, 3),
        ("splicehack", {}, 8, 2),
        ("sporkhack", {"worn": ["amulet of power"]}, 4, 2),
        ("fiqhack", {}, 100 / 105, 1),
        ("fourk", {}, 16 / 37, 1),
        ("dnethack", {}, 90 / 38, 1),
    ],
)
def test_pw_regeneration_at_level_12(game, keys, every, mean_gain):
    caster = hero(game, level=12, attributes={"int": 18, "wis": 12}, **keys)
    assert caster.rules.recovery.pw(caster).per_turn == pytest.approx(mean_gain / every)


def test_the_wait_counts_whole_gains():
    caster = hero(level=12, attributes={"int": 18, "wis": 12, "con": 12})
    assert caster.rules.recovery.pw(caster).turns_for(2, after_turn=0) == pytest.approx(16 * 4 / 3)
    assert caster.rules.recovery.hp(caster).turns_for(12, after_turn=0) == 36
    young = caster.changed(level=1)
    assert young.rules.recovery.hp(young).turns_for(2, after_turn=0) == 30
    undying = hero("hackem", "Necromancer")
    assert undying.rules.recovery.pw(undying).turns_for(1, after_turn=0) is None


@pytest.mark.parametrize(
    ("game", "ac", "aim", "chance"),
    [
        ("nethack-3.6", 10, 0, (19 + 0.9) / 20),
        ("nethack-3.6", 0, 0, 16 / 20),
        ("nethack-3.6", -2, 0, 14.5 / 20),
        ("nethack-3.6", 3, -4, 15 / 20),
        ("evilhack", 0, 0, 19 / 20),
        ("dnethack", -12, 0, 4.5 / 20),
    ],
)
def test_a_rays_chance_to_hit(game, ac, aim, chance):
    assert hero(game).rules.rays.hit_chance(aim, ac) == pytest.approx(chance)


@pytest.mark.parametrize(("game", "aim"), [("nethack-3.6", 4), ("sporkhack", 18), ("dnethack", 4)])
def test_the_spells_bonus_to_hit(game, aim):
    caster = hero(game, level=12, attributes={"dex": 16}, skills={"enchantment": "skilled"})
    assert caster.rules.rays.spell_to_hit(caster, spell(caster, "sleep")) == aim


@pytest.mark.parametrize(
    ("game", "role", "luck", "chance"),
    [
        ("slashem-0.0.7", "Wizard", 2, 1 / 3),
        ("slashem-0.0.7", "Priest", -5, 1 / (15 * 55)),
        ("slashem-0.0.7", "Priest", 13, (1 + 36 * 5) / (15 * 37)),
        ("nethack-3.6", "Wizard", 1, 1 / 5),
        ("nethack-3.6", "Priest", 8, (1 + 39 * 4) / (15 * 40)),
        ("nethack-3.6", "Priest", -8, 1 / (15 * 40)),
        ("nethack-5.0", "Wizard", 0, 1 / 15),
        ("grunthack", "Wizard", 1, 58 / 126),
        ("fiqhack", "Priest", 13, 21 / 50),
    ],
)
def test_writing_an_unknown_book(game, role, luck, chance):
    writer = hero(game, role, luck=luck)
    assert writer.rules.books.writing_chance(writer, spell(writer, "dig")) == pytest.approx(chance)


@pytest.mark.parametrize(("game", "spent"), [("slashem-0.0.7", 6), ("nethack-3.6", 4), ("slashthem", 3)])
def test_skill_slots(game, spent):
    student = hero(game, level=8, skills={"attack": "expert", "dagger": "basic"})
    assert (student.rules.skills.slots_earned(student), student.rules.skills.slots_spent(student)) == (7, spent)


def test_the_menus_bands():
    reader = hero("nethack-3.6", skills={"attack": "basic"})
    assert reader.rules.memory.bands(reader, spell(reader, "force bolt"))[0] == Band("91%-100%", 18_001, 20_000)
    assert reader.rules.memory.bands(reader, spell(reader, "light"))[-1] == Band("1%-25%", 1, 5_000)
    assert hero().rules.memory.bands(hero(), spell(hero(), "light")) == []


def test_an_amulet_of_data_storage_rests_every_third_turn():
    keen = hero("slashthem", worn=["amulet of data storage"])
    memory = keen.rules.memory
    assert memory.lost(keen, 0, 30) == 20
    for since in range(4):
        for amount in range(1, 8):
            turn = memory.turn_when_lost(keen, since, amount)
            assert (memory.lost(keen, since, turn - 1), memory.lost(keen, since, turn)) == (amount - 1, amount)


def test_breaking_a_wand_of_light():
    wizard = hero()
    assert wizard.rules.light.breaking(wizard, 10).hero_damage.span() == (0, 8)
    cloaked = hero(worn=["cloak of magic resistance"])
    assert cloaked.rules.light.breaking(cloaked, 10).hero_damage.span() == (0, 0)


def test_artifacts_grant_by_how_they_are_had():
    assert "magic resistance" in hero(wielded={"artifact": "Magicbane"}).properties
    assert "magic resistance" not in hero(carried=["Magicbane"]).properties
    assert "magic resistance" in hero(carried=["The Orb of Detection"]).properties
    assert hero("nethack-3.6", wielded={"artifact": "The Mitre of Holiness"}).mc == 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"attributes": {"int": 22}}, "ceiling of 18"),
        ({"race": "dwarf"}, "No Wizard starts"),
        ({"skills": {"attack": "expert"}}, "skill slots"),
        ({"worn": ["small shield"], "wielded": "quarterstaff"}, "both hands"),
        ({"worn": [{"appearance": "mud boots"}]}, "Not exact"),
        ({"worn": [{"item": "robe", "material": "iron"}]}, "ignored"),
        ({"wielded": "quarterstaf"}, "Did you mean “quarterstaff”"),
        ({"hp": 20, "max_hp": 10}, "over its maximum"),
        ({"game": "grunthack", "race": "giant", "worn": ["robe"]}, "cannot wear"),
    ],
)
def test_an_odd_hero_gets_a_warning(keys, words):
    assert any(words in text for text in warnings(hero(**keys)))


def test_a_wielded_corpse_is_inert():
    assert warnings(hero(wielded="cockatrice corpse")) == []


@pytest.mark.parametrize(
    ("game", "name", "formula"),
    [
        ("nethack-3.6", "magic missile", "2 × (8d6 + 1)"),
        ("nethack-3.6", "force bolt", "2 × 2d12 + 1"),
        ("nethack-3.6", "fireball", "12d6"),
        ("slashem-0.0.7", "magic missile", "2 × 9d6 + 1"),
    ],
)
def test_a_knight_with_the_mirror_does_double_damage(game, name, formula):
    knight = hero(game, "Knight", level=14, attributes={"int": 14}, carried=["The Magic Mirror of Merlin"])
    assert knight.rules.effects.effect(knight, spell(knight, name)).formula == formula


@pytest.mark.parametrize(
    ("game", "worn", "every", "gains"),
    [
        ("nethack-3.6", [], 3, {1: 1 / 16, 2: 1 / 16, 3: 14 / 16}),
        ("nethack-3.6", ["ring of regeneration"], 3, {1: 1 / 16, 2: 1 / 16, 3: 14 / 16}),
        ("nethack-5.0", [], 1, {1: 0.28, 0: 0.72}),
        ("nethack-5.0", ["ring of regeneration"], 1, {2: 0.28, 1: 0.72}),
    ],
)
def test_hp_regeneration_at_level_12_with_con_16(game, worn, every, gains):
    body = hero(game, level=12, attributes={"con": 16}, worn=worn)
    regeneration = body.rules.recovery.hp(body)
    assert (len(regeneration.cycle), dict(regeneration.on_turn(0))) == (every, pytest.approx(gains))
    assert all(gain == ((len(worn), 1),) for gain in regeneration.cycle[1:])


@pytest.mark.parametrize(("level", "abuses"), [("skilled", True), ("expert", False)])
def test_casting_from_health_abuses_wisdom_below_expert(level, abuses):
    mage = hero(level=12, skills={"attack": level}, pw=0)
    assert {
        each.abuses_wisdom for each in mage.rules.casting.outcomes(mage, spell(mage, "force bolt"), True).outcomes
    } == {abuses}


@pytest.mark.parametrize(
    ("keys", "monster", "missile", "launcher", "shots"),
    [
        ({"level": 30}, "ranger", "arrow", "bow", (2, 4)),
        ({"level": 13}, "ranger", "arrow", "bow", (1, 2)),
        ({"worn": ["gauntlets of dexterity"]}, "rogue", "dagger", None, (2, 2)),
    ],
)
def test_dnethacks_monsters_borrow_from_the_hero(keys, monster, missile, launcher, shots):
    target = hero("dnethack", **keys)
    shot = MonsterShot(
        target.held(Item(missile)),
        target.held(launcher and Item(launcher)),
        target.catalog.monsters[monster],
        None,
        target,
    )
    assert target.rules.monster_multishot.volley(shot).span() == shots


@pytest.mark.parametrize("game", ["sporkhack", "slashthem"])
@pytest.mark.parametrize(("wielded", "most"), [("sling", 2), ("rock", 1)])
def test_a_cavemans_bonus_needs_the_sling_itself(game, wielded, most):
    caveman = hero(game, "Caveman", wielded=wielded)
    assert caveman.rules.multishot.volley(shot_of(caveman, caveman.held(Item("dart")))).span() == (1, most)


def test_what_the_recordings_happen_not_to_reach():
    stone = hero(
        "nethack-3.6", worn=[{"item": "small shield", "buc": "cursed"}], wielded={"item": "rock", "buc": "cursed"}
    )
    assert not stone.rules.gear.hands_tied(stone)
    ringed = hero("fiqhack", attributes={"str": 3}, worn=[{"item": "ring of protection", "properties": ["power"]}])
    assert ringed.attribute("str") == 3
    evil = hero("evilhack")
    assert evil.rules.targets.magic_resistance(Target(evil.catalog.monsters["Charon"], 20)) == 100
    charmer = hero("slashthem")
    assert charmer.rules.effects.takes_effect(charmer, spell(charmer, "charm monster")) == 1 / 4
    suited = hero("fiqhack", worn=["leather armor"])
    assert suited.rules.protection.totals(suited) == []


@pytest.mark.parametrize(("game", "least"), [("nethack-3.4", -1), ("nethack-3.6", 1)])
def test_a_dull_casters_beam_can_heal_before_3_6(game, least):
    caster = hero(game, attributes={"int": 8})
    assert caster.rules.effects.effect(caster, spell(caster, "force bolt")).amount.span() == (least, 21)


def test_only_a_necromancers_fixed_books_lack_charges():
    books = starting_plan(starting_build(role="Necromancer")).books
    assert sorted(book.charges for book in books) == [0, 0, 0, 2]


def test_an_incantifier_wizard_starts_with_two_more_spells():
    counts = [len(starting_build("slashthem", "Wizard", race).spells) for race in ("human", "incantifier")]
    assert counts == [4, 6]


def test_the_idol_makes_an_infidels_pw_inexact():
    infidel = hero("evilhack", "Infidel", carried=["The Idol of Moloch"])
    assert "Idol" in infidel.rules.recovery.pw(infidel).caveat
