"""What is always in view: the loadouts, HP, Pw and turn, AC and properties, and any warnings."""

from functools import partial

from planner.character.build import RANGES
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.state import AMULET, set_condition, set_stat
from planner.gui.widgets.inputs import Number, small_button, tick
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import Flow, column, field, row
from planner.gui.widgets.picker import Picker
from planner.planning.actions.loadouts import AddLoadout, DeleteLoadout, DuplicateLoadout, RenameLoadout
from planner.reports.defence import properties_in_order
from planner.reports.offer import Choice
from planner.reports.tones import Tone
from planner.reports.wording import number
from planner.rules.legality import warnings


class Vitals(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        labels = {"hp": "HP", "max_hp": "Maximum HP", "pw": "Pw", "max_pw": "Maximum Pw", "turn": "Turn"}
        tips = {
            "hp": "Hit points.",
            "pw": "Energy, which spells cost.",
            "turn": "The game's T: figure. Advancing it ages every spell.",
        }
        self.figures = {
            name: Number(
                label,
                RANGES[name],
                partial(set_stat, document, name),
                sample="999999" if name == "turn" else "999",
                tip=tips.get(name, label),
            )
            for name, label in labels.items()
        }
        self.amulet = tick(
            "Amulet",
            partial(set_condition, document, AMULET),
            tip="You carry the Amulet of Yendor, which makes every spell cost more.",
        )
        box = self.figures
        self.flow = Flow(
            field("HP", box["hp"], "/", box["max_hp"]),
            field("Pw", box["pw"], "/", box["max_pw"]),
            self.amulet,
            field("Turn", box["turn"]),
        )
        self.setLayout(column(self.flow))

    def refresh(self) -> None:
        for name, box in self.figures.items():
            box.show_value(getattr(self.plan.character, name))
        self.amulet.setChecked(AMULET in self.plan.character.conditions)


class LoadoutBar(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.picker = Picker("Loadout", document.activate)
        self.setLayout(row((self.picker, 1), small_button("+", "Add a loadout like this one", self.duplicate)))

    def duplicate(self) -> None:
        self.document.apply(DuplicateLoadout())

    def add_empty(self) -> None:
        self.document.apply(AddLoadout())

    def rename(self) -> None:
        from planner.gui.widgets.prompts import ask_text

        if (name := ask_text(self, "Rename loadout", "Name:", self.plan.loadout.name)) is not None:
            self.document.apply(RenameLoadout(name))

    def delete(self) -> None:
        self.document.apply(DeleteLoadout())

    def step(self, by: int) -> None:
        self.document.activate((self.plan.active + by) % len(self.plan.loadouts))

    def refresh(self) -> None:
        choices = [Choice(each.name, index) for index, each in enumerate(self.plan.loadouts)]
        self.picker.show_choices(choices, self.plan.active)


class Defence(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.ac = Words("AC", heavy=True, scale=1.15, sample="AC −100")
        self.mc = Words("MC", heavy=True, scale=1.15, sample="MC 3 ")
        self.weight = Words("Weight worn", sample="Weight 1000 ")
        self.properties = Words("Properties")
        why = small_button("?", "How AC, MC and attributes are worked out", self.explain)
        self.setLayout(row(self.ac, self.mc, self.weight, why, (self.properties, 1)))

    def explain(self) -> None:
        from planner.gui.dialogs.reference import show_defence

        show_defence(self, self.document)

    def refresh(self) -> None:
        hero = self.hero
        self.ac.say(f"AC {number(hero.ac)}", tip="Armour class. Lower is better.")
        self.mc.say(f"MC {hero.mc}", tip="Magic cancellation, against monsters' special attacks. Higher is better.")
        self.weight.say(f"Weight {hero.weight}", tip="Of the armour worn.")
        granted = " · ".join(properties_in_order(hero.properties))
        self.properties.say(granted or "no properties from items", Tone.PLAIN if granted else Tone.DIM)


class Warnings(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.words = Words("Warnings")
        self.setLayout(row(self.words))

    def refresh(self) -> None:
        odd = warnings(self.hero)
        hint = "Paste the game's screens here (Ctrl+V) to bring in your character."
        self.words.say("   ".join(f"⚠ {text}" for text in odd) or hint, Tone.WARN if odd else Tone.DIM, "\n".join(odd))
