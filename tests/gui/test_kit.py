"""The theme, and the controls that the pages share."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QPalette, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from planner.gui.charts.axes import spread
from planner.gui.widgets import notice, theme
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.figures import Bar, Chip, Figure
from planner.gui.widgets.labels import Sentence, Words
from planner.gui.widgets.pips import Pips
from planner.gui.widgets.style import Theme, apply_theme
from planner.gui.widgets.switch import Switch
from planner.reports.places import Page, Side
from planner.reports.prose import phrase
from planner.reports.spans import strong
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from tests.gui.touring import pump, settle
from tests.heroes import example

Role = QAccessible.Role


def contrast(one, other):
    """As WCAG 2 defines it."""

    def light(colour):
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("colours", [theme.LIGHT_COLOURS, theme.DARK_COLOURS])
@pytest.mark.parametrize("tone", Tone)
def test_every_tone_can_be_read_on_every_ground(colours, tone):
    for ground in (colours.base, colours.window, colours.selection, colours.ground(tone)):
        assert contrast(colours.of(tone), ground) >= 4.5, ground.name()


def test_a_high_contrast_system_keeps_its_own_colours(qapp, monkeypatch):
    system = QPalette(QColor("black"), QColor("black"))
    system.setColor(QPalette.ColorRole.Base, QColor("black"))
    system.setColor(QPalette.ColorRole.Text, QColor("yellow"))
    colours = theme.high_contrast_colours(system)
    assert {colours.text.name(), colours.dim.name(), colours.line.name()} == {"#ffff00"}
    assert colours.window.name() == "#000000"
    with monkeypatch.context() as patch:
        patch.setattr(theme, "system_wants_contrast", lambda: True)
        apply_theme(Theme.SYSTEM)
        assert theme.colours().dim == theme.colours().text == QGuiApplication.palette().text().color()
        apply_theme(Theme.DARK)
        assert theme.colours() == theme.DARK_COLOURS
    apply_theme(Theme.SYSTEM)


@pytest.mark.parametrize(
    ("make", "role"),
    [
        (lambda: Figure("AC"), Role.StaticText),
        (lambda: Sentence("It can kill you.", lead=True), Role.StaticText),
        (lambda: Words("Danger"), Role.StaticText),
        (lambda: Chip("speed"), Role.StaticText),
        (lambda: Bar("HP"), Role.ProgressBar),
        (lambda: Pips("Attack", print), Role.Slider),
        (lambda: Switch("View", {1: "One"}, print), Role.PageTabList),
    ],
)
def test_a_painted_control_has_its_role(qtbot, make, role):
    qtbot.addWidget(widget := make())
    assert QAccessible.queryAccessibleInterface(widget).role() == role


def test_a_notice_raises_one_alert_for_each_message(qtbot, monkeypatch):
    alerts = []
    monkeypatch.setattr(notice, "raise_alert", lambda _, text: alerts.append(text))
    qtbot.addWidget(banner := notice.Notice("Danger"))
    for text in ("It kills you.", "It kills you.", "", "It kills you."):
        banner.say(text, Tone.BAD)
    assert alerts == ["It kills you."] * 2


def test_a_sentence_keeps_a_users_text_plain(qtbot):
    name = '<a href="#0">A &amp;  B</a><img src=x>'
    qtbot.addWidget(sentence := Sentence(phrase("Wear ", strong(name))))
    assert QTextDocumentFragment.fromHtml(sentence.text()).toPlainText() == f"Wear {name}"


def test_a_disclosure_builds_its_contents_when_first_opened(qtbot):
    made = []
    qtbot.addWidget(more := Disclosure("More", lambda: made.append(Sentence("Here")) or made[-1]))
    more.show()
    assert made == []
    for _ in range(3):
        QTest.keyClick(more.toggle, Qt.Key.Key_Space)
    assert [each.isVisible() for each in made] == [True]


def test_cards_gain_a_column_when_wide_and_stack_when_narrow(qtbot):
    cards = [Card(title, DataTable(title)) for title in "abc"]
    qtbot.addWidget(layout := CardLayout(across(down(*cards[:2]), cards[2]), wide=across(*cards)))
    layout.show()
    for lines, columns in ((70, 2), (115, 3), (44, 1)):
        layout.resize(theme.em(lines), theme.em(44))
        pump()
        assert len({card.x() for card in cards}) == columns
        assert not any(a.geometry().intersects(b.geometry()) for a in cards for b in cards if a is not b)
        assert (layout.verticalScrollBar().maximum() > 0) == (columns == 1)


def test_heading_rows_keep_their_records_and_are_stepped_over(qtbot, qtmodeltester):
    chosen, pressed = [], []
    qtbot.addWidget(view := DataTable("Numbers", chosen.append, on_press=pressed.append))
    columns = [words_column("Name", lambda n: Cell(f"n{n}"), "n9"), Column("Value", lambda n: Cell(str(n), n), "9")]
    view.show_table(Table("Numbers", columns, [1, 3, 2, 4], heading=lambda n: "Odd" if n % 2 else "Even"), 1)
    view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    model = view.model()
    assert [model.index(row, 0).data() for row in range(model.rowCount())] == ["Odd", "n3", "n1", "Even", "n4", "n2"]
    view.show()
    QTest.keyClick(view, Qt.Key.Key_Down)
    QTest.keyClick(view, Qt.Key.Key_Return)
    assert chosen == pressed == [4]
    qtmodeltester.check(model, force_py=True)
    qtmodeltester._cleanup()


def test_the_names_of_lines_do_not_overlap():
    assert spread([10, 12, 98, 100], 10, 100) == [10, 20, 90, 100]


def test_any_view_can_open_a_side_of_a_page(player):
    player.document.go_to(Side.WARDROBE)
    assert (player.window.page, player.window.pages.view.side) == (Page.ARMOUR, Side.WARDROBE)
    player.document.go_to(Page.SPELLS)
    assert player.window.page is Page.SPELLS


def test_a_search_does_not_carry_over_to_another_character(player):
    player.type("Search spells", "fire")
    player.open(Page.PLAY)
    player.document.open(example("FIQHack"))
    player.open(Page.SPELLS)
    settle(player.window)
    assert player.find("Search spells").text() == ""
    assert "sleep" in player.rows("Spells")


@pytest.mark.slow
def test_text_stays_readable_when_the_theme_and_the_layout_change_at_once(player):
    window = player.window
    window.appearance.set_theme(Theme.DARK)
    window.resize(640, 720)
    window.focus_sheet()
    settle(window)
    colours = {label.palette().windowText().color().name() for label in window.sheet.findChildren(QLabel)}
    window.appearance.set_theme(Theme.SYSTEM)
    assert colours == {theme.DARK_COLOURS.text.name()}


@pytest.mark.slow
def test_large_text_leaves_every_page_in_reach(player):
    player.window.appearance.zoom_by(7)
    settle(player.window)
    row = player.window.pages.row
    assert row.tabRect(row.count() - 1).right() <= row.width()
    assert player.window.pages.holds_sheet
