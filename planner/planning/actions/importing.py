"""Taking over a plan that was made from the game's text."""

from planner.character.plan import Plan
from planner.planning.actions.base import Action


class ImportPlan(Action, frozen=True):
    """The open plan, brought up to date by an import."""

    imported: Plan

    def label(self, plan: Plan) -> str:
        return "import from the game"

    def change(self, plan: Plan) -> Plan:
        return self.imported


class ReplaceCharacter(ImportPlan, frozen=True):
    """Another hero takes the plan's place. The old hero's file and game have nothing to do with the new one."""
