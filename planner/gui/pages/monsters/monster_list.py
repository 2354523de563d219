"""The monsters to choose from, with the best spell for each."""

from planner.advice.combat.best_spell import Best, BestSpells, castable_names, find, new_best_spells
from planner.advice.combat.opponents import difficulties_met, is_met, target_in
from planner.catalog.records import Monster
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search, describe, tick
from planner.gui.widgets.layouts import column, row
from planner.planning.actions.target import SetTarget
from planner.planning.trimmed import lasting_hero
from planner.reports.monsters.listing import monsters_table

_ROWS_ON_SCREEN = 45


class MonsterList(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Monsters", self._choose)
        self.search = Search("Search monsters", self._searched, self.table)
        self.search.returnPressed.connect(self.table.setFocus)
        self.everything = tick("All", self.control_changed)
        self._best = Cache()
        self._on_screen: Runner[BestSpells] = self.runner()
        self._listed: Runner[BestSpells] = self.runner(self.table)
        self._last_answers: dict[str, Best | None] = {}  # They stand in until the new ones are found.
        self._game = ""
        self.setLayout(column(row((self.search, 1), self.everything), (self.table, 1)))

    def reset_controls(self) -> None:
        self.everything.setChecked(False)
        self._last_answers = {}

    def _choose(self, monster: Monster) -> None:
        self.document.apply(SetTarget(monster.name))

    def _searched(self) -> None:
        self.control_changed()
        if self.search.text().strip():
            self.table.select_best_match(self.search.text())

    def _monsters(self, chosen: Monster) -> list[Monster]:
        """A search looks through every monster."""
        hero, met = self.hero, difficulties_met(self.hero)
        everything = self.everything.isChecked() or self.search.text().strip()
        found = [each for each in hero.catalog.monsters.values() if everything or each is chosen or is_met(met, each)]
        return sorted(found, key=hero.rules.targets.usual_level)

    def refresh(self) -> None:
        hero = self.hero
        if self._game != hero.catalog.game:
            self._game, self._last_answers = hero.catalog.game, {}
        met = difficulties_met(hero)
        tip = f"Unticked, the list has the monsters met around XL {hero.level}: difficulty {met[0]} to {met[-1]}."
        describe(self.everything, "All monsters", tip)
        chosen = target_in(self.plan, hero).monster
        best = self._best.get(new_best_spells, lasting_hero(hero), castable_names(hero))
        self._last_answers |= best.found
        table = monsters_table(hero, self._monsters(chosen), self._last_answers).matching(self.search.text())
        self.table.show_table(table, chosen)
        first = max(self.table.rowAt(0), 0)
        on_screen = self.table.rows.lines[first : first + _ROWS_ON_SCREEN]
        for runner, monsters in ((self._on_screen, on_screen), (self._listed, table.records)):
            if any(monster.name not in best.found for monster in monsters):
                runner.answer(find, best, monsters)
            else:
                runner.cancel()
