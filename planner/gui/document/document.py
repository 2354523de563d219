"""The open plan and its undo history. Every edit comes in here."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from planner.catalog.errors import InputError
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.planning import edits
from planner.planning.present import hero_in
from planner.reports.spell_table import in_order
from planner.reports.tones import Tone
from planner.reports.wording import listed

if TYPE_CHECKING:
    from planner.opening import Opened

UNDO_LIMIT = 500


class _Edit(QUndoCommand):
    def __init__(self, document: "Document", label: str, after: Plan, *, merges: bool) -> None:
        super().__init__(label.replace("&", "&&"))
        self._document, self._before, self._after, self._merges = document, document.plan, after, merges

    def id(self) -> int:
        return 1 if self._merges else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.text() != self.text() or other._after.active != self._after.active:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._document._show(self._after)

    def undo(self) -> None:
        self._document._show(self._before)


class _Replacement(_Edit):
    """Another character takes the plan's place, and must not be saved over its file."""

    def redo(self) -> None:
        self._origin, self._document.origin = self._document.origin, None
        super().redo()

    def undo(self) -> None:
        self._document.origin = self._origin
        super().undo()


class Document(QObject):
    changed = Signal()
    opened = Signal()
    saved = Signal()
    spell_chosen = Signal()
    noticed = Signal(str, Tone)  # Words and tone; no words clears the last.

    def __init__(self, plan: Plan, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.plan = plan
        self.hero = hero_in(plan)
        self.origin: Origin | None = None
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_LIMIT)
        # Whether edits of level, attributes and skills go to the active loadout alone.
        self.overriding = plan.loadout.overrides
        self._spell_name = ""

    @property
    def is_saved(self) -> bool:
        return self.history.isClean()

    @property
    def spell(self) -> Spell:
        """The spell that every tab is about: the chosen one, or else the first that is known, or the easiest."""
        spells = self.hero.catalog.spells
        name = self._spell_name if self._spell_name in spells else next(iter(self.plan.spells), "")
        return spells[name] if name else in_order(self.hero.catalog)[0]

    @property
    def known_spell(self) -> Spell | None:
        """The chosen spell if it is known, or else the first that is."""
        known = [self.spell.name] if self.spell.name in self.plan.spells else list(self.plan.spells)
        return self.hero.catalog.spells[known[0]] if known else None

    def choose_spell(self, spell: Spell) -> None:
        is_new = spell.name != self.spell.name
        self._spell_name = spell.name
        if is_new:
            self.spell_chosen.emit()

    def _show(self, plan: Plan) -> None:
        if (plan.active, len(plan.loadouts)) != (self.plan.active, len(self.plan.loadouts)):
            self.overriding = plan.loadout.overrides
        self.hero, self.plan = hero_in(plan), plan
        self.changed.emit()

    def open(self, plan: Plan, origin: Origin | None = None, *, saved: bool = True) -> None:
        self.origin, self._spell_name, self.overriding = origin, "", plan.loadout.overrides
        self.history.clear()
        if not saved:
            self.history.resetClean()
        self.noticed.emit("", Tone.PLAIN)
        self._show(plan)
        self.opened.emit()

    def take(self, opened: "Opened", *, saved: bool = True) -> None:
        self.open(opened.plan, opened.origin, saved=saved)
        if opened.assumed:
            self.noticed.emit(f"Assumed: {'; '.join(text.rstrip('.') for text in opened.assumed)}.", Tone.WARN)

    def refuse_file(self, path: Path, error: InputError) -> None:
        self.noticed.emit(f"{path.name} was not opened. {error}", Tone.BAD)

    def mark_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.history.setClean()
        self.saved.emit()

    def edit(self, label: str, plan: Plan, *, merges: bool = False) -> None:
        """A run of edits that merge and have one label is one undo step."""
        if plan != self.plan:
            self.noticed.emit("", Tone.PLAIN)
            self.history.push(_Edit(self, label, plan, merges=merges))

    def replace_character(self, label: str, plan: Plan) -> None:
        self.history.push(_Replacement(self, label, plan, merges=False))

    def attempt(self, label: str, change: Callable[[Plan], Plan]) -> None:
        """For an edit that a limit may refuse."""
        try:
            self.edit(label, change(self.plan))
        except InputError as error:
            self.noticed.emit(str(error), Tone.BAD)

    def set_figure(self, label: str, field: str, value: int) -> None:
        self.edit(label, edits.with_character(self.plan, **{field: value}), merges=True)

    def become(self, label: str, **identity: Any) -> None:
        """Change the game, role or race."""
        from planner.planning.conversion import convert

        plan, dropped = convert(self.plan, **identity)
        self.edit(label, plan)
        self.noticed.emit(
            f"Not carried over: {listed(dropped, 14)}. Undo brings it all back." if dropped else "", Tone.WARN
        )

    def activate(self, loadout: int) -> None:
        """Looking at another loadout is no edit."""
        if loadout != self.plan.active:
            self._show(replace(self.plan, active=loadout))
