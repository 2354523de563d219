"""The open plan and its undo history. Every change comes in through `Document.apply`."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from planner.catalog.errors import InputError
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.gui.document.game_feed import GameFeed
from planner.planning.actions.base import Action
from planner.planning.actions.importing import ReplaceCharacter
from planner.planning.present import hero_in
from planner.planning.snapshots import Snapshot
from planner.planning.trimmed import lasting_loadouts
from planner.reports.places import Place
from planner.reports.spell_table import in_order
from planner.reports.tones import Tone
from planner.reports.wording import listed

if TYPE_CHECKING:
    from planner.opening import Opened

UNDO_LIMIT = 500
_MOST_DROPPED_NAMED = 14


class Actor(Enum):
    """Who is behind an action. Only the player's can be undone."""

    PLAYER = auto()
    GAME = auto()


class _UndoStep(QUndoCommand):
    """Holds the plan that is not in the document: the one before the action, or once undone the one after it."""

    def __init__(self, document: "Document", action: Action, after: Snapshot) -> None:
        super().__init__(action.label(document.plan).replace("&", "&&"))
        self._document, self._action, self._other = document, action, after

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _UndoStep) or not other._action.continues(self._action):
            return False
        if self._other.plan.active != self._document.plan.active:
            return False
        self._action, self._other = other._action, self._other.caught_up()
        self.setObsolete(self._other.plan == self._document.plan)
        return True

    def _swap(self) -> None:
        shown, self._other = self._other.caught_up(), self._document._now
        self._document._show(shown)

    def redo(self) -> None:
        self._swap()

    def undo(self) -> None:
        self._swap()


class _CharacterSwap(_UndoStep):
    """Each of the two characters keeps its own file, so neither is saved over the other's."""

    _other_origin: Origin | None = None

    def _swap(self) -> None:
        self._other_origin, self._document.origin = self._document.origin, self._other_origin
        self._document.replaced.emit()
        super()._swap()


class Document(QObject):
    changed = Signal()
    unchanged = Signal()  # An action was refused or did nothing, so inputs must show the plan's values again.
    opened = Signal()
    replaced = Signal()  # Another character is about to be shown: one opened, pasted, or brought back by Undo.
    place_wanted = Signal(object)
    saved = Signal()
    spell_chosen = Signal()
    noticed = Signal(str, Tone)  # Words and tone; no words clears the last.

    def __init__(self, plan: Plan, parent: QObject | None = None, origin: Origin | None = None) -> None:
        super().__init__(parent)
        self._now = Snapshot.first(plan)
        self.hero = hero_in(plan)
        self.origin = origin
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_LIMIT)
        # Whether changes of XL, attributes and skills go to the active loadout alone.
        self.own_figures = plan.loadout.overrides
        self.feed = GameFeed(self)
        # While a game is followed, this turns an edit of the game's loadout into an edit of a copy.
        self.redirect: Callable[[Action, Plan], Action] | None = None
        self.last_actor = Actor.PLAYER
        self.only_time_passed = False  # The last change was the game's, and left gear, skills and known spells alone.
        self._spell_name = ""
        self._present_loadout = ""

    @property
    def plan(self) -> Plan:
        return self._now.plan

    @property
    def is_saved(self) -> bool:
        return self.history.isClean()

    # Changing the plan

    def apply(self, action: Action, by: Actor = Actor.PLAYER) -> bool:
        """Returns False if the action was refused. The player is then told why; the game's actions raise no notice."""
        if by is Actor.GAME:
            return self._apply_shown(action)
        try:
            action = self.redirect(action, self.plan) if self.redirect else action
            action = action.scoped(self.plan, own_figures=self.own_figures)
            plan, dropped = action.apply(self.plan)
            if plan.shown:
                from planner.game_text.actions import with_guesses_renewed

                plan = with_guesses_renewed(action, self.plan, plan)
        except InputError as error:
            self.noticed.emit(str(error), Tone.BAD)
            self.unchanged.emit()
            return False
        if isinstance(action, ReplaceCharacter):
            step: _UndoStep = _CharacterSwap(self, action, Snapshot.first(plan))
        elif plan != self.plan:
            step = _UndoStep(self, action, self._now.edited(plan))
        else:
            self.unchanged.emit()
            return True
        self.noticed.emit("", Tone.PLAIN)
        self.history.push(step)
        if dropped:
            lost = listed(dropped, _MOST_DROPPED_NAMED)
            self.noticed.emit(f"Not carried over: {lost}. Undo brings it all back.", Tone.WARN)
        return True

    def _apply_shown(self, action: Action) -> bool:
        """The action is logged even if this plan has no use for it, since one that Undo brings back may have."""
        try:
            action = action.scoped(self.plan)
            plan = action.apply(self.plan).plan
        except InputError:
            self._now = self._now.logged(action)
            return False
        self._now = self._now.logged(action)
        if plan != self.plan or self.history.cleanIndex() != self.history.index():
            self.history.resetClean()  # No step of the history leads back to what the file holds.
        if plan != self.plan:
            self._show(self._now.edited(plan), Actor.GAME)
        return True

    def _show(self, snapshot: Snapshot, by: Actor = Actor.PLAYER) -> None:
        plan, self.last_actor = snapshot.plan, by
        self.only_time_passed = (
            by is Actor.GAME
            and plan.spells.keys() == self.plan.spells.keys()
            and lasting_loadouts(plan) == lasting_loadouts(self.plan)
        )
        if (plan.active, len(plan.loadouts)) != (self.plan.active, len(self.plan.loadouts)):
            self.own_figures = plan.loadout.overrides
        self.hero, self._now = hero_in(plan), snapshot
        self.changed.emit()

    # Files

    def open(self, plan: Plan, origin: Origin | None = None, *, saved: bool = True) -> None:
        self.origin, self._spell_name, self.own_figures = origin, "", plan.loadout.overrides
        self.history.clear()
        if not saved:
            self.history.resetClean()
        self.noticed.emit("", Tone.PLAIN)
        self.replaced.emit()
        self._show(Snapshot.first(plan))
        self.opened.emit()

    def open_with_notes(self, opened: "Opened", *, saved: bool = True) -> None:
        """Opens what was read from a file or a paste, and says what had to be assumed."""
        self.open(opened.plan, opened.origin, saved=saved)
        self.tell_assumed(opened.assumed)

    def tell_assumed(self, assumed: list[str]) -> None:
        if assumed:
            self.noticed.emit(f"Assumed: {'; '.join(text.rstrip('.') for text in assumed)}.", Tone.WARN)

    def refuse_file(self, path: Path, error: InputError) -> None:
        self.noticed.emit(f"{path.name or path} was not opened. {error}", Tone.BAD)

    def mark_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.history.setClean()
        self.saved.emit()

    # What the player is looking at, which is no change to undo

    def go_to(self, place: Place) -> None:
        """Opens a page, or a side of one."""
        self.place_wanted.emit(place)

    def activate(self, loadout: int) -> None:
        if loadout != self.plan.active:
            self._show(self._now.edited(replace(self.plan, active=loadout, looking_at=None)))

    def look_at(self, level: int) -> None:
        """Shows the whole plan as it would be at a level, in the loadout that the path has there."""
        from planner.planning.future import Future

        plan = self.plan
        if not plan.planned_level(plan.loadout):
            self._present_loadout = plan.loadout.name
        # The path starts from the loadout that was open before the player looked ahead.
        names = [loadout.name for loadout in plan.loadouts]
        if self._present_loadout in names:
            plan = replace(plan, active=names.index(self._present_loadout))
        future = Future(plan)
        active = plan.loadouts.index(future.loadout_at(level))
        shown = replace(plan, active=active, looking_at=level if level > future.now.level else None)
        if shown != self.plan:
            self._show(self._now.edited(shown))

    def look_at_present(self) -> None:
        self.look_at(self.plan.character.level)

    @property
    def spell(self) -> Spell:
        """The spell that every page is about: the chosen one, or else the first that is known, or the easiest."""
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
