"""The chosen monster, and what each of the hero's spells does to it."""

from planner.advice.combat.best_spell import spells_at_hand
from planner.advice.combat.matchup import Matchup, matchup
from planner.advice.combat.opponents import target_in
from planner.character.plan import MAX_MONSTER_LEVEL
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.details import Details
from planner.gui.pages.monsters.terms import TermsControls
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.labels import Heading, Sentence, Words
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.picker import Picker, choices_of
from planner.planning.actions.target import SetTarget
from planner.reports.monsters.listing import figures_line
from planner.reports.monsters.sleep import sleep_sentence
from planner.reports.monsters.spells import WAND_OF_SLEEP, sleep_advice, spells_table, verdict
from planner.reports.monsters.working import damage_chart, spell_sentence, working_prose
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.rules.rays import Source
from planner.rules.targets import Target

_LEVEL_TIP = "In play it varies with the depth and with your own level."


def _sentence(name: str) -> Sentence:
    sentence = Sentence()
    sentence.setObjectName(name)
    return sentence


class SpellsAgainst(Panel):
    follows_spell = True

    def __init__(self, document: Document, terms: TermsControls) -> None:
        super().__init__(document)
        self.terms = terms
        self.terms.changed.connect(self.invalidate)
        self.title = Words("Chosen monster", heavy=True, scale=1.25)
        self.level = Number("Monster's level", (0, MAX_MONSTER_LEVEL), self._set_target, tip=_LEVEL_TIP)
        self.race = Picker("Monster's race", self._set_target, width=6)
        self.figures, self.verdict, self.chosen = map(_sentence, ("Its figures", "Best spell", "What the spell does"))
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.every_spell = tick("Show spells I do not know", self.control_changed)
        self.table = DataTable("Your spells against it", self._choose, whole=True)
        self._matchup: Runner[Matchup] = self.runner(self.table, self.verdict)
        self._shown: Matchup | None = None
        self._wand_is_chosen = False
        self._warning = Paragraph("")
        self._details: Details | None = None
        self.setLayout(
            column(
                column(row((self.title, 1), self.race, "Level", self.level), self.figures, spacing=0),
                self.danger,
                column(
                    row((Heading("Your spells against it"), 1), self.every_spell),
                    self.verdict,
                    self.table,
                    self.chosen,
                    spacing=0.25,
                ),
                row(terms.wand, terms.squares, None),
                spacing=0.45,
            )
        )

    def reset_controls(self) -> None:
        self.every_spell.setChecked(False)
        self._wand_is_chosen = False

    def show_danger(self, warning: Paragraph) -> None:
        self._warning = warning
        advice = sleep_advice(self._shown) if self._shown and warning.text else ""
        self.danger.say(f"{warning.text} {advice}".strip(), warning.tone)

    def make_details(self) -> Details:
        self._details = Details("The working against it")
        self._show_chosen_spell()
        return self._details

    def _set_target(self, _value: object) -> None:
        monster = target_in(self.plan, self.hero).monster
        self.document.apply(SetTarget(monster.name, self.level.value(), self.race.value if monster.races else None))

    def _choose(self, name: str) -> None:
        self._wand_is_chosen = name == WAND_OF_SLEEP
        if not self._wand_is_chosen:
            self.document.choose_spell(self.hero.catalog.spells[name])
        self.invalidate()

    def _chosen_name(self, shown: Matchup) -> str:
        """The spell that the other pages are about, if it is in the table."""
        if self.document.spell.name in shown.spells and not self._wand_is_chosen:
            return self.document.spell.name
        return WAND_OF_SLEEP if self._wand_is_chosen else next(iter(shown.spells), WAND_OF_SLEEP)

    def _show_chosen_spell(self) -> None:
        if not (shown := self._shown):
            return
        entry = shown.spells.get(self._chosen_name(shown))
        if entry and entry.spell.name != "sleep":
            self.chosen.show_text(spell_sentence(shown, entry))
        else:
            self.chosen.show_text(sleep_sentence(shown.hero, self.terms.buc.value, shown.target))
        if self._details:
            self._details.show_report(working_prose(shown, entry), damage_chart(entry))

    def _show_monster(self, target: Target) -> None:
        hero, monster = self.hero, target.monster
        self.title.say(monster.name)
        self.level.show_value(target.level)
        self.race.setVisible(bool(monster.races))
        self.race.show_choices(choices_of(monster.races), target.race)
        why = hero.rules.targets.not_exact(hero, target)
        doubt = [Span(f" · Not exact: {why}.", Tone.WARN)] if why else []
        self.figures.show_text(phrase(Span(figures_line(hero, target), Tone.DIM), *doubt))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        target = target_in(self.plan, hero)._replace(distance=self.terms.distance.value())
        self._show_monster(target)
        at_hand = dict.fromkeys((*hero.build.spells, *spells_at_hand(hero), spell.name))
        names = hero.catalog.spells if self.every_spell.isChecked() else at_hand
        if answer := self._matchup.answer(matchup, hero, target, tuple(names), self.terms.value):
            self._shown = answer
            wand = hero.rules.sleep.ray(hero, Source.WAND, self.terms.buc.value)
            self.table.show_table(spells_table(answer, wand), self._chosen_name(answer))
            self.verdict.show_text(verdict(answer))
            self.show_danger(self._warning)
            self._show_chosen_spell()
        elif not self._shown:
            self.verdict.show_text("Working…", Tone.DIM)
