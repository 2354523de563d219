"""The timeline's bars, and marking a step as done."""

import pytest
from msgspec.structs import replace

from planner.advice.jobs import finish
from planner.advice.memory.forecast import forecast
from planner.advice.memory.schedule import follow
from planner.character.plan import Book, Recall, Step, StepAction, plan_of
from planner.planning.actions.schedule import FinishStep
from planner.planning.present import hero_in
from planner.reports.memory_bars import Phase, likely_end, timeline
from tests.heroes import hero


def planned(*steps, game="nethack-3.6", left=(5_000, 5_000), as_of=1_000):
    plan = plan_of(hero(game, turn=1_000, level=10).build)
    return replace(plan, spells={"knock": Recall(*left, as_of)}, books=(Book("knock", "blessed"),), schedule=steps)


def bar_of(plan):
    now = hero_in(plan)
    return timeline(plan, now, *follow(plan, now), 50_000, {}).bars["knock"]


def test_a_range_has_a_warning_zone_and_an_unsure_end():
    bar = bar_of(planned(left=(5_000, 8_000)))
    assert bar.label == "between 6,000 and 9,000"
    assert set(bar.stretches) == {
        (Phase.REMEMBERED, 1_000, 6_000),
        (Phase.FADING, 4_000, 6_000),
        (Phase.UNSURE, 6_000, 9_000),
    }


def test_a_reading_in_time_lengthens_the_bar():
    assert bar_of(planned(Step(5_800, "knock"))).label == "25,801 after 1 reading"


def test_a_late_reading_is_never_said_to_keep_the_spell():
    bar = bar_of(planned(Step(15_800, "knock")))
    assert bar.label == "forgotten from 6,000 to 15,800"
    assert {(Phase.FORGOTTEN, 6_000, 15_800), (Phase.PLANNED, 15_800, 35_801)} <= set(bar.stretches)
    assert not [each for each in bar.stretches if each.phase is not Phase.FORGOTTEN and each.start < 10_000 < each.end]


def test_a_step_that_the_game_would_refuse_is_not_drawn():
    bar = bar_of(planned(Step(2_000, "knock")))
    assert (bar.label, bar.steps) == ("6,000", [])


def test_the_likely_end_is_that_of_casts_which_never_fail():
    wizard = hero(level=20, attributes={"int": 18}, spells={"force bolt": 2_500})
    course = finish(forecast(wizard, wizard.catalog.spells["force bolt"], 2_500, 1_000, 20_000, 80))
    assert likely_end(course, 1_000) == 4_000  # Three casts add 500 each.


@pytest.mark.parametrize(
    ("turn", "left", "as_of", "read_on", "now"),
    [(2_300, 1_500, 1_000, 1_000, 1_000), (5_800, 5_000, 1_000, 5_800, 5_800), (700, 900, 0, 700, 1_000)],
    ids=["a little early", "the plan's turn is behind", "overdue"],
)
def test_a_finished_reading_refreshes_the_spell_and_wears_the_book(turn, left, as_of, read_on, now):
    step = Step(turn, "knock")
    done = FinishStep(step).apply(planned(step, left=(left, left), as_of=as_of)).plan
    assert (done.spells["knock"], done.character.turn) == (Recall(20_001, 20_001, read_on), now)
    assert (done.schedule, done.books[0].times_read) == ((), 1)


def test_a_finished_reinforcing_gives_what_the_schedule_promised():
    step = Step(5_500, "knock", StepAction.REINFORCE)
    plan = planned(step, game="slashem-0.0.7")
    done = FinishStep(step).apply(plan).plan
    assert bar_of(done).end == bar_of(plan).end > 6_000
    assert done.books == plan.books
