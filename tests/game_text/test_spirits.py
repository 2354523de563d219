"""Spirits, item properties and left-out states in the game's text, as typed from the games' format strings."""

from planner.game_text import import_text
from planner.planning.present import hero_in

STATUS = """Ann the Cantor   St:12 Dx:14 Co:13 In:15 Wi:14 Ch:12  Neutral
Dlvl:5  $:0  HP:50(50) Pw:40(40) AC:8  Exp:12 T:9000 {}
"""
SPIRITS = """
Currently bound spirits:

Spirits of the Near Void
  Huginn and Muninn       (timeout:2150)
  Eve
  (empty)

Alignment Spirit
  Unknown God             (duration:90, timeout:400)

Bound to the Pen of the Void
  Buer                    (timeout:3000)
(end)
"""


def imported(text, game, into=None):
    return import_text(text, game, into).plan


def test_the_list_of_bound_spirits_replaces_the_last_and_leaves_out_those_in_the_pen():
    plan = imported("You are a neutral female human Binder.\n" + STATUS.format(""), "dnethack")
    plan = imported(SPIRITS, "dnethack", plan)
    assert plan.character.spirits == ("Huginn and Muninn", "Eve", "the Unknown God")
    assert imported(STATUS.format("Hungry"), "dnethack", plan).character.spirits == plan.character.spirits
    assert imported("Currently bound spirits:\n  (empty)\n(end)", "dnethack", plan).character.spirits == ()


def test_properties_a_soul_lens_and_piety_are_read_in_dnethack():
    text = """You are piously aligned.
Armor
a - an uncursed +2 ornate helmet (being worn)
b - a gem-set +0 plate mail (being worn)
c - a +1 pair of gauntlets of brilliance (being worn)
Tools
d - an uncursed soul-lens (being worn)
e - the uncursed Gokorei
(end)
"""
    binder = hero_in(imported(text, "dnethack"))
    assert [sorted(piece.properties) for piece in binder.armour] == [["brilliance"], ["casting"], ["brilliance"]]
    assert (binder.in_slot("face").label, binder.build.carried) == ("soul-lens", ("Gokorei",))
    assert binder.build.alignment_record == 20


def test_two_weapons_and_an_unread_property_are_kept_in_evilhack():
    text = """Weapons
a - a +0 dagger of excellence (weapon in hand)
b - the +0 Giantslayer (wielded in other hand)
(end)
"""
    fighter = hero_in(imported(text, "evilhack"))
    assert (fighter.build.conditions, fighter.alternate.label) == (("two weapons",), "Giantslayer")
    assert [doubt.thing for doubt in fighter.doubts] == ["the property “excellence” of the dagger"]


def test_left_out_states_come_and_go_with_the_status_line():
    plan = imported(STATUS.format("Blind Ride").replace("Exp:12", "HD:7"), "nethack-3.6")
    assert set(plan.character.conditions) == {"blind", "riding", "polymorphed"}
    assert imported(STATUS.format(""), "nethack-3.6", plan).character.conditions == ()
