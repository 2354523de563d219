"""A hero who changes between pastes, and a player who types between them."""

import pytest
from msgspec.structs import replace

from planner.catalog.item import Item
from planner.character.items import candidates_of
from planner.game_text.actions import AddScreens, IgnoreDifferences, new_plan, reworked
from planner.game_text.agreement import Unseen, agreement, likeliest_causes
from planner.game_text.importing import AnotherHero, screens_in
from planner.game_text.solver import updating
from planner.planning import edits
from planner.planning.actions.character import SetIdentity, SetStat
from planner.planning.actions.gear import PutOn, RemoveItem
from planner.planning.actions.growth import SetLevel
from planner.planning.actions.unidentified import SetCandidates
from planner.planning.present import hero_in
from planner.planning.starting import starting_plan

GAME = "slashem-0.0.7"
WHO = "Starting\nrace : human\nrole : Wizard\n"
SKILLS = "enchantment [Basic]\n(end)\n"
PACK = ("a - a +0 cloak of magic resistance (being worn)", "b - a pair of black gloves", "c - a crested helmet")


def status(turn=100, ac=9, strength="9", intelligence=18, name="Ann"):
    return (
        f"{name} the Thaumaturge  St:{strength} Dx:12 Co:11 In:{intelligence} Wi:10 Ch:10  Neutral\n"
        f"Dlvl:1 $:0 HP:31(55) Pw:9(93) AC:{ac} Xp:8/2561 T:{turn}\n"
    )


def pack(*armour):
    return "Weapons\nq - a quarterstaff\nArmor\n" + "\n".join(armour) + "\n(end)\n"


def menu(*worn):
    """With the Fail that the game's rules give for these pieces."""
    hero = hero_in(FIRST).changed(worn=tuple(map(Item, worn)))
    return f"a - sleep  1  enchant  {hero.rules.failure.fail(hero, hero.catalog.spells['sleep'])}%\n(end)\n"


def after(plan, *steps):
    for step in steps:
        plan = (AddScreens(screens_in(step)) if isinstance(step, str) else step).apply(plan).plan
    return plan


def entry(plan, look):
    (found,) = (entry for entry in plan.wardrobe if entry.item.appearance == look)
    return found


def can_be(plan, look):
    return set(candidates_of(hero_in(plan).catalog, entry(plan, look).item))


FIRST = new_plan(screens_in(WHO + pack(*PACK) + SKILLS + status()), GAME)
GLOVED = pack(PACK[0], "b - a +0 pair of black gloves (being worn)", PACK[2])


@pytest.fixture
def plan():
    return after(FIRST, menu() + status())


def test_a_plan_that_agrees_says_so_and_names_what_is_not_seen(plan):
    assert (agreement(plan).turn, agreement(plan).differences, agreement(plan).unseen) == (100, (), ())
    assert agreement(FIRST).unseen == (Unseen("spells", "+"),)
    assert agreement(starting_plan()) is None


def test_a_status_line_that_only_ticks_works_nothing_out(plan, monkeypatch):
    slowly = reworked(replace(plan, shown=replace(plan.shown, numbers=plan.shown.numbers | {"turn": 150})))
    monkeypatch.setattr(updating, "fitter_for", None)
    assert after(plan, status(150)) == slowly
    assert after(plan, status(50)) == plan


@pytest.mark.slow
def test_fail_narrows_a_piece_and_what_it_settled_outlives_the_menu(plan):
    gloved = after(plan, GLOVED + status(200, ac=8), menu("leather gloves") + status(200, ac=8))
    assert "gauntlets of power" not in can_be(gloved, "black gloves")
    bare = after(gloved, pack(*PACK) + status(300))
    assert can_be(bare, "black gloves") == can_be(gloved, "black gloves")
    assert agreement(bare).differences == ()


def test_an_attribute_that_jumps_gives_a_piece_away(plan):
    gloved = after(plan, GLOVED + status(200, ac=8, strength="18/**"))
    assert can_be(gloved, "black gloves") == {"gauntlets of power"}
    assert gloved.character.attributes["str"] == 9


def test_ac_gives_a_piece_away_once_protection_is_settled(plan):
    cloaked = after(plan, pack("d - a +0 opera cloak (being worn)") + status(200, ac=7))
    assert (can_be(cloaked, "opera cloak"), cloaked.character.protection) == ({"cloak of protection"}, 0)


def test_a_name_that_the_game_has_used_is_no_candidate(plan):
    assert "helm of brilliance" in can_be(plan, "crested helmet")
    assert "helm of brilliance" not in can_be(after(plan, pack(*PACK, "d - a helm of brilliance")), "crested helmet")


@pytest.mark.parametrize("letter", ["b", "k"])
def test_an_identified_piece_stays_the_same_entry(plan, letter):
    gloves = entry(plan, "black gloves")
    plan = after(edits.add_loadout(plan, replace(plan.loadout, name="What if")), PutOn(gloves.id))
    later = after(plan, pack(PACK[0], f"{letter} - a +2 pair of gauntlets of power", PACK[2]))
    assert entry(later, "black gloves") == replace(
        gloves, item=Item("gauntlets of power", "black gloves", enchantment=2)
    )
    assert (len(later.wardrobe), later.loadouts, later.active) == (len(plan.wardrobe), plan.loadouts, 1)


def test_the_players_ruling_outlives_a_paste(plan):
    ruled = after(plan, SetCandidates("black gloves", ("leather gloves", "gauntlets of power")), pack(*PACK))
    assert can_be(ruled, "black gloves") == {"leather gloves", "gauntlets of power"}


def test_a_piece_that_is_only_tried_on_is_not_narrowed_by_an_older_menu(plan):
    tried = after(plan, PutOn(entry(plan, "black gloves").id), SKILLS)
    assert "gauntlets of power" in can_be(tried, "black gloves")
    assert hero_in(tried).in_slot("gloves")


def test_attributes_shown_before_a_helm_went_on_are_not_taken_to_include_it(plan):
    helmed = after(plan, pack(*PACK, "d - a +3 helm of brilliance (being worn)"))
    assert (hero_in(helmed).attribute("int"), agreement(helmed).differences) == (21, ())


def test_what_the_player_typed_stays_until_the_game_shows_otherwise(plan):
    typed = after(plan, SetLevel(20), SetStat("luck", 3), RemoveItem(entry(plan, "crested helmet").id), SKILLS)
    assert (typed.character.level, typed.character.luck, len(typed.wardrobe)) == (20, 3, len(plan.wardrobe) - 1)
    assert agreement(typed).differences[0].name == "XL"
    shown_again = after(typed, status(200))
    assert (shown_again.character.level, shown_again.character.luck) == (8, 3)


def test_a_difference_stays_and_its_cause_settles_it(plan):
    differing = after(plan, menu("gauntlets of power") + status(200, ac=8, strength="18/**"))
    assert differing.character.protection == 0
    assert {check.name for check in agreement(after(differing, status(300, 8, "18/**"))).differences} == {
        "AC",
        "Fail of sleep",
    }
    cause = likeliest_causes(differing)[0]
    assert cause.words == "I put on the black gloves"
    settled = after(differing, cause.action)
    assert (agreement(settled).differences, can_be(settled, "black gloves")) == ((), {"gauntlets of power"})
    assert settled.character.attributes["str"] == 9
    assert agreement(after(differing, IgnoreDifferences())).differences == ()


def test_an_inventory_that_comes_after_a_differing_menu_settles_it(plan):
    settled = after(plan, menu("gauntlets of power") + status(200, ac=8, strength="18/**"), GLOVED)
    assert (agreement(settled).differences, can_be(settled, "black gloves")) == ((), {"gauntlets of power"})


@pytest.mark.slow
def test_a_better_ac_may_be_protection(plan):
    causes = {cause.words: cause.action for cause in likeliest_causes(after(plan, status(200, ac=6)))}
    protected = after(plan, status(200, ac=6), causes["My protection is 3"], pack(*PACK))
    assert (protected.character.protection, agreement(protected).differences) == (3, ())


def test_an_edit_can_be_taken_back_to_what_the_game_showed(plan):
    edited = after(plan, PutOn(entry(plan, "crested helmet").id), SetLevel(3))
    restored = after(edited, likeliest_causes(edited)[0].action)
    assert hero_in(restored).build == hero_in(plan).build


def test_a_guess_is_worked_out_again_when_the_player_types_what_it_rested_on():
    guessed = new_plan(screens_in(pack(*PACK) + status(ac=7)), GAME)
    assert (guessed.character.race, guessed.character.protection) == ("human", 2)
    told = reworked(after(guessed, SetIdentity("race", "doppelganger")))
    assert (told.character.race, told.character.protection < 2, hero_in(told).ac) == ("doppelganger", True, 7)


@pytest.mark.parametrize(
    "text",
    [status(name="Bob"), status().replace("Thaumaturge", "Warrior"), WHO.replace("human", "elf")],
    ids=["name", "role", "race"],
)
@pytest.mark.slow
def test_another_heros_screens_are_refused(plan, text):
    with pytest.raises(AnotherHero):
        after(plan, text)


def test_new_gear_does_not_change_the_guess_at_the_race():
    elf = new_plan(screens_in(pack(*PACK) + status(intelligence=20)), GAME)
    assert (
        after(elf, status(200, ac=8, strength="18/**", intelligence=20)).character.race == elf.character.race == "elf"
    )


def test_a_cause_allows_for_an_enchantment_that_was_not_shown(plan):
    differing = after(plan, status(200, ac=5, intelligence=21))
    causes = {cause.words: cause.action for cause in likeliest_causes(differing)}
    helmed = after(differing, causes["I put on the crested helmet"])
    assert (hero_in(helmed).in_slot("helm").name, helmed.character.attributes["int"]) == ("helm of brilliance", 18)


def test_a_last_page_with_nothing_known_on_it_completes_the_inventory():
    pages = [pack(*PACK).replace("(end)", "Tools\n(1 of 2)"), " p - an uncursed bell\n (2 of 2)\n"]
    for first, second in (pages, pages[::-1]):
        assert after(new_plan(screens_in(first), GAME), second).shown.listings["inventory"].whole


def test_a_skill_that_rises_outdates_the_old_fail_column(plan):
    advanced = after(plan, SKILLS.replace("Basic", "Skilled"))
    assert [line.outdated for line in (*plan.shown.spells, *advanced.shown.spells)] == [False, True]


@pytest.mark.parametrize(("looking_at", "afterwards"), [(9, None), (10, 10)])
@pytest.mark.slow
def test_looking_ahead_ends_when_the_game_reaches_that_level(plan, looking_at, afterwards):
    grown = after(replace(plan, looking_at=looking_at), status(turn=200).replace("Xp:8", "Xp:9"))
    assert grown.looking_at == afterwards
