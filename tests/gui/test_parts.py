"""The parts that every tab is made of: the table model, column widths and the prose writer."""

from PySide6.QtCore import Qt

from planner.gui.widgets.column_widths import widths_in
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.table_model import TableModel
from planner.reports.prose import Grid, Paragraph, Row, lead
from planner.reports.spell_table import SpellColumn
from planner.reports.table import Cell, Column, Table, words_column


def squares(factor, records=(2, 3, 1)):
    columns = [
        words_column("Name", lambda n: Cell(f"n{n}"), ""),
        Column("Value", lambda n: Cell(str(n * factor), n * factor), ""),
    ]
    return Table("Squares", columns, list(records))


def shown(model):
    return [model.index(row, 1).data() for row in range(model.rowCount())]


def test_only_the_columns_that_changed_are_signalled(qapp):
    model, changed = TableModel(), []
    model.show(squares(1))
    assert (model.index(0, 0).data(), shown(model)) == ("n2", ["2", "3", "1"])
    model.dataChanged.connect(lambda first, last: changed.append((first.column(), last.column(), last.row())))
    model.show(squares(1))
    model.show(squares(5))
    assert (changed, shown(model)) == ([(1, 1, 2)], ["10", "15", "5"])


def test_sorting_is_by_figure_in_either_direction_and_can_be_cleared(qapp):
    model = TableModel()
    model.show(squares(5))
    for column, order, values in (
        (1, Qt.SortOrder.AscendingOrder, ["5", "10", "15"]),
        (1, Qt.SortOrder.DescendingOrder, ["15", "10", "5"]),
        (-1, Qt.SortOrder.AscendingOrder, ["10", "15", "5"]),
    ):
        model.sort(column, order)
        assert shown(model) == values


def test_prose_shows_only_the_latest_text(qtbot):
    view = ProseView("Prose")
    qtbot.addWidget(view)
    for prose, text in (
        ([lead("<b>a</b>"), Grid([Row(("b", "1")), Row(("c", "2"))]), Paragraph("d")], "<b>a</b>\nb\t1\nc\t2\nd"),
        ([lead("<b>a</b>"), Paragraph("e")], "<b>a</b>\ne"),
        ([Paragraph("f"), Paragraph("e"), Paragraph("g")], "f\ne\ng"),
        ([], ""),
    ):
        view.show_prose(prose)
        assert view.toPlainText() == text


def test_names_are_shortened_only_when_that_saves_scrolling():
    columns = [words_column("Spell", Cell, "confuse monster"), Column("Fail", Cell, "100%")]
    assert widths_in(Table("", columns, []), [100, 50], 130) == {0: 80, 1: 50}
    assert widths_in(Table("", columns, []), [100, 50], 110) == {0: 100, 1: 50}


def test_spare_columns_go_in_their_order_until_the_rest_fit():
    columns = [Column(key.name, Cell, "100%", key=key) for key in (SpellColumn.NAME, SpellColumn.PW, SpellColumn.FOOD)]
    table = Table("", columns, [], spare=(SpellColumn.FOOD, SpellColumn.PW))
    assert [list(widths_in(table, [50, 50, 50], room)) for room in (150, 149, 99)] == [[0, 1, 2], [0, 1], [0]]
