"""Sentences on different pages that speak of the same thing."""

from msgspec.structs import replace

from planner.advice.combat.opponents import target_in
from planner.advice.jobs import finish
from planner.advice.memory.schedule import follow
from planner.advice.path.outlook import outlook_of
from planner.catalog.item import Item
from planner.character.plan import Book, plan_of
from planner.planning.actions.target import SetTarget
from planner.planning.present import hero_in, most_memory, remember
from planner.reports.books import reading_prose
from planner.reports.choices import slot_offer
from planner.reports.memory import outlook_if_left_alone
from planner.reports.monsters.attacks import attacks_table, defences
from planner.reports.offer import Choice
from planner.reports.other_games import two_games_prose
from planner.reports.path.levels import path_lead
from tests.heroes import example, hero, spell


def rereading(low, high, *books):
    """What the Books page says, and what the timeline does."""
    plan = remember(plan_of(hero("nethack-3.6", turn=1_000).build), "force bolt", low, high)
    plan = replace(plan, books=books)
    reader = hero_in(plan)
    bolt = spell(reader, "force bolt")
    verdict = reading_prose(reader, bolt, Book("force bolt", "blessed"), most_memory(plan, reader, bolt))[0]
    return verdict.text, outlook_if_left_alone(plan, reader, follow(plan, reader)[0]["force bolt"]).text


def test_books_and_the_timeline_give_one_turn_for_rereading():
    for low, warning in ((5_000, "you know it too well until turn 4,000 at least"), (1_500, "you may still know it")):
        books, timeline = rereading(low, 6_000)
        assert warning in books
        assert "sure to work from turn 5,000" in books
        assert "sure to work from turn 5,000" in timeline
    assert rereading(6_000, 6_000)[0] == "Safe to read. But you know it too well until turn 5,000."
    assert rereading(1_000, 2_000)[0] == "Safe to read. You refresh your memory."


def test_the_timeline_offers_rereading_only_to_a_hero_with_the_book():
    assert rereading(900, 900, Book("force bolt"))[1].endswith("You can reread it now.")
    assert rereading(900, 900)[1].endswith("A book would refresh it now. You have no book for it.")


def test_the_paths_headline_names_the_levels_at_which_a_stage_spoils_a_spell():
    assert path_lead(finish(outlook_of(example()))).text.endswith("by XL 16, but not on finger of death at XL 18–20.")


def test_a_helm_is_credited_with_stopping_tentacles():
    def stopped(*worn):
        plan = SetTarget("mind flayer").apply(plan_of(hero(worn=worn).build)).plan
        table = attacks_table(finish(defences(plan, target_in(plan, hero_in(plan)))))
        return table.columns[1].cell((-2, "Eat brain, by tentacle")).text

    assert (stopped("orcish helm"), stopped()) == ("helm stops 87.5%", "not stopped")


def test_a_weapon_that_does_nothing_for_casting_says_so():
    plan = example()
    preview = slot_offer(plan, hero_in(plan), "wielded", 0).preview(Choice("quarterstaff", Item("quarterstaff")))
    assert "No change to your spells' Fail" in preview.text


def test_two_games_name_the_steps_that_only_one_takes():
    here, there = (hero(game, wielded="quarterstaff") for game in ("nethack-3.6", "nethack-5.0"))
    prose = two_games_prose(here, there, spell(here, "force bolt"), [])
    assert prose[1].text == f"Only in {there.catalog.title}: wielded quarterstaff (Penalty −3)."
