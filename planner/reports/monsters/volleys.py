"""Volleys, the hero's and monsters'."""

from itertools import pairwise
from typing import NamedTuple

from planner.advice.combat.volleys import Pairing, lifts, mean_shots, shot_for
from planner.advice.jobs import Job
from planner.catalog.item import Item
from planner.catalog.records import Monster
from planner.reports.chart import BARS, Chart, Series, in_percent
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, notes, phrase, working_grid
from planner.reports.spans import strong
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import capitalised, mean, percent, span
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import Shot, Throw
from planner.rules.piece import Piece
from planner.rules.working import Operation, Term, Working


def _shots_cell(value: float) -> Cell:
    return Cell(f"{value:.2f}", value, Tone.DIM if value == 1 else Tone.PLAIN)


def ranked_pairings(hero: Hero, pairings: list[Pairing]) -> Job[Table[Pairing]]:
    means = {}
    for pairing in pairings:
        means[pairing] = (mean_shots(shot_for(hero, pairing)), mean_shots(shot_for(hero, pairing, at_cap=True)))
        yield
    return pairings_table(means)


def pairings_table(means: dict[Pairing, tuple[float, float]], empty: str = "Working…") -> Table[Pairing]:
    columns: list[Column[Pairing]] = [
        words_column("Missile", lambda pairing: Cell(pairing.missile), "dark elven arrow"),
        words_column(
            "Launcher",
            lambda p: Cell(p.launcher or "by hand", tone=Tone.PLAIN if p.launcher else Tone.DIM),
            "heavy machine gun",
        ),
        Column(
            "Shots\nnow",
            lambda pairing: _shots_cell(means[pairing][0]),
            "10.00",
            tip="The average number of missiles in a volley, at your present skill and from a +0 launcher.",
        ),
        Column(
            "At best\nskill",
            lambda pairing: _shots_cell(means[pairing][1]),
            "10.00",
            tip="The same at the best skill that your role can reach.",
        ),
    ]
    return Table(
        "Missiles and launchers",
        columns,
        sorted(means, key=means.__getitem__, reverse=True),
        empty,
        searched=lambda pairing: f"{pairing.missile} {pairing.launcher or 'by hand'}",
        unmatched="No missile or launcher matches. Anything else that you throw, even a pile of gold, flies as one.",
    )


def volley_chart(shots: Distribution[int]) -> Chart:
    return Chart(
        "Missiles in a volley",
        "Missiles",
        "Chance",
        [Series("volley", in_percent(shots), BARS, True, labelled=False)],
        "%",
    )


class Volley(NamedTuple):
    """All that the card says of one volley."""

    title: str
    shots: Distribution[int]
    why: Paragraph
    helps: Prose
    working: Prose

    @property
    def figures(self) -> list[tuple[str, str]]:
        least, most = self.shots.span()
        if least == most:
            return [(str(most), "missile, every time" if most == 1 else "missiles, every time")]
        return [
            (mean(self.shots.mean(), 2), "missiles on average"),
            (span(least, most), "fewest to most"),
            (percent(self.shots.chance_that(lambda count: count > 1)), "of volleys have several"),
        ]


def _title(throw: Throw) -> str:
    return throw.missile.label + (f" from {throw.launcher.label}" if throw.launcher else ", thrown by hand")


def _limits(terms: list[Term]) -> list[str]:
    """The steps that held the volley back."""
    return [
        term.label
        for before, term in pairwise(terms)
        if term.operation in (Operation.LIMIT, Operation.REMARK)
        or (term.operation == Operation.ADD and term.amount < 0)
        or (term.operation == Operation.BECOME and term.high < before.high)
    ]


def _why(terms: list[Term], shots: Distribution[int], whose: str) -> Paragraph:
    is_single = shots.span()[1] == 1
    if limits := _limits(terms):
        opening = "Why only one: " if is_single else "What holds it back: "
        return phrase(strong(opening, Tone.WARN), "; ".join(limits) + ".")
    if is_single:
        return phrase(strong("Why only one: ", Tone.WARN), f"it can volley, but nothing about {whose} adds a missile.")
    bonuses = [term.label for before, term in pairwise(terms) if term.high > before.high]
    return Paragraph(f"What adds missiles: {'; '.join(bonuses)}." if bonuses else "Nothing holds it back.")


def your_volley(shot: Shot) -> Volley:
    working = Working()
    shots = shot.hero.rules.multishot.volley(shot, working)
    rows = [Row((capitalised(words), f"{value:.2f}")) for words, value in lifts(shot)[:4]]
    helps: Prose = [Grid([head("What would help", "Average"), *rows])] if rows else []
    why = _why(working.last_section, shots, "your skill, role, race or gear")
    return Volley(_title(shot), shots, why, helps, [working_grid(working)])


def monster_shot(hero: Hero, monster: Monster, missile: Piece, launcher: Piece, race: str | None) -> MonsterShot:
    return MonsterShot(missile, launcher, monster, monster.race_if(race), hero)


def throwers_table(hero: Hero, missile: Item, launcher: Item | None, race: str | None) -> Table[Monster]:
    thrown, wielded = hero.held(missile), hero.held(launcher)

    def shots(monster: Monster) -> Cell:
        return _shots_cell(
            hero.rules.monster_multishot.volley(monster_shot(hero, monster, thrown, wielded, race)).mean()
        )

    columns: list[Column[Monster]] = [
        words_column("Monster", lambda m: Cell(m.name, badge=m.symbol), "Woodland-elf lord MM", stretch=True),
        words_column("Rank", lambda m: Cell(m.rank or ""), "prince"),
        Column(
            "Shots",
            shots,
            "10.00",
            tip="The average number of missiles in its volley, with the chosen missile and launcher.",
        ),
    ]
    throwers = [monster for monster in hero.catalog.monsters.values() if monster.throws]
    return Table("Monsters that throw", columns, throwers, "No monster matches.")


def monster_volley(shot: MonsterShot) -> Volley:
    working = Working()
    shots = shot.hero.rules.monster_multishot.volley(shot, working)
    why = _why(working.last_section, shots, "its rank, race or gear")
    steps = [working_grid(working), *notes(["A confused monster throws only one at a time."])]
    return Volley(f"{shot.monster.name}: {_title(shot)}", shots, why, [], steps)
