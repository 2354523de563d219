"""Copying and saving tables."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from planner.formats.table_text import FORMATS
from planner.gui.widgets import prompts
from planner.reports.table import Table


def save_export(parent: QWidget, name: str, suffix: str, kind: str, data: bytes) -> None:
    stem = "".join(letter if letter.isalnum() else " " for letter in name)
    if path := prompts.ask_where(parent, f"Save as {kind}", Path.home() / (stem + suffix), kind):
        prompts.save_or_complain(parent, path, data)


def copy_table(table: Table[Any], format_name: str) -> None:
    QGuiApplication.clipboard().setText(FORMATS[format_name].write(table))


def _save_table(parent: QWidget, table: Table[Any], format_name: str) -> None:
    kind = FORMATS[format_name]
    save_export(parent, table.title, kind.suffix, kind.title, kind.write(table).encode(kind.encoding))


def add_table_actions(menu: QMenu, parent: QWidget, table: Table[Any]) -> None:
    copy, save = menu.addMenu("&Copy as"), menu.addMenu("Save &as")
    for name, kind in FORMATS.items():
        copy.addAction(kind.title, partial(copy_table, table, name))
        save.addAction(f"{kind.title}…", partial(_save_table, parent, table, name))
