"""Prints the peak memory twice: once the table has been painted, and once there is nothing left to work out."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QTableView


def peak_kilobytes():
    if sys.platform == "linux":  # getrusage would count the parent's memory at the fork.
        with open("/proc/self/status") as status:  # noqa: PTH123 - pathlib would add to the baseline's start-up
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    return 0


class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self.report_first_paint)
        return False

    def report_first_paint(self):
        print(peak_kilobytes(), flush=True)
        self.report_when_complete()

    def report_when_complete(self):
        if any(widget.is_busy for widget in QApplication.allWidgets() if hasattr(type(widget), "is_busy")):
            QTimer.singleShot(2, self.report_when_complete)
            return
        QApplication.processEvents()
        print(peak_kilobytes(), flush=True)
        os._exit(0)


def watch_the_start():
    real_exec = QApplication.exec

    def watched_exec(*_):
        watch = Watch()
        for widget in QApplication.allWidgets():
            if isinstance(widget, QTableView):
                widget.viewport().installEventFilter(watch)
        return real_exec()

    QApplication.exec = watched_exec
