"""The choice, on each side of the page, of whether wanted spells count beside the known ones."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from planner.character.plan import Plan
from planner.gui.widgets.inputs import tick


def wanted_tick(on_change: Callable[[bool], None]) -> QCheckBox:
    return tick("Wanted spells too", on_change, tip="Count the spells that you want on the Path page.")


def spells_to_count(plan: Plan, wanted: QCheckBox) -> tuple[str, ...]:
    """The box shows only while the plan wants a spell that is not known yet."""
    unknown = [name for name in plan.path.wanted if name not in plan.spells]
    wanted.setVisible(bool(unknown))
    return (*plan.spells, *(unknown if wanted.isChecked() else ()))
