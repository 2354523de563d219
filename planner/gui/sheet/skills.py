"""Skills, held to the hero's caps."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from planner.catalog.names import fold
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.override import OverrideMark
from planner.gui.widgets.inline_picker import InlinePicker
from planner.gui.widgets.labels import Heading, PaintedLabel, tooltip
from planner.gui.widgets.layouts import clear, column, grid
from planner.gui.widgets.painting import LEFT, draw_school_mark
from planner.gui.widgets.pips import Pips
from planner.gui.widgets.theme import em
from planner.planning.actions.growth import SetSkill, SetSkillCap
from planner.reports.offer import CapChange, Offer, skill_choices
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.reports.wording import counted

# No rule reads these, but they take skill slots.
_FIGHTING = ("bare-handed combat", "martial arts", "riding", "two-weapon combat")


class _SkillName(PaintedLabel):
    def __init__(self, skill: str, *, is_school: bool, indent: float) -> None:
        super().__init__(skill)
        self._is_school, self._indent = is_school, indent

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + em(self._indent + 0.3), em())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._is_school:
                draw_school_mark(painter, 0, self.height() / 2, em(), self.text())
            painter.drawText(self.rect().adjusted(em(self._indent), 0, 0, 0), LEFT, self.text())


class SkillControls:
    def __init__(self, document: Document, layout: QGridLayout, line: int, skill: str, indent: float) -> None:
        self._document, self._skill = document, skill
        self._shown: object = None
        self.pips = Pips(f"{skill.capitalize()} rank", lambda rank: self._pick(SKILL_LEVELS[rank]))
        self.picker = InlinePicker(f"{skill.capitalize()} skill", self._pick, offer=self._offer, dim=True)
        self.mark = OverrideMark(document, skill, f"{skill} skill", lambda mark: layout.addWidget(mark, line, 3))
        name = _SkillName(skill, is_school=skill in document.hero.catalog.schools, indent=indent)
        for place, widget in enumerate((name, self.pips, self.picker)):
            layout.addWidget(widget, line, place)

    def _offer(self) -> Offer:
        from planner.reports.choices import skill_offer

        return skill_offer(self._document.plan, self._document.hero, self._skill)

    def _pick(self, level: str | CapChange) -> None:
        document, skill = self._document, self._skill
        if isinstance(level, CapChange):
            cap = SKILL_LEVELS[document.hero.caps.get(skill, 0) + 1] if level is CapChange.LIFT else None
            document.apply(SetSkillCap(skill, cap))
        else:
            document.apply(SetSkill(skill, level))

    def show(self, rank: int, cap: int | None, *, counts_as: int, lifted: bool, overridden: bool) -> None:
        self.pips.show_rank(rank, cap or 0)
        if (rank, cap, counts_as, lifted, overridden) != self._shown:
            self._shown = (rank, cap, counts_as, lifted, overridden)
            self.picker.show_choices(skill_choices(cap), SKILL_LEVELS[rank])
            raised = f"as {SKILL_LEVELS[counts_as].title()}" if counts_as > rank else ""
            self.picker.show_mark(Span(raised or ("gift" if lifted else ""), Tone.ACCENT))
            limit = f"You can reach {SKILL_LEVELS[cap].title()}." if cap else "You cannot train this skill."
            limit += f" A spirit or an artifact makes it count {raised}." if raised else ""
            self.picker.setToolTip(tooltip(f"{limit} Click to see what each rank would change, or to add a gift."))
            self.pips.setToolTip(tooltip(limit))
            self.pips.setAccessibleDescription(f"{SKILL_LEVELS[rank].title()}. {limit}")
            # Five pips, up to Grand Master, would leave the sheet no room for the names of the ranks.
            self.pips.setVisible(0 < max(cap or 0, rank) <= EXPERT)
            self.mark.show_if(overridden)


class _Skills(Panel):
    indent = 0.0  # Before each name, in lines of text.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.rows: dict[str, SkillControls] = {}
        self._grid = grid()
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(2, 1)
        self._layout = column(self._grid, spacing=0.2)
        self._layout.setContentsMargins(em(0.25), 0, 0, 0)
        self.setLayout(self._layout)

    def skills(self) -> list[str]:
        raise NotImplementedError

    def refresh(self) -> None:
        hero, skills = self.hero, self.skills()
        if list(self.rows) != skills:
            clear(self._grid, self)
            self.rows = {
                skill: SkillControls(self.document, self._grid, line, skill, self.indent)
                for line, skill in enumerate(skills)
            }
        for skill, row in self.rows.items():
            cap = hero.cap(skill)
            row.show(
                hero.trained(skill),
                cap,
                counts_as=hero.rank(skill),
                lifted=skill in hero.build.skill_caps,
                overridden=skill in self.plan.loadout.skills,
            )


class SpellSkills(_Skills):
    """The schools, and the game's own skills that bear on magic or armour."""

    indent = 1.0  # For each school's colour.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._grid.setColumnMinimumWidth(1, em(3.9))
        self.heading = Heading("Spell skills")
        self._layout.insertWidget(0, self.heading)

    def refresh(self) -> None:
        super().refresh()
        rules = self.hero.rules.skills
        free = rules.slots_earned(self.hero) - rules.slots_spent(self.hero) + self.plan.path.extra_slots
        slots = f"{counted(-free, 'slot')} too many" if free < 0 else f"{counted(free, 'slot')} free"
        self.heading.setText(f"Spell skills · {slots}")

    def skills(self) -> list[str]:
        hero = self.hero
        return [*hero.catalog.schools, *(skill for skill in hero.rules.skills.further if skill in hero.caps)]


class OtherSkills(_Skills):
    def skills(self) -> list[str]:
        hero, caps = self.hero, self.hero.caps
        above = (*hero.catalog.schools, *(skill for skill in hero.rules.skills.further if skill in caps))
        names = [
            skill
            for skill in {fold(name): name for name in (*_FIGHTING, *hero.catalog.skills, *hero.build.skills)}.values()
            if skill not in above
        ]
        return sorted(
            names, key=lambda skill: (skill in hero.catalog.skills and skill not in hero.profile.skill_caps, skill)
        )
