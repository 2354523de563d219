"""Adding, naming and deleting loadouts. A new loadout becomes the active one."""

from msgspec.structs import replace

from planner.character.plan import Loadout, Plan
from planner.planning import edits
from planner.planning.actions.base import Action, LoadoutAction


class AddLoadout(Action, frozen=True):
    """One with nothing on."""

    name: str = "Bare"

    def label(self, plan: Plan) -> str:
        return "add a loadout"

    def change(self, plan: Plan) -> Plan:
        return edits.add_loadout(plan, Loadout(self.name))


class DuplicateLoadout(LoadoutAction, frozen=True):
    name: str = "What if"

    def label(self, plan: Plan) -> str:
        return "add a loadout"

    def change(self, plan: Plan) -> Plan:
        return edits.add_loadout(plan, replace(plan.loadout, name=self.name))


class RenameLoadout(LoadoutAction, frozen=True):
    name: str

    def label(self, plan: Plan) -> str:
        return "rename a loadout"

    def change(self, plan: Plan) -> Plan:
        return edits.rename_loadout(plan, self.name)


class DeleteLoadout(LoadoutAction, frozen=True):
    def label(self, plan: Plan) -> str:
        return "delete a loadout"

    def change(self, plan: Plan) -> Plan:
        return edits.delete_loadout(plan)
