"""Volleys, the hero's and monsters'."""

from itertools import pairwise

from planner.advice.combat.volleys import Pairing, lifts, mean_shots, shot_for
from planner.advice.jobs import Job
from planner.catalog.item import Item
from planner.catalog.records import Monster
from planner.reports.chart import BARS, Chart, Series, in_percent
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, lead, notes, working_grid
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import mean, sentence, span
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import Shot
from planner.rules.piece import Piece
from planner.rules.working import Operation, Term, Working


def _shots_cell(value: float) -> Cell:
    return Cell(f"{value:.2f}", value, Tone.DIM if value == 1 else Tone.PLAIN)


def ranked_pairings(hero: Hero, pairings: list[Pairing]) -> Job[Table[Pairing]]:
    means = {}
    for pairing in pairings:
        means[pairing] = (mean_shots(shot_for(hero, pairing)), mean_shots(shot_for(hero, pairing, at_cap=True)))
        yield
    return pairings_table(means, "No missile matches.")


def pairings_table(means: dict[Pairing, tuple[float, float]], empty: str) -> Table[Pairing]:
    columns: list[Column[Pairing]] = [
        words_column("Missile", lambda pairing: Cell(pairing.missile), "dark elven arrow", stretch=True),
        words_column(
            "Launcher",
            lambda p: Cell(p.launcher or "by hand", tone=Tone.PLAIN if p.launcher else Tone.DIM),
            "heavy machine gun",
            stretch=True,
        ),
        Column(
            "Mean\nnow",
            lambda pairing: _shots_cell(means[pairing][0]),
            "10.00",
            tip="Missiles in a volley at your present skill, from a +0 launcher.",
        ),
        Column(
            "At your\ncap",
            lambda pairing: _shots_cell(means[pairing][1]),
            "10.00",
            tip="The same at the best skill that your role can reach.",
        ),
    ]
    return Table("Missiles and launchers", columns, sorted(means, key=means.__getitem__, reverse=True), empty)


def volley_chart(shots: Distribution[int]) -> Chart:
    return Chart(
        "Missiles in a volley",
        "Missiles",
        "Chance",
        [Series("volley", in_percent(shots), BARS, True, labelled=False)],
        "%",
    )


def _size(shots: Distribution[int]) -> str:
    least, most = shots.span()
    return f"always {least}" if least == most else f"{span(least, most)}, {mean(shots.mean(), 2)} on average"


def _limits(terms: list[Term]) -> list[str]:
    """The steps that held the volley back."""
    return [
        term.label
        for before, term in pairwise(terms)
        if term.operation in (Operation.LIMIT, Operation.REMARK)
        or (term.operation == Operation.ADD and term.amount < 0)
        or (term.operation == Operation.BECOME and term.high < before.high)
    ]


def volley_prose(shot: Shot) -> tuple[Prose, Distribution[int]]:
    rules, working = shot.hero.rules.multishot, Working()
    shots = rules.volley(shot, working)
    prose: Prose = [lead(f"{shot.missile.label}: {_size(shots)}.")]
    if limits := _limits(working.last_section):
        prose.append(Paragraph("What holds it back: " + sentence("; ".join(limits)), Tone.WARN))
    if better := lifts(shot)[:4]:
        prose.append(
            Grid([head("What would lift it", "Mean"), *(Row((words, f"{value:.2f}")) for words, value in better)])
        )
    return [*prose, working_grid(working), *notes(rules.notes)], shots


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
        Column("Mean", shots, "10.00", tip="Missiles in its volley, with the chosen missile and launcher."),
    ]
    throwers = [monster for monster in hero.catalog.monsters.values() if monster.throws]
    return Table("Monsters that throw", columns, throwers, "No monster matches.")


def monster_volley_prose(hero: Hero, shot: MonsterShot) -> tuple[Prose, Distribution[int]]:
    rules, working = hero.rules.monster_multishot, Working()
    shots = rules.volley(shot, working)
    text = f"{shot.monster.name} with {shot.missile.label}: {_size(shots)}."
    return [
        lead(text),
        working_grid(working),
        *notes([*rules.hero_rules.notes, "A confused monster throws singly."]),
    ], shots
