"""What happens if the hero keeps casting a spell in a fight."""

from planner.advice.combat.fight import MOST_TRIES, Fight
from planner.reports.chart import Chart, Series
from planner.reports.prose import Grid, Paragraph, Prose, Row, alarm, head, inexact, lead, notes
from planner.reports.tones import Tone
from planner.reports.wording import mean, percent

_TRIES_LISTED = 12


def fight_summary(result: Fight) -> Prose:
    if not result.rounds:
        return [lead("You cannot make even one try on these terms.", Tone.WARN), Paragraph("The Play page says why.")]
    last = result.rounds[-1]
    prose: Prose = [alarm(f"☠ {percent(last.dead)} chance of death.")] if last.dead else []
    prose.append(lead(f"{percent(last.succeeded)} to succeed at least once."))
    cut_off = len(result.rounds) == MOST_TRIES
    length = f"Only the first {MOST_TRIES} tries are counted" if cut_off else f"Tries: at most {len(result.rounds)}"
    prose.append(
        Paragraph(
            f"Casts to expect: {mean(result.casts)}. {length}. Nothing comes back between them."
            + ("" if last.dead else " No risk of death.")
        )
    )
    if result.hunger_ignored:
        prose.append(inexact("with the Amulet, hunger is not carried from one try to the next."))
    rows = [head("Try", "Get to it", "Success", "Dead")]
    rows += [Row((str(n), *map(percent, chances))) for n, chances in enumerate(result.rounds[:_TRIES_LISTED], 1)]
    key = "Each row: the chance that you make that try, and of a success or of death by its end."
    return [
        *prose,
        Grid(rows),
        *notes([f"{key} The chart has the rest." if len(result.rounds) > _TRIES_LISTED else key]),
    ]


def fight_chart(result: Fight) -> Chart:
    def line(name: str, chances: list[float], selected: bool) -> Series:
        return Series(name, [(0, 0), *((n, 100 * p) for n, p in enumerate(chances, 1))], selected=selected)

    series = [line("a success", [each.succeeded for each in result.rounds], selected=True)] if result.rounds else []
    if result.rounds and result.rounds[-1].dead:
        series.append(line("death", [each.dead for each in result.rounds], selected=False))
    return Chart("Chances after each try", "Tries", "Chance", series, "%", 100, empty="No try can be made.")
