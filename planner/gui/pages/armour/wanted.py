"""The choice, on each side of the page, of whether wanted spells count beside the known ones."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from planner.character.plan import Plan
from planner.gui.widgets.inputs import tick
from planner.rules.hero import Hero


def wanted_tick(on_change: Callable[[bool], None]) -> QCheckBox:
    return tick("Wanted spells too", on_change, tip="Count the spells that you want on the Path page.")


def spells_to_count(plan: Plan, hero: Hero, wanted: QCheckBox) -> tuple[str, ...]:
    """The box shows only while the plan wants a spell that is neither known nor given, as an artifact may give one."""
    given = [name for name in hero.rules.casting.given_spells(hero) if name in hero.catalog.spells]
    own = dict.fromkeys((*plan.spells, *given))
    unknown = [name for name in plan.path.wanted if name not in own]
    wanted.setVisible(bool(unknown))
    return (*own, *(unknown if wanted.isChecked() else ()))
