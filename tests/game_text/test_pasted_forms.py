"""Text that has been through chat, mail, Markdown or a web page gives what the clean text gives."""

import html
import json
import quopri
import re
import textwrap

import pytest

from planner.game_text import import_as_json
from planner.game_text.screens.recognition import banner_in
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Menu, Use
from tests.game_text.samples import REPORTED, played

STATUS = [
    "Bob the Evoker St:10 Dx:13 Co:15 In:18 Wi:13 Ch:9 Neutral",
    "Dlvl:1 $:0 HP:9(9) Pw:5(5) AC:9 Xp:1/0 T:135",
    "Armor",
    "b - a +0 cloak of magic resistance (being worn)",
]


@pytest.mark.parametrize("prefix", ["[12:34] <bob> ", "12:34:56 <@bob> ", "<bob> ", "[1:02 PM] bob: ", "(12:34) "])
def test_chat_prefixes_are_passed_over(prefix):
    chat = "\n".join(prefix + line for line in STATUS)
    assert import_as_json(chat, "nethack-3.6") == import_as_json("\n".join(STATUS), "nethack-3.6")


def wrapped(width, quote=""):
    def wrap(text):
        rows = (textwrap.wrap(line, width, break_on_hyphens=False) or [""] for line in text.split("\n"))
        return "\n".join(quote + part for row in rows for part in row)

    return wrap


def folded(text):
    return "\n".join(line[at : at + 64] for line in text.split("\n") for at in range(0, len(line) or 1, 64))


FORMS = {
    "wrapped at 72": wrapped(72),
    "wrapped at 60": wrapped(60),
    "wrapped and quoted": wrapped(70, "> "),
    "folded inside words": folded,
    "markdown escapes": lambda text: re.sub(r"([\[\]()*_#+.!|<>`{}-])", r"\\\1", text),
    "markdown bold": lambda text: re.sub(r"(Armor|being worn|force bolt)", r"**\1**", text),
    "forum code": lambda text: f"[code]{text}[/code]",
    "web page": lambda text: f"<html><head><style>a - b {{}}</style></head><body><pre>{html.escape(text)}</pre>",
    "line breaks as tags": lambda text: html.escape(text).replace(" ", "&nbsp;").replace("\n", "<br />\n"),
    "quoted-printable": lambda text: quopri.encodestring(f"{text} \n".encode()).decode(),
    "json string": lambda text: json.dumps(text, ensure_ascii=False),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}


def what_it_shows(text):
    screens = scan(text)
    return (
        (screens.descriptions[:2], screens.gender, screens.alignment, screens.attributes, screens.numbers),
        [(entry.phrase, entry.use) for entry in screens.entries],
        [(row.words, row.percent, row.cost, row.retention, row.turns) for row in screens.spells],
        [(row.words.split()[-1], row.rank, row.cap) for row in screens.skills],
        (screens.whole, screens.states, screens.unread_rows, screens.strays),
    )


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "name",
    [
        "slashem-0.0.7-wizard-elf",
        "evilhack-wizard-illithid-screens",
        "unnethack-wizard-gnome-screens",
        "xnethack-wizard-elf-screens-and-dumplog",
    ],
)
def test_the_form_that_the_text_came_in_does_not_matter(name, form):
    assert what_it_shows(FORMS[form](played(name))) == what_it_shows(played(name))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damaged", "clean"),
    [("mail-wrapped-72.txt", "slashem-0.0.7-wizard-elf"), ("markdown-escaped.txt", "nethack-5.0-ranger-dumplog")],
)
def test_reported_damage(damaged, clean):
    assert import_as_json((REPORTED / damaged).read_text(encoding="utf-8"), None) == import_as_json(played(clean), None)


def test_a_page_with_tags_inside_the_figures():
    build = import_as_json((REPORTED / "dumplog.html").read_text(encoding="utf-8"), None)["build"]
    assert (build["hp"], build["max_pw"], build["worn"]) == (90, 56, [{"item": "plate mail", "enchantment": 2}])


def test_a_page_with_tooltips_links_and_tables():
    screens = scan(
        '<title>UnNetHack 5.3.1: Ann</title><pre><div class="tooltip">@<span class="tooltiptext">Bob, lawful human '
        "Knight</span></div><..\n[<b>Ann the</b> Evoker] St:9 Dx:9 Co:9 In:9 Wi:9 Ch:9 Neutral</pre>"
        '<h2>Your inventory</h2><h3>Armor</h3><span class="nh_item_letter">b</span> - <a href="x">a +1 robe</a> '
        "(being worn)<br />\n<h2>Your skills at the end</h2><table><tr>\n<td>dagger</td>\n<td>[Basic]</td></tr></table>"
    )
    assert (screens.title, screens.descriptions, screens.whole) == ("Ann the Evoker", [], {Menu.INVENTORY, Menu.SKILLS})
    assert [(entry.phrase, entry.use) for entry in screens.entries] == [("a +1 robe", Use.WORN)]
    assert [(row.words, row.rank) for row in screens.skills] == [("dagger", "basic")]
    assert banner_in(screens.signs).games == ("unnethack",)


@pytest.mark.parametrize(
    "row", ["b - sleep  1  enchantment", "b - sleep  one  enchantment  5%", "45%", "dagger [Expe", "dagger [Basic"]
)
def test_a_row_that_is_not_understood_is_reported_and_its_list_is_not_whole(row):
    first = "knife [Basic]" if "dagger" in row else "a - force bolt  1  attack  0%  91%-100%\n"
    text = f"{STATUS[0]}\n{first}\n{row}\n(end)"
    assert not scan(text).whole
    assert any(" ".join(row.split()) in line for line in import_as_json(text, "nethack-3.6")["unread"])
