"""Run as a script: starts the plain window or the planner, and prints its peak memory twice.

The first line comes once the table has been painted, and the second once the window has nothing left to work out.
"""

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


def watched_exec(*_):
    watch = Watch()
    for widget in QApplication.allWidgets():
        if isinstance(widget, QTableView):
            widget.viewport().installEventFilter(watch)
    return real_exec()


if __name__ == "__main__":
    real_exec, QApplication.exec = QApplication.exec, watched_exec
    if sys.argv[1] == "plain":
        from tests.benchmarks.plain_window import main

        main()
    else:
        from planner.cli import main

        main(sys.argv[2:])
