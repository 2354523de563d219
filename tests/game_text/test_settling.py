"""What the text hides, worked out from the printed figures."""

import re

import pytest

from planner.catalog.catalog import load_catalog
from planner.catalog.item import Item
from planner.character.items import candidates_of
from planner.game_text import import_as_json, import_text
from planner.planning.present import hero_in
from tests.game_text.samples import PLAYED, label_of, labelled_in, played

WIZARD = played("slashem-0.0.7-wizard-elf")


def worn(text: str, reading: int = 0) -> tuple[Item, ...]:
    return hero_in(import_text(text).interpretations[reading].plan).build.worn


def test_skills_come_from_the_fail_column() -> None:
    reading = import_text(re.sub(r".*\[.*\n", "", WIZARD)).interpretations[0]
    assert reading.differences == ()
    assert reading.plan.character.skills["attack"] == "expert"
    assert any("attack is Expert" in line for line in reading.assumed)


def test_the_figures_identify_a_helm() -> None:
    text = WIZARD.replace("helm of brilliance", "etched helmet")
    assert Item(
        "helm of brilliance", "etched helmet", enchantment=3, buc="blessed", candidates=("helm of brilliance",)
    ) in worn(text)


def test_the_figures_identify_gloves() -> None:
    text = played("nethack-5.0-wizard-screens-and-dumplog").replace("gauntlets of power", "old gloves")
    assert Item("gauntlets of power", "old gloves", erosion=1, candidates=("gauntlets of power",)) in worn(text)


@pytest.mark.slow
def test_a_piece_that_could_be_several_things_stays_unidentified_and_its_candidates_are_printed() -> None:
    text = played("slashem-0.0.7-cavewoman-dwarf-unidentified")
    (boots,) = (item for item in import_as_json(text, None)["build"]["worn"] if item.get("appearance") == "mud boots")
    assert "item" not in boots
    assert {"speed boots", "kicking boots"} <= set(boots["candidates"])


def test_ac_that_no_piece_explains_is_protection() -> None:
    assert import_text(WIZARD.replace("AC:-3", "AC:-7"), "slashem-0.0.7").plan.character.protection == 4


def test_an_unknown_enchantment_comes_from_ac_and_protection_is_offered_too() -> None:
    text = played("nethack-3.6-wizard-elf").replace("+2 ring of protection", "ring of protection")
    assert Item("ring of protection", enchantment=2, buc="blessed") in worn(text)
    assert [reading.plan.character.protection for reading in import_text(text).interpretations] == [0, 2]


def test_an_unknown_enchantment_is_found_where_two_points_give_one_of_ac() -> None:
    text = played("notnotdnethack-healer-gnome-screens").replace("+2 buckler", "buckler")
    assert import_text(text.replace("AC:8", "AC:6")).interpretations[0].differences == ()


def test_ac_tells_whether_a_line_that_is_cut_off_was_worn() -> None:
    whole = "│k) uncursed +2 elven cloak (being worn)         │"
    text = played("nethack-3.6-rogue-human-curses").replace(whole, "│k) uncursed +2 elven cloak named a very long one│")
    assert Item("elven cloak", enchantment=2) in worn(text)


@pytest.mark.slow
def test_a_figure_that_no_reading_gives_is_reported() -> None:
    text = WIZARD.replace("body       36%", "body       37%")
    (check,) = import_text(text).interpretations[0].differences
    assert check == ("Fail of haste self", "37%", "36%")
    assert import_as_json(text, None)["unread"] == [str(check)]


# The inventory of these stands beside other windows, so its lines cannot be taken out.
SIDE_BY_SIDE = re.compile("curses|^(fiqhack|fourk).*screens")


@pytest.mark.slow
@pytest.mark.parametrize("name", [path.stem for path in labelled_in(PLAYED) if not SIDE_BY_SIDE.search(path.stem)])
def test_the_figures_are_met_without_the_inventory(name: str) -> None:
    inventory = re.compile(r"(^| )[A-Za-z$] - (?!.*\d%)")
    text = "\n".join(line for line in played(name).splitlines() if not inventory.search(line))
    reading = import_text(text, label_of(PLAYED / f"{name}.txt")["game"]).interpretations[0]
    assert reading.checks
    assert reading.differences == ()
    assert not any(entry.owned for entry in reading.plan.wardrobe)


@pytest.mark.parametrize(("fail", "staff"), [(90, None), (40, "staff of battle")])
def test_the_figures_identify_a_wielded_staff(fail: int, staff: str | None) -> None:
    text = (
        "Ann the Conjurer  St:14 Dx:12 Co:12 In:12 Wi:12 Ch:12  Neutral\n"
        "Dlvl:1 $:0 HP:30(30) Pw:50(50) AC:10 Exp:5 T:900\n\n"
        "Weapons\na - a staff (weapon in hands)\nArmor\nb - a leather armor\n(end)\n\n"
        f"a - magic missile  2  attack  {fail}%\n"
    )
    reading = import_text(text, "sporkhack").interpretations[0]
    assert reading.differences == ()
    assert hero_in(reading.plan).build.wielded.item == staff


@pytest.mark.slow
@pytest.mark.parametrize("path", labelled_in(PLAYED), ids=lambda path: path.stem)
def test_a_disguised_piece_keeps_its_true_name_among_its_candidates(path) -> None:
    text, label = path.read_text("utf-8"), label_of(path)
    catalog, truths = load_catalog(label["game"]), {}
    for item in label["build"].get("worn", []):
        name = item.get("item", "")
        looks = [row.appearances for row in catalog.looks if name in row.items and len(row.items) > 1]
        unused = [look for each in looks for look in each if look not in text and look.islower()]
        line = re.compile(rf"\b{re.escape(name)}(?= \((being worn|on \w+ \w+)\))")
        if unused and "artifact" not in item and line.search(text) and text.count(name) == len(line.findall(text)):
            text, truths[unused[0]] = line.sub(unused[0], text), name
    result = import_text(text, label["game"])
    assert result.interpretations[0].differences == ()
    worn = {item.appearance: candidates_of(catalog, item) for item in hero_in(result.plan).build.worn}
    assert {look: name for look, name in truths.items() if name not in worn[look]} == {}
