"""An unidentified item is the set of things that it can be."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from planner.advice.casting.improve import advise
from planner.advice.casting.previews import Baseline
from planner.advice.jobs import finish
from planner.advice.outfits.search import Demands, best_outfits, candidates
from planner.advice.unidentified import Assume, Ranges
from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.items import as_candidate, candidates_of, narrowed
from planner.character.plan import plan_of
from planner.planning.actions.unidentified import rule_in, rule_out
from planner.planning.conversion import convert
from planner.planning.edits import add_to_wardrobe
from planner.planning.present import hero_in
from planner.query.protocol import answer
from planner.reports.choices import slot_offer
from planner.reports.unidentified import outfit_doubt, spell_doubt
from tests.heroes import GAMES, draw_hero, hero, spell

GLOVES = Item(appearance="black gloves")
TRY_THEM_ON = "Take care: they may be cursed. To learn which, put them on and press +"


def wizard(*worn, **keys):
    return hero(worn=worn, level=8, attributes={"int": 19}, spells={"sleep": 9000, "knock": 9000}, **keys)


def disguised(chance, drawn, item):
    """The item under one of its looks, with a few candidates left so that all combinations can be tried."""
    catalog = drawn.catalog
    looks = [look for row in catalog.looks if item.item in row.items and len(row.items) > 1 for look in row.appearances]
    if not looks or item.artifact:
        return item
    hidden = replace(item, item=None, appearance=chance.choice(looks), material=None)
    names = [name for name in candidates_of(catalog, hidden) if name in catalog.wearables]
    telling = [name for name in names if "gain" in name or "protection" in name or "guard" in name]
    return narrowed(
        catalog, hidden, [item.item, *chance.sample(names, 2), *chance.sample(telling, min(len(telling), 1))]
    )


def every_combination(of):
    for names in product(*(candidates_of(of.catalog, item) for item in of.build.worn)):
        looks = {(item.appearance, name) for item, name in zip(of.build.worn, names, strict=True) if not item.item}
        if len(looks) == len(dict(looks)) == len({name for _, name in looks}):
            yield of.changed(worn=tuple(map(as_candidate, of.build.worn, names)))


def span(values):
    return min(values), max(values)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_ranges_are_those_of_trying_every_combination(game):
    chance = Random(game)
    for _ in range(12):
        drawn = draw_hero(chance, game)
        worn = [disguised(chance, drawn, item) for item in drawn.build.worn]
        unsure = drawn.changed(worn=tuple({item.appearance or item: item for item in worn}.values()))
        ranges, heroes = Ranges(unsure), list(every_combination(unsure))
        assert ranges.ac == span([each.ac for each in heroes])
        assert ranges.mc == span([each.mc for each in heroes])
        for name in drawn.build.spells:
            figures = [each.rules.failure.fail_or_cost(each, spell(drawn, name)) for each in heroes]
            assert ranges.fail_or_cost(spell(drawn, name)) == span(figures)
            assert unsure.rules.failure.fail_or_cost(unsure, spell(drawn, name)) in figures


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_best_outfit_on_the_worst_case_is_that_of_trying_every_outfit(game):
    chance = Random(game)
    for _ in range(3):
        drawn = draw_hero(chance, game).changed(worn=(), wielded=None)
        rows = [row for row in drawn.catalog.armour if row.slot in ("suit", "cloak", "helm", "gloves")]
        shuffled = {name for look in drawn.catalog.looks if len(look.items) > 1 for name in look.items}
        picked = chance.sample(rows, 4) + chance.sample([row for row in rows if row.name in shuffled], 6)
        items = [disguised(chance, drawn, Item(row.name, enchantment=chance.randint(-2, 3))) for row in picked]
        spells = [spell(drawn, name) for name in drawn.build.spells]
        pairs = set()
        for pieces in product(*candidates(drawn, items).values()):
            ranges = Ranges(drawn.changed(worn=tuple(piece.item for piece in pieces if piece)))
            pairs.add((ranges.ac.most, max(ranges.fail_or_cost(each).most for each in spells)))
        best = sorted(p for p in pairs if not any(q != p and q[0] <= p[0] and q[1] <= p[1] for q in pairs))
        assert [(o.ac, o.worst) for o in finish(best_outfits(drawn, items, spells, Demands()))] == best


@pytest.mark.parametrize(
    ("look", "plainest"),
    [
        ("orange robe", "robe"),
        ("black gloves", "leather gloves"),
        ("crested helmet", "helmet"),
        ("conical hat", "cornuthaum"),
    ],
)
def test_a_single_figure_is_that_of_the_plainest_candidate(look, plainest):
    (piece,) = wizard({"appearance": look}).worn
    assert (piece.name, piece.grants) == (plainest, frozenset())


def test_a_look_with_one_candidate_is_that_item():
    assert not Ranges(wizard({"appearance": "hard hat"})).pieces
    left = wizard({"appearance": "black gloves", "candidates": ["Gauntlets of Power"]})
    assert not Ranges(left).pieces
    assert left.attribute("str") == wizard("gauntlets of power").attribute("str")


@pytest.mark.parametrize(
    "item",
    [
        {"appearance": "black gloves", "candidates": ["robe"]},
        {"item": "robe", "candidates": ["robe"]},
        {"item": "robe", "appearance": "red robe", "candidates": ["robe of power"]},
    ],
)
def test_candidates_that_the_item_cannot_be_are_refused(item):
    with pytest.raises(InputError, match="candidates"):
        wizard(item)


def test_the_sentence_gives_the_other_figure_and_the_way_to_find_out():
    now = wizard()
    ranges, sleep = Ranges(now.with_slot("gloves", GLOVES)), spell(now, "sleep")
    least, most = ranges.fail_or_cost(sleep)
    doubt = f"{least}%, or {most}% if the black gloves are gauntlets of power. "
    assert spell_doubt(ranges, sleep, now) == doubt + TRY_THEM_ON + "."
    assert spell_doubt(ranges, sleep).startswith(doubt + "Press +")
    assert spell_doubt(Ranges(now), sleep) == ""
    cloaked = Ranges(now.with_slot("cloak", Item(appearance="opera cloak")))
    assert "if the opera cloak is a cloak of protection" in outfit_doubt(cloaked, [sleep], now)


def test_advice_does_not_take_unidentified_gloves_as_free_unless_told_to():
    now = wizard()
    sleep = spell(now, "sleep")
    assert [o.worn for o in finish(best_outfits(now, [GLOVES], [sleep], Demands()))] == [(GLOVES,), ()]
    assert len(finish(best_outfits(now, [GLOVES], [sleep], Demands(assume=Assume.PLAINEST)))) == 1
    gloved, bare = now.with_slot("gloves", GLOVES), now.rules.failure.fail_or_cost(now, sleep)
    assert finish(advise(gloved, sleep, [], bare)).shortest.changes
    assert not finish(advise(gloved, sleep, [], bare, Assume.PLAINEST)).shortest.changes


def test_a_preview_has_the_ranges_that_a_choice_would_bring():
    now = wizard()
    assert set(Baseline(now).against(now.with_slot("gloves", GLOVES)).ranges) == {"sleep", "knock"}
    assert Baseline(now).against(now.with_slot("cloak", Item(appearance="opera cloak"))).ac_range == (-3, 0)


def test_query_gives_ranges_only_where_something_is_unidentified():
    build = {"role": "Wizard", "level": 8, "attributes": {"int": 19}, "spells": {"sleep": 900}}
    by_name = {
        name: answer({"ask": "spells", "build": build | {"worn": [{"item": name}]}})
        for name in ("robe", "robe of protection", "robe of power", "robe of weakness")
    }
    unsure = answer({"ask": "spells", "build": build | {"worn": [{"appearance": "orange robe"}]}})
    assert "fail_range" not in by_name["robe"]
    assert unsure["fail"] == by_name["robe"]["fail"]
    assert tuple(unsure["ac_range"]) == span([each["ac"] for each in by_name.values()])
    for name, figures in unsure["fail_range"].items():
        assert tuple(figures) == span([each["fail"][name] for each in by_name.values()])

    question = {"ask": "best-outfit", "build": build, "wardrobe": [{"appearance": "black gloves"}]}
    gloved, bare = answer(question)["front"]
    assert gloved["worst_fail_range"] == [bare["worst_fail"], gloved["worst_fail"]]
    assert "gauntlets of power" in answer(question)["warnings"][-1]
    assert len(answer(question | {"unidentified": "plainest"})["front"]) == 1


def test_the_player_can_rule_a_candidate_out_and_in_again():
    gloved = wizard({"appearance": "black gloves"})
    catalog, plan = gloved.catalog, plan_of(gloved.build)
    safe = rule_out(catalog, GLOVES, ["gauntlets of power"]).apply(plan).plan
    assert not Ranges(hero_in(safe)).fail_or_cost(spell(gloved, "sleep")).varies
    assert rule_in(catalog, safe.wardrobe[0].item, ["gauntlets of power"]).apply(safe).plan == plan
    with pytest.raises(InputError, match="must be something"):
        rule_out(catalog, GLOVES, candidates_of(catalog, GLOVES)).apply(plan)


def test_candidates_that_another_game_lacks_are_dropped_on_the_way_there():
    left = {"appearance": "old gloves", "candidates": ["gauntlets of swimming", "gauntlets of power"]}
    converted, _ = convert(plan_of(wizard(left).build), game="nethack-3.6")
    assert converted.wardrobe[0].item.candidates == ("gauntlets of power",)


def test_a_pickers_preview_gives_the_range_and_the_way_to_find_out():
    now = wizard()
    offer = slot_offer(add_to_wardrobe(plan_of(now.build), GLOVES)[0], now, "gloves", 0)
    (choice,) = (choice for choice in offer.table.records if choice.value == GLOVES)
    least, most = Ranges(now.with_slot("gloves", GLOVES)).fail_or_cost(spell(now, "sleep"))
    text = offer.preview(choice).text
    assert f"sleep {least} → {least}–{most}%" in text
    assert f"if the black gloves are gauntlets of power. {TRY_THEM_ON}" in text


def test_the_worst_caster_is_the_one_with_the_highest_fail():
    gloved = wizard({"appearance": "black gloves"})
    assert Ranges(gloved).worst_caster(spell(gloved, "sleep")).wears("gauntlets of power")
