"""Skills, held to the hero's caps."""

from PySide6.QtWidgets import QGridLayout

from planner.catalog.names import fold
from planner.character.scales import SKILL_LEVELS
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.override import override_mark
from planner.gui.widgets.labels import caption
from planner.gui.widgets.layouts import clear, grid
from planner.gui.widgets.picker import Picker
from planner.planning.actions.growth import SetSkill, SetSkillCap
from planner.reports.offer import LIFT, RESTORE, Offer, skill_choices

# No rule reads these, but they take skill slots.
_FIGHTING = ("bare-handed combat", "martial arts", "riding", "two-weapon combat")


class SkillRow:
    def __init__(self, document: Document, layout: QGridLayout, line: int, skill: str) -> None:
        self._document, self._skill = document, skill
        self._shown: object = None
        self.picker = Picker(f"{skill.capitalize()} skill", self._pick, offer=self._offer, width=6.5)
        self.cap = caption("", dim=True)
        self.mark = override_mark(document, skill)
        for place, widget in enumerate((caption(skill, self.picker), self.picker, self.cap, self.mark)):
            layout.addWidget(widget, line, place)

    def _offer(self) -> Offer:
        from planner.reports.choices import skill_offer

        return skill_offer(self._document.hero, self._skill)

    def _pick(self, level: str) -> None:
        document, skill = self._document, self._skill
        if level in (LIFT, RESTORE):
            cap = SKILL_LEVELS[document.hero.caps.get(skill, 0) + 1] if level == LIFT else None
            document.apply(SetSkillCap(skill, cap))
        else:
            document.apply(SetSkill(skill, level))

    def show(self, rank: int, cap: int | None, *, lifted: bool, overridden: bool) -> None:
        if (rank, cap, lifted, overridden) != self._shown:
            self._shown = (rank, cap, lifted, overridden)
            self.picker.show_choices(skill_choices(cap), SKILL_LEVELS[rank])
            self.cap.setText(
                ""
                if not cap or cap == len(SKILL_LEVELS) - 1
                else f"{'gift' if lifted else 'cap'} {SKILL_LEVELS[cap].title()}"
            )
            self.mark.setVisible(overridden)


class _Skills(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.rows: dict[str, SkillRow] = {}
        self._grid = grid()
        self._grid.setColumnStretch(1, 1)
        self.setLayout(self._grid)

    def skills(self) -> list[str]:
        raise NotImplementedError

    def refresh(self) -> None:
        hero, skills = self.hero, self.skills()
        if list(self.rows) != skills:
            clear(self._grid, self)
            self.rows = {skill: SkillRow(self.document, self._grid, line, skill) for line, skill in enumerate(skills)}
        for skill, row in self.rows.items():
            cap = hero.cap(skill)
            row.show(
                hero.rank(skill),
                cap,
                lifted=skill in hero.build.skill_caps,
                overridden=skill in self.plan.loadout.skills,
            )


class SpellSkills(_Skills):
    """The schools, and the game's own skills that bear on magic or armour."""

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
