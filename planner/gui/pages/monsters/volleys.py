"""Volleys: the hero's, and monsters'."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from planner.advice.combat import volleys
from planner.advice.combat.volleys import Pairing
from planner.catalog.item import Item
from planner.catalog.records import Monster
from planner.character.build import MAX_ENCHANTMENT
from planner.character.scales import SKILL_LEVELS
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.list_and_cards import ListAndCards
from planner.gui.pages.monsters.volley_card import VolleyCard
from planner.gui.widgets.cards import Card, CardLayout, down
from planner.gui.widgets.containers import LazyStack
from planner.gui.widgets.inputs import Enchantment, Number, tick
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.switch import Switch
from planner.planning.actions.growth import SetSkill
from planner.planning.trimmed import bare_hero, lasting_hero
from planner.reports.monsters import volleys as volley_reports
from planner.reports.offer import Choice, skill_choices
from planner.reports.table import Table
from planner.rules.hero import Hero
from planner.rules.multishot import shot_of

_WIDTHS = (31, 30)


class Volleys(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sides = LazyStack({False: partial(YourVolley, document), True: partial(MonsterVolley, document)})
        self.tools = field("Thrown by", Switch("Thrown by", {False: "You", True: "A monster"}, self._sides.open))
        self.setLayout(column(self._sides))

    def refresh(self) -> None:
        """Each side is a panel of its own."""


class _VolleyPanel(Panel):
    """A missile and its launcher, a list to choose from, and the volley."""

    def __init__(self, document: Document, listing: str) -> None:
        super().__init__(document)
        self.list = Listing(listing, self.row_chosen)
        self.missile = Picker("Missile", self.missile_chosen, width=10)
        self.launcher = Picker("Launcher", self._launcher_chosen, width=11)
        self.enchantment = Enchantment(
            "Launcher's enchantment",
            (-MAX_ENCHANTMENT, MAX_ENCHANTMENT),
            self.control_changed,
            sample="+10",
            tip="The launcher's enchantment.",
        )
        self.count = Number("Stack size", (0, 999), self.control_changed, lowest="plenty")
        self.card = VolleyCard()
        self._fields = [
            field("Missile", self.missile),
            field("Launcher", self.launcher, self.enchantment),
            field("In the stack", self.count),
        ]

    def lay_out(self, *controls: QWidget) -> None:
        volley, choices = Card("", self.card, None), Card("What is thrown", Flow(*self._fields, *controls), None)
        stacked = down((choices, 0), volley)
        cards = CardLayout(stacked, narrow=stacked)
        self.setLayout(column(ListAndCards(self.list, cards, _WIDTHS, share=0.42)))

    def reset_controls(self) -> None:
        self.count.show_value(0)

    def row_chosen(self, record: Any) -> None:
        raise NotImplementedError

    def missile_chosen(self, name: str) -> None:
        self.choose(name)
        self.refresh()

    def _launcher_chosen(self, launcher: Item | None) -> None:
        self.enchantment.show_value(launcher.enchantment if launcher else 0)
        self.refresh()

    def own_launchers(self) -> list[Item]:
        return []

    def _launchers(self, missile: str) -> list[Choice]:
        """Those that the plan has first, and throwing by hand last."""
        hero = self.hero
        names = volleys.launchers_for(hero, Item(missile))
        artifacts = [Item(a.item, artifact=a.name) for a in hero.catalog.artifacts.values() if a.item in names]
        own = [item for item in self.own_launchers() if item.item in names]
        choices = [Choice(f"your {item.name}", item) for item in dict.fromkeys(own)]
        choices += [Choice(item.name, item) for item in (*map(Item, names), *artifacts) if item not in own]
        by_hand = [Choice("none: by hand", None)]
        return choices + by_hand if hero.catalog.weapons[missile].kind == "ammo" else by_hand + choices

    def choose(self, missile: str, launcher: str | None = "") -> None:
        """With no launcher named, the likeliest one."""
        self.missile.show_choices(choices_of(volleys.missiles(self.hero)), missile)
        choices = self._launchers(self.missile.value)
        named = (c.value for c in choices if (c.value.item if isinstance(c.value, Item) else None) == launcher)
        self.launcher.show_choices(choices, next(named, choices[0].value))
        self.enchantment.show_value(self.launcher.value.enchantment if self.launcher.value else 0)

    def items(self) -> tuple[Item, Item | None]:
        launcher = self.launcher.value
        self.enchantment.setEnabled(launcher is not None)
        missile = Item(self.missile.value, count=self.count.value() or None)
        return missile, launcher and replace(launcher, enchantment=self.enchantment.value())


class YourVolley(_VolleyPanel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Missiles and launchers")
        self.limit = Number(
            "Most to throw",
            (0, 99),
            self.control_changed,
            lowest="any",
            tip="In the game, type this number before f or t to limit the volley.",
        )
        self.mode = Picker("Firing mode", self.control_changed, width=5.5)
        self.skill = Picker("Skill with the missile", self._set_skill, width=6.5)
        self._mode = field("Mode", self.mode)
        self._pairings: list[Pairing] = []
        self._kit: object = None
        self._ranked: Runner[Table[Pairing]] = self.runner(self.list.table)
        self._table = volley_reports.pairings_table({})
        self.lay_out(field("Throw at most", self.limit), self._mode, field("Skill", self.skill))

    def reset_controls(self) -> None:
        super().reset_controls()
        self.limit.show_value(0)
        self.mode.show_choices([], None)
        self._kit = None

    def own_launchers(self) -> list[Item]:
        return [*filter(None, [self.hero.build.wielded]), *(entry.item for entry in self.plan.wardrobe)]

    def row_chosen(self, record: Pairing) -> None:
        self.choose(*record)
        self.refresh()

    def _set_skill(self, level: str) -> None:
        if skill := self.hero.catalog.weapons[self.missile.value].skill:
            self.document.apply(SetSkill(skill, level))

    def _start_from_the_plan(self) -> None:
        hero = self.hero
        self._pairings = volleys.pairings(hero)
        fired = [p.missile for p in self._pairings if p.launcher and p.launcher == hero.wielded.name]
        carried = [item.item or "" for item in self.plan.missiles]
        self.choose(next(iter([name for name in carried if name in fired] or fired or carried), "dagger"))

    def refresh(self) -> None:
        hero = self.hero
        kit = (hero.catalog.game, hero.build.wielded, self.plan.missiles)
        if kit != self._kit:
            self._kit = kit
            self._start_from_the_plan()
        missile, launcher = self.items()
        shooter = hero.changed(wielded=launcher)
        modes = shooter.wielded.weapon.modes
        self._mode.setVisible(bool(modes))
        mode = self.mode.offer_choices(choices_of(modes or ["auto"]))
        shot = shot_of(shooter, hero.held(missile), self.limit.value() or None, mode)
        self.skill.show_choices(skill_choices(hero.caps.get(shot.skill or "")), SKILL_LEVELS[hero.trained(shot.skill)])
        self.card.show_volley(volley_reports.your_volley(shot))
        self._table = (
            self._ranked.answer(volley_reports.ranked_pairings, lasting_hero(hero), self._pairings) or self._table
        )
        self.list.show_table(self._table, Pairing(self.missile.value, launcher.item if launcher else None))


def _monster_volley(
    hero: Hero, monster: Monster, missile: Item, launcher: Item | None, race: str | None
) -> tuple[Table[Monster], volley_reports.Volley]:
    shot = volley_reports.monster_shot(hero, monster, hero.held(missile), hero.held(launcher), race)
    return volley_reports.throwers_table(hero, missile, launcher, race), volley_reports.monster_volley(shot)


class MonsterVolley(_VolleyPanel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Monsters that throw")
        self.race = Picker("Monster's race", self.control_changed, width=6)
        self._race = field("Race", self.race)
        self._game = self._name = ""
        self._volley = Cache()
        self._shown: object = None
        self.cursed = tick("Cursed missile", self.control_changed, tip="A cursed elven arrow loses its bonus.")
        self.lay_out(self.cursed, self._race)

    def reset_controls(self) -> None:
        super().reset_controls()
        self.cursed.setChecked(False)
        self._game = self._name = ""

    def row_chosen(self, record: Monster) -> None:
        self._name = record.name
        self.refresh()

    def refresh(self) -> None:
        hero = self.hero
        monsters = hero.catalog.monsters
        if self._game != hero.catalog.game:
            self._game = hero.catalog.game
            self.choose("elven arrow", "elven bow")
        missile, launcher = self.items()
        self.cursed.setVisible(missile.item in hero.rules.monster_multishot.elven_arrows)
        if self.cursed.isChecked():
            missile = replace(missile, buc="cursed")
        monster = monsters.get(self._name) or next(m for m in monsters.values() if m.throws and m.rank == "lord")
        self._race.setVisible(bool(monster.races))
        race = self.race.offer_choices(choices_of(monster.races)) if monster.races else None
        target = hero if hero.rules.monster_multishot.reads_hero else bare_hero(hero)
        volley = self._volley.get(_monster_volley, target, monster, missile, launcher, race)
        if volley is not self._shown:
            self._shown = table, shown = volley
            self.list.show_table(table, monster)
            self.card.show_volley(shown)
