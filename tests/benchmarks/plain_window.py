"""The baseline: a plain Qt window with a 55 × 10 table over a Python model."""

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView

ROWS, COLUMNS = 55, 10
SIZE = (1280, 720)
_DISPLAY = Qt.ItemDataRole.DisplayRole


class PlainModel(QAbstractTableModel):
    edits = 0

    def rowCount(self, parent=None):
        return ROWS

    def columnCount(self, parent=None):
        return COLUMNS

    def data(self, index, role=_DISPLAY):
        return str(index.row() * index.column() + self.edits) if role == _DISPLAY else None


class PlainWindow(QMainWindow):
    def __init__(self):
        super().__init__()
        self.model, self.view = PlainModel(self), QTableView()
        self.view.setModel(self.model)
        self.setCentralWidget(self.view)
        self.resize(*SIZE)

    def repaint_table(self):
        self.model.edits += 1
        self.view.viewport().update()


def main():
    app = QApplication([])
    window = PlainWindow()
    window.show()
    app.exec()
