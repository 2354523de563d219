"""xNetHack: what no recording covers, and its uncastable spells in advice, questions, import and following."""

import json

import pytest
from msgspec.structs import replace

from planner.advice.casting.aids import casting_aids
from planner.advice.combat.threat import threat
from planner.advice.jobs import finish
from planner.advice.unidentified import Assume
from planner.catalog.item import Item
from planner.character.plan import Book, plan_of
from planner.formats.table_text import printed
from planner.game_text import import_text
from planner.reports.books import reading_prose
from planner.reports.character import character_prose
from planner.reports.choices import catalogue_for, slot_offer
from planner.reports.play.casting_tips import better_gear
from planner.reports.spell_table import spell_table
from planner.reports.spells.help import what_would_help
from tests.heroes import hero, spell
from tests.live.staged import Stage
from tests.query.test_questions import ask

WIZARD = {"game": "xnethack", "role": "Wizard", "attributes": {"int": 18}, "skills": {"attack": "basic"}}
STATUS = "Ann the Evoker  St:10 Dx:12 Co:12 In:18 Wi:12 Ch:12  Neutral\nDlvl:1 $:0 HP:12(12) Pw:8(8) AC:9 Xp:1 T:9\n"


def wizard(**keys):
    return hero(**WIZARD | keys)


def menu(*rows):
    return "\n".join(["Currently known spells", "    Name   Level Category  Pw Retention", *rows, "(end)", ""])


def test_the_questions_give_null_for_an_uncastable_spell():
    assert ask("spells", WIZARD)["cost"]["finger of death"] is None
    outfits = ask("best-outfit", WIZARD, wardrobe=[{"item": "plate mail"}], spells=["cone of cold"])["front"]
    assert [outfit["worst_cost"] for outfit in outfits] == [None, 44]
    kill = ask("kill", WIZARD, spell="finger of death", monster="jackal", tries=5)
    assert kill["p_killed"] == 0
    assert "cannot cast finger of death" in json.dumps(kill["warnings"])
    # Success is 5 × XL − 35, so 70 Pw needs XL 17, however high the skill.
    assert ask("path", WIZARD, spells=["finger of death"], max_cost=70)["reliable_at"] == {"finger of death": 17}
    assert ask("forecast", WIZARD, spell="finger of death", cast_every=10, turns=30_000)["p_forgotten"] == 1


def test_the_outfit_search_knows_that_a_suit_or_shield_ends_the_unarmed_bonus():
    monk = {"game": "xnethack", "role": "Monk", "level": 20, "skills": {"martial arts": "grand master"}}
    wardrobe = [{"item": "light armor"}, {"item": "small shield"}, {"item": "robe"}]
    (best,) = ask("best-outfit", monk, wardrobe=wardrobe, spells=[])["front"]
    assert (best["worn"], best["ac"]) == ([{"item": "robe"}], 3)


def test_exports_say_uncastable():
    caster = wizard(spells={"finger of death": 100})
    plan = plan_of(caster.build)
    assert "cancellation,7,matter,uncastable,–,0" in printed(spell_table(plan, caster), "csv").decode()
    assert "987" not in repr(character_prose(plan, caster))


def test_the_wands_and_books_of_known_spells_help():
    caster = wizard(spells={"cone of cold": 100})
    aids = casting_aids(caster, catalogue_for(caster, "wielded"))
    assert [item.name for item in aids] == ["spellbook of cone of cold", "wand of cold"]
    found = finish(what_would_help(plan_of(caster.build), caster, spell(caster, "cone of cold"), 20, Assume.WORST))
    texts = [each.sentence.text for each in (*found.first, *found.more)]
    assert {"Wield the wand of cold: 33 Pw", "Wield the spellbook of cone of cold: 22 Pw"} <= set(texts)


def test_the_picker_names_the_spell_that_a_wand_is_for():
    caster = wizard(spells={"cone of cold": 100, "fireball": 100}, wielded="wand of cold")
    table = slot_offer(plan_of(caster.build), caster, "wielded", 0).table
    wand = next(choice for choice in table.records if choice.value == Item("wand of fire"))
    assert table.heading(wand) == "Helps you cast"
    assert table.columns[-1].cell(wand).words == "fireball 44 → 33 Pw, but 1 worse"


def test_play_suggests_wielding_a_book_that_is_owned():
    caster = wizard(spells={"cone of cold": 100})
    (tip,) = finish(better_gear(replace(plan_of(caster.build), books=(Book("cone of cold"),)), caster))
    assert "Wielding the spellbook of cone of cold takes cone of cold from 44 Pw to 22 Pw." in repr(tip)


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [
        ({"conditions": ["amulet"]}, "archfiend"),
        ({"conditions": ["hampered"]}, "archfiend"),
        ({"wielded": {"appearance": "pine wand"}}, "pine wand"),
        ({"wielded": {"appearance": "red spellbook"}}, "red spellbook"),
    ],
)
def test_what_may_change_a_cost_unseen_is_not_exact(keys, doubt):
    assert any("Not exact" in text and doubt in text for text in ask("spells", WIZARD | keys)["warnings"])
    assert not ask("spells", WIZARD | {"wielded": {"item": "wand of nothing"}}).get("warnings")


def test_a_cursed_book_that_is_easy_is_still_not_safe():
    caster = wizard(level=30)
    prose = reading_prose(caster, spell(caster, "light"), Book("light", "cursed"))
    assert prose[0].text == "Not safe: you learn the spell, but the book is cursed and harms you."


@pytest.mark.parametrize(("monster", "most"), [("ghost", 0), ("killer bee", 2 * (3 + 15))])
def test_the_most_that_a_turn_of_blows_can_cost(monster, most):
    caster = wizard()
    assert threat(caster, caster.rules.targets.usual(caster.catalog.monsters[monster])).most_damage == most


@pytest.mark.slow
def test_inf_in_the_menu_is_checked():
    found = import_text(STATUS + menu("a - force bolt  1  attack  8  19991", "b - cone of cold  4  attack  Inf  19991"))
    reading = found.interpretations[0]
    assert ("Cost of cone of cold", "uncastable", "uncastable") in reading.checks
    # Only metal could bar the spell at Int 18, so some must stand in for the armour that is not listed.
    assert any(hero("xnethack").piece(entry.item).material.metallic for entry in reading.plan.wardrobe)


@pytest.mark.slow
def test_a_wielded_wand_is_read_without_any_weapon():
    pack = "Wands\nu - a wand of cold (0:6) (wielded) (7 aum)\n"
    reading = import_text(STATUS + pack + menu("b - cone of cold  4  attack  33  19991")).interpretations[0]
    assert reading.differences == ()
    assert Item("wand of cold") in [entry.item for entry in reading.plan.wardrobe]


def test_following_reads_exact_turns_and_a_failed_book():
    stage = Stage("xnethack", welcome=False)
    stage.say("Hello Ann, welcome to xNetHack!  You are a neutral female human Wizard.")
    rows = ["a - force bolt       1   attack      8     19000", "b - finger of death  7   attack    Inf      1500"]
    stage.menu(["Currently known spells", "    Name   Level Category  Pw Retention", *rows])
    stage.read("j", "You can't comprehend the runes!", turns=10)
    assert stage.memory == {"force bolt": (18_990, 18_990), "finger of death": (1_490, 1_490)}
    stage.read("k", 'Your knowledge of "finger of death" is keener.', "The spellbook crumbles to dust!", turns=70)
    assert stage.memory["finger of death"][0] >= 20_000
