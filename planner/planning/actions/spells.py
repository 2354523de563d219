"""Which spells are known, and how much memory each has."""

from collections.abc import Hashable

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.planning import present
from planner.planning.actions.base import Action
from planner.rules.games import ruleset


class _SpellAction(Action, frozen=True):
    spell: str

    def check_exists(self, plan: Plan) -> None:
        if self.spell not in load_catalog(plan.character.game).spells:
            raise InputError(f"This game has no spell called {self.spell}.")

    def check_known(self, plan: Plan) -> None:
        if self.spell not in plan.spells:
            raise InputError(f"You do not know {self.spell}.")


class SetKnown(_SpellAction, frozen=True):
    known: bool

    def label(self, plan: Plan) -> str:
        return f"{'learn' if self.known else 'unlearn'} {self.spell}"

    def change(self, plan: Plan) -> Plan:
        self.check_exists(plan)
        return present.set_known(plan, self.spell, self.known)


class SetMemory(_SpellAction, frozen=True):
    """Turns of memory left on the present turn: one figure, a range, or FOREVER."""

    low: int
    high: int | None = None

    def label(self, plan: Plan) -> str:
        return f"change the memory of {self.spell}"

    @property
    def overwrites(self) -> Hashable:
        return self.spell

    def change(self, plan: Plan) -> Plan:
        self.check_exists(plan)
        return present.remember(plan, self.spell, self.low, self.high)


class SetReadOn(_SpellAction, frozen=True):
    """The turn on which the spell was learned, or last read afresh."""

    turn: int

    def label(self, plan: Plan) -> str:
        return f"change when {self.spell} was read"

    @property
    def overwrites(self) -> Hashable:
        return self.spell

    def change(self, plan: Plan) -> Plan:
        self.check_exists(plan)
        if self.turn > (now := plan.character.turn):
            raise InputError(f"Read on turn: {self.turn:,} is after the present turn, {now:,}. Set Turn first.")
        return present.remember(plan, self.spell, ruleset(plan.character.game).memory.learned, as_of=self.turn)


class SetCastEvery(_SpellAction, frozen=True):
    turns: int | None

    def label(self, plan: Plan) -> str:
        return f"change how often {self.spell} is cast"

    @property
    def overwrites(self) -> Hashable:
        return self.spell

    def change(self, plan: Plan) -> Plan:
        self.check_known(plan)
        return present.set_cast_every(plan, self.spell, self.turns)


class JustCast(_SpellAction, frozen=True):
    def label(self, plan: Plan) -> str:
        return f"cast {self.spell}"

    def change(self, plan: Plan) -> Plan:
        self.check_known(plan)
        return present.just_cast(plan, self.spell)


class JustReread(_SpellAction, frozen=True):
    def label(self, plan: Plan) -> str:
        return f"reread {self.spell}"

    def change(self, plan: Plan) -> Plan:
        self.check_known(plan)
        return present.just_reread(plan, self.spell)
