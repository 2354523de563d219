"""However the screens narrow an unidentified piece down, it can still be what it really is."""

from random import Random

import pytest

from planner.catalog.errors import InputError
from planner.character.items import candidates_of
from planner.character.scales import from_scale
from planner.formats.plan_file import write_plan
from planner.game_text import import_text
from planner.opening import plan_from
from planner.planning.present import hero_in
from tests.heroes import hero

SPELLS = ("sleep", "knock", "magic missile", "identify", "haste self", "cone of cold")
LABELS = {"str": "St", "dex": "Dx", "con": "Co", "int": "In", "wis": "Wi", "cha": "Ch"}


def screens(wearer, looks):
    """The status lines, inventory and spell menu, with each worn piece under its look."""
    attributes = " ".join(f"{label}:{from_scale(name, wearer.attribute(name))}" for name, label in LABELS.items())
    lines = [f"Merlin the Thaumaturge  {attributes}  Neutral", f"Dlvl:3 $:0 HP:9(9) Pw:9(9) AC:{wearer.ac} Xp:8 T:900"]
    lines += ["", "Armor"]
    for letter, look, item in zip("abcdefg", looks, wearer.build.worn, strict=False):
        lines.append(f"{letter} - an uncursed {item.enchantment:+} {look} (being worn)")
    lines += ["Comestibles", "z - an apple", "(end)", ""]
    for letter, spell in zip("abcdefg", (wearer.catalog.spells[name] for name in SPELLS), strict=False):
        fail = wearer.rules.failure.fail(wearer, spell)
        lines.append(f"{letter} - {spell.name:<20} {spell.level}   {spell.school:<12} {fail}%")
    return "\n".join([*lines, "(end)", ""])


def imported(game, truths):
    wearer = hero(game, worn=[{"item": name} for name in truths.values()], level=8, attributes={"int": 17})
    result = import_text(screens(wearer, truths), game)
    assert result.interpretations[0].differences == ()
    return result.plan


def lost(plan, truths):
    found = hero_in(plan)
    left = {item.appearance: candidates_of(found.catalog, item) for item in found.build.worn}
    return {look: name for look, name in truths.items() if name not in left[look]}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["slashem-0.0.7", "nethack-3.6", "evilhack"])
def test_the_true_item_stays_among_the_candidates(game):
    chance, catalog = Random(game), hero(game).catalog
    armour = {row.name: row.slot for row in catalog.armour}
    groups = [row for row in catalog.looks if len(row.items) > 1 and all(name in armour for name in row.items)]
    for _ in range(8):
        by_slot = {armour[row.items[0]]: row for row in chance.sample(groups, len(groups))}
        truths = {chance.choice(row.appearances): chance.choice(row.items) for row in by_slot.values()}
        assert lost(imported(game, truths), truths) == {}, truths


def test_where_one_of_two_pieces_must_be_special_either_can_be():
    truths = {
        "tattered cape": "poisonous cloak",
        "fencing gloves": "gauntlets of power",
        "green robe": "robe of protection",
        "visored helmet": "helm of brilliance",
        "hiking boots": "speed boots",
    }
    plan = imported("slashem-0.0.7", truths)
    assert lost(plan, truths) == {}
    assert any(entry.item.likeliest for entry in plan.wardrobe)
    assert plan_from(write_plan(plan).decode())[0] == plan


def test_the_likeliest_candidate_gives_the_single_figure_and_must_be_a_candidate():
    gloves = {"appearance": "black gloves", "likeliest": "Gauntlets of Power"}
    (piece,) = hero(worn=[gloves]).worn
    assert (piece.name, piece.guessed) == ("gauntlets of power", True)
    with pytest.raises(InputError, match="likeliest"):
        hero(worn=[gloves | {"likeliest": "robe"}])
