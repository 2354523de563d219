"""From an edit to the painted window, on every page and side; pickers; and a long session."""

import gc
import sys
from itertools import count, cycle
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from planner.advice.outfits.search import catalogue
from planner.catalog.catalog import game_titles
from planner.catalog.item import Item
from planner.catalog.resources import RESOURCES
from planner.gui.pages.armour.outfit import BestOutfit
from planner.gui.pages.memory.timeline import TimelinePanel
from planner.gui.sheet.attributes import Attributes
from planner.gui.sheet.gear import Armour
from planner.gui.sheet.identity import Identity
from planner.gui.widgets.picker import LISTED_AFTER_MS
from planner.gui.widgets.picker_popup import PickerPopup
from planner.planning import edits
from planner.planning.actions.character import SetIdentity
from planner.planning.actions.gear import SetSlot
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.actions.spells import SetCastEvery
from planner.planning.present import set_known
from planner.reports.places import Page, Side
from tests.benchmarks.figures import cpu_time, in_turns, report, section, timed
from tests.benchmarks.plain_window import SIZE, PlainWindow
from tests.gui.touring import every_view, go_to, pump, settle

ROUNDS = 21
EDIT_LIMIT = 1.25


class Bench:
    def __init__(self, window):
        self.window, self.plain = window, PlainWindow()
        window.resize(*SIZE)
        window.show()
        self.plain.show()
        self.open("SLASH")

    def open(self, example):
        self.window.document.history.setClean()
        self.window.files.open(next((RESOURCES / "examples").glob(f"*{example}*")))
        settle(self.window)

    def painted(self, change):
        """Timers are left out, since on a busy machine they would bring in the slow parts too."""
        return cpu_time(lambda: (change(), QApplication.sendPostedEvents(), QApplication.sendPostedEvents()))

    def baseline(self):
        return self.painted(self.plain.repaint_table)

    def edits(self):
        """Each moves many figures, as a player's own edits do."""
        identity, document = self.window.findChild(Identity), self.window.document
        intelligence = self.window.findChild(Attributes).boxes["int"]
        levels, scores = cycle((5, 14, 23)), cycle((11, 14, 17))
        suits = cycle((Item("plate mail"), Item("gray dragon scale mail"), None))
        return {
            "level": lambda: identity.level.setValue(next(levels)),
            "Int": lambda: intelligence.setValue(next(scores)),
            "suit": lambda: document.apply(SetSlot("suit", next(suits))),
        }

    def _one_round(self, change):
        """To the paint, to the whole page with its slow parts, and the baseline."""
        settle(self.window)
        paint = self.painted(change)
        return paint, paint + timed(lambda: settle(self.window)), self.baseline()

    def slowest_edit(self, view, limit, rounds=ROUNDS):
        document, results = self.window.document, {}
        plan, spell = document.plan, document.spell
        for name, change in self.edits().items():
            results[name] = [
                median(each) for each in zip(*(self._one_round(change) for _ in range(rounds)), strict=True)
            ]
            document.open(plan)
            document.choose_spell(spell)
        name = max(results, key=lambda name: results[name][0] / results[name][2])
        whole = max(each[1] for each in results.values())
        report(f"{view} ({name})", results[name][0], results[name][2], limit, note=f"whole in {whole:.0f} ms")

    def every_tab(self, limit, rounds=ROUNDS):
        for view in every_view(self.window):
            self.slowest_edit(view, limit, rounds)

    def crowd(self):
        document = self.window.document
        plan = document.plan
        for spell in document.hero.catalog.spells:
            plan = set_known(plan, spell, True)
        for item in catalogue(document.hero)[: 50 - len(plan.loadouts)]:
            plan = edits.equip(DuplicateLoadout().change(plan), document.hero.piece(item).slot, item)
        document.open(replace(plan, active=0))

    def during(self, name, panel):
        """The edit waits behind one slice of the job, as a key press would."""
        change, level = self.edits()["level"], self.window.findChild(Identity).level

        def once():
            level.stepBy(1)
            while timed(pump) < 1.8 or timed(pump) < 1.8:  # Two slices in a row: the job is under way.
                assert panel.is_busy, "the job ended too soon to be measured"
            return timed(pump) + self.painted(change)

        time = median(once() for _ in range(ROUNDS))
        go_to(self.window, Page.SPELLS)
        report(name, time, median(self.baseline() for _ in range(ROUNDS)), EDIT_LIMIT)


def run_edits(bench):
    section("The slowest of three kinds of edit, against a full repaint")
    bench.every_tab(EDIT_LIMIT)
    go_to(bench.window, Page.SPELLS)
    bench.window.document.choose_spell(bench.window.document.hero.catalog.spells["cancellation"])
    bench.slowest_edit("Spells, on a hard spell", EDIT_LIMIT)
    section("With 50 loadouts and every spell known")
    bench.crowd()
    bench.every_tab(3, rounds=7)
    section("An edit while slow work runs")
    bench.open("dNetHack")
    go_to(bench.window, Side.BEST_OUTFIT)
    search = bench.window.findChild(BestOutfit)
    search.terms.source.setCurrentIndex(1)
    search.terms.max_weight.setValue(300)
    bench.during("during a search of dNetHack's catalogue", search)
    search.terms.source.setCurrentIndex(0)
    bench.open("SLASH")
    go_to(bench.window, Side.TIMELINE)
    bench.window.document.apply(SetCastEvery("force bolt", 2))
    bench.during("during a forecast of 18,000 tries", bench.window.findChild(TimelinePanel))
    bench.open("SLASH")


def run_pickers(bench):
    section("Opening a picker with its previews, against 100 ms")
    for example, slot in (("SLASH'EM", "suit"), ("dNetHack", "suit"), ("dNetHack", "wielded")):
        bench.open(example)
        bench.crowd()
        settle(bench.window)

        def opened(slot=slot):
            picker = bench.window.findChild(Armour).rows[slot, 0].picker
            time = cpu_time(lambda: (picker.showPopup(), QApplication.processEvents()))
            bench.window.findChild(PickerPopup).close()
            pump()
            return time

        report(f"{slot} in {example}, every spell known", in_turns(opened, lambda: 1, 7)[0], 100, 1)
    bench.open("SLASH")


def _megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256 if sys.platform == "linux" else 1


def run_session(bench):
    section("10,000 edits and 200 switches of game, against the state before")
    window, games, steps = bench.window, cycle(game_titles()), count()

    def play(switches, edits_between):
        for _ in range(switches):
            window.document.apply(SetIdentity("game", next(games)))
            window.pages.row.setCurrentIndex(next(steps) % window.pages.row.count())
            for number in range(edits_between):
                identity = window.findChild(Identity)
                box = identity.level if number % 2 else window.findChild(Attributes).boxes["int"]
                box.setValue(3 + (box.value() + 2) % 16)
                pump()
        window.document.history.setClean()
        bench.open("SLASH")
        for _ in every_view(window):
            settle(window)
        QTest.qWait(LISTED_AFTER_MS + 100)
        gc.collect()
        return _megabytes(), len(QApplication.allWidgets())

    # Each page loads a game's rules when it first needs them, so growth is no leak until every pair has been met.
    before, after = play(len(Page) * len(game_titles()), 50), play(200, 50)
    report("memory", after[0], before[0], 1.05, "MB")
    report("widgets", after[1], before[1], 1, "")
