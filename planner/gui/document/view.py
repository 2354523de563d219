"""A view of the document that works only while it can be seen."""

from importlib import import_module
from typing import Any

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from planner.advice.jobs import Job
from planner.character.plan import Plan
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.widgets.inputs import Search
from planner.planning.actions.base import Action
from planner.reports.places import Link, Page, Side, SpellAt
from planner.rules.hero import Hero


def _pause(edit: object) -> Job[None]:
    yield


class Panel(QWidget):
    follows_spell = False
    tools: QWidget | None = None  # On a side of a `SwitchedPage`, the controls that stand beside the switch.

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._needs_refresh = True
        self._has_new_character = self._shows_an_edit = False
        self._runners: list[Runner[Any]] = []
        # In a followed game, turns go by faster than slow work gets done. Such work is finished on the plan that it
        # began with, which is held here, and only then begun again.
        self._held: tuple[Plan, Hero] | None = None
        self._last_shown = (document.plan, document.hero)
        document.replaced.connect(self._note_new_character)
        document.changed.connect(self._note_change)
        document.unchanged.connect(self.invalidate)
        if self.follows_spell:
            document.spell_chosen.connect(self.invalidate)

    @property
    def plan(self) -> Plan:
        return self._held[0] if self._held else self.document.plan

    @property
    def hero(self) -> Hero:
        return self._held[1] if self._held else self.document.hero

    @property
    def is_busy(self) -> bool:
        return any(runner.is_busy for runner in self._runners)

    def runner(self, *views: QWidget) -> Runner[Any]:
        """For slow work. The panel is refreshed when it is done; until then `views` are marked as stale."""
        self._runners.append(Runner(self, self._show_answer, *views))
        return self._runners[-1]

    def pause(self, *views: QWidget) -> Runner[None]:
        """For sentences whose length moves all that is under them. See `must_wait`."""
        pause = self.runner(*views)
        pause.has_answered = True
        return pause

    def must_wait(self, pause: Runner[None]) -> bool:
        """True just after an edit: the figures are painted first, and the panel is refreshed again in a moment."""
        if self._shows_an_edit:
            pause.answer(_pause, object())
        else:
            pause.cancel()
        return self._shows_an_edit

    def refresh(self) -> None:
        raise NotImplementedError

    def reset_controls(self) -> None:
        """Called before the first refresh for another character: put filters back. Searches clear themselves."""

    def act(self, action: Link) -> None:
        """For a button or a link, which changes the plan or opens a page."""
        if isinstance(action, Page | Side):
            self.document.go_to(action)
        elif isinstance(action, SpellAt):
            self.document.choose_spell(action.spell)
            self.document.go_to(action.place)
        elif isinstance(action, Action):
            self.document.apply(action)

    def _note_new_character(self) -> None:
        self._has_new_character = True

    def _note_change(self) -> None:
        if not self.document.only_time_passed:
            self._shows_an_edit = not self._has_new_character
            try:
                self.invalidate()
            finally:
                self._shows_an_edit = False
        elif self._runners and self.is_busy:
            self._held = self._last_shown
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        """An answer that is a few turns old is not marked as stale, or the mark would stay while the player walks."""
        for runner in self._runners:
            runner.marks_views = False
        self.invalidate()
        for runner in self._runners:
            runner.marks_views = True

    def _show_answer(self) -> None:
        if self._held is None:
            self.invalidate()
            return
        self.refresh()
        if not self.is_busy:
            self._catch_up()

    def _bring_up_to_date(self) -> None:
        self._last_shown = (self.document.plan, self.document.hero)
        if self._has_new_character:
            self._has_new_character = False
            self.reset_controls()
            for search in (*self.findChildren(Search), *(self.tools.findChildren(Search) if self.tools else ())):
                search.clear()
        self.refresh()

    def control_changed(self, _value: object = None) -> None:
        """For the panel's own controls, whose values `refresh` reads."""
        self.invalidate()

    def invalidate(self) -> None:
        self._held, self._needs_refresh = None, not self.isVisible()
        if not self._needs_refresh:
            self._bring_up_to_date()

    def showEvent(self, event: QShowEvent) -> None:
        self.prepare()

    def prepare(self) -> None:
        """Done when it is shown, or sooner by whoever knows that it will be."""
        if self._needs_refresh:
            self._needs_refresh = False
            self._bring_up_to_date()

    def hideEvent(self, event: QHideEvent) -> None:
        self._held, self._needs_refresh = None, self._needs_refresh or self.is_busy
        for runner in self._runners:
            runner.cancel()


def make_panel(name: str, document: Document) -> QWidget:
    """From "package.module.Class" in `pages`. The module is imported only now, which keeps start-up short."""
    module, _, maker = name.rpartition(".")
    panel: QWidget = getattr(import_module(f"planner.gui.pages.{module}"), maker)(document)
    return panel
