"""Spells at a monster: the lines of each game's rules that few recordings reach, and every monster's HP."""

import pytest

from planner.reports.effects import rank_changes
from planner.rules.targets import Immunity, Target
from tests.heroes import GAMES, hero, spell


def target_of(caster, monster, level=None, race=None):
    usual = caster.rules.targets.usual(caster.catalog.monsters[monster])
    return Target(usual.monster, usual.level if level is None else level, race or usual.race)


def strike(caster, name, *target):
    return caster.rules.damage.strike(caster, spell(caster, name), target_of(caster, *target))


def affect(caster, name, *target):
    return caster.rules.affects.affect(caster, spell(caster, name), target_of(caster, *target))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_monster_has_hp_and_every_spell_an_answer(game):
    caster = hero(game, level=14, attributes={"int": 18})
    rules = caster.rules
    for index, monster in enumerate(caster.catalog.monsters.values()):
        target = rules.targets.usual(monster)
        for level in (0, target.level):
            assert rules.monster_hp.roll(caster, target._replace(level=level)).chances.span()[0] >= 1, monster.name
        for each in caster.catalog.spells.values() if index % 9 == 0 or "golem" in monster.traits else ():
            harm, other = rules.damage.strike(caster, each, target), rules.affects.affect(caster, each, target)
            assert harm is None or other is None
            assert harm is None or sum(p for _, p in harm.outcomes()) == pytest.approx(1)
            assert other is None or 0 <= other.chance <= 1


@pytest.mark.parametrize("game", ["evilhack", "grunthack", "slashem-0.0.7"])
def test_the_bonus_alone_hurts_what_resists_shock(game):
    caster = hero(game, level=10, attributes={"int": 18})
    assert strike(caster, "lightning", "blue dragon").damage.span() == (0, 1)


def test_slashthems_mirror_turns_every_ray_back():
    knight = hero("slashthem", "Knight", level=14, carried=["The Magic Mirror of Merlin"])
    assert strike(knight, "magic missile", "jackal").immunity == Immunity.REFLECTS
    assert affect(knight, "sleep", "jackal").immunity == Immunity.REFLECTS
    assert strike(knight, "fireball", "jackal").immunity is None


def test_sporkhacks_ray_of_cold_reads_the_wrong_weakness():
    caster = hero("sporkhack", level=2, attributes={"int": 12})
    monsters = caster.catalog.monsters.values()
    burns = next(m for m in monsters if "vulnerable to fire" in m.traits and not {"cold", "fire"} & set(m.resists))
    assert strike(caster, "cone of cold", burns.name).damage.span() == (0, 18)


def test_fiqhacks_monk_gains_partial_resistances():
    caster = hero("fiqhack", level=2, attributes={"int": 12})
    assert [strike(caster, "cone of cold", "monk", level).damage.span()[1] for level in (10, 11, 13)] == [12, 18, 6]
    assert [strike(caster, "fireball", "monk", level).damage.span()[1] for level in (10, 11, 13)] == [72, 36, 72]


def test_a_monsters_race_counts_in_grunthack():
    caster = hero("grunthack")
    assert affect(caster, "sleep", "soldier", 6, "elf").immunity == Immunity.IMMUNE
    assert [affect(caster, "charm monster", "soldier", 6, race).chance for race in ("human", "elf")] == [0, 1]


@pytest.mark.parametrize(("game", "change"), [("nethack-3.6", 0), ("sporkhack", -9), ("evilhack", -2)])
def test_a_monsters_ac_improves_with_its_level_in_some_games(game, change):
    caster = hero(game)
    target = target_of(caster, "minotaur", 15)
    assert caster.rules.targets.ac(target) - target.monster.ac == change


@pytest.mark.parametrize(
    ("game", "name", "monster", "is_exact"),
    [
        ("nethack-3.6", "magic missile", "long worm", False),
        ("nethack-3.6", "charm monster", "shopkeeper", False),
        ("nethack-3.6", "magic missile", "shopkeeper", True),
        ("dnethack", "fireball", "silver dragon", False),
        ("hackem", "cone of cold", "water elemental", False),
        ("evilhack", "cone of cold", "water elemental", True),
    ],
)
def test_only_what_the_rules_leave_out_is_not_exact(game, name, monster, is_exact):
    caster = hero(game)
    assert (caster.rules.targets.not_exact(caster, target_of(caster, monster), spell(caster, name)) is None) == is_exact


@pytest.mark.parametrize(
    ("game", "role", "monster", "is_exact"),
    [
        ("sporkhack", "Wizard", "Master of Thieves", False),
        ("unnethack", "Tourist", "Master of Thieves", False),
        ("unnethack", "Wizard", "Master of Thieves", True),
        ("fourk", "Wizard", "Master of Thieves", True),
        ("nethack-5.0", "Wizard", "erinys", False),
        ("nethack-3.6", "Wizard", "long worm", True),
    ],
)
def test_a_monsters_hp_is_not_exact_where_the_rules_leave_it_out(game, role, monster, is_exact):
    caster = hero(game, role)
    assert (caster.rules.targets.not_exact(caster, target_of(caster, monster)) is None) == is_exact


@pytest.mark.parametrize(("game", "is_exact"), [("nethack-3.6", True), ("nethack-5.0", False), ("xnethack", False)])
def test_the_blows_of_an_erinys_that_can_grow_are_not_exact(game, is_exact):
    victim = hero(game)
    assert (victim.rules.blows.why_not_exact(victim, target_of(victim, "erinys")) is None) == is_exact


@pytest.mark.parametrize(
    ("game", "name", "rank", "changes"),
    [
        ("slashem-0.0.7", "magic missile", 2, ["It goes from 9d6 + 2 to 10d6 + 3 damage.", "The ray gains +2 to hit."]),
        ("nethack-3.6", "remove curse", 2, ["From Skilled it uncurses the whole pack."]),
        ("nethack-3.6", "remove curse", 1, []),
        ("dnethack", "remove curse", 1, ["From Skilled it uncurses the whole pack."]),
    ],
)
def test_what_a_rank_changes(game, name, rank, changes):
    caster = hero(game, level=12, attributes={"int": 18})
    assert rank_changes(caster, spell(caster, name), rank) == changes
