"""What happens if the hero keeps casting a spell in a fight."""

from planner.advice.combat.fight import MOST_TRIES, Fight
from planner.reports.chart import Chart, Series
from planner.reports.prose import Grid, Paragraph, Prose, Row, alarm, head, inexact, notes, phrase
from planner.reports.spans import strong
from planner.reports.tones import Tone
from planner.reports.wording import mean, percent

_TRIES_LISTED = 12


def fight_summary(result: Fight) -> Prose:
    if not result.rounds:
        return [Paragraph("You cannot make even one try as things stand. The Play page says why.", Tone.WARN)]
    last = result.rounds[-1]
    prose: Prose = [alarm(f"Going on kills you {percent(last.dead)} of the time.")] if last.dead else []
    if len(result.rounds) == MOST_TRIES:
        length = f"In the first {MOST_TRIES} tries"
    else:
        length = f"In at most {len(result.rounds)} {'try' if len(result.rounds) == 1 else 'tries'}"
    prose.append(
        phrase(
            strong(f"At least one cast succeeds {percent(last.succeeded)} of the time."),
            f" {length}, with no Pw or HP coming back, {mean(result.casts)} succeed on average.",
            "" if last.dead else " The casting itself cannot kill you.",
        )
    )
    if result.hunger_ignored:
        prose.append(inexact("with the Amulet, hunger is not carried from one try to the next."))
    rows = [head("Try", "You get this far", "A success by then", "Dead by then")]
    rows += [Row((str(n), *map(percent, chances))) for n, chances in enumerate(result.rounds[:_TRIES_LISTED], 1)]
    return [*prose, Grid(rows), *notes(["The chart has the later tries."] if result.rounds[_TRIES_LISTED:] else [])]


def _varies(result: Fight) -> bool:
    """Where the first try is sure to succeed and none can kill, a chart would say nothing."""
    return bool(result.rounds) and (result.rounds[0].succeeded < 1 or result.rounds[-1].dead > 0)


def fight_chart(result: Fight) -> Chart:
    def line(name: str, chances: list[float], selected: bool) -> Series:
        return Series(name, [(0, 0), *((n, 100 * p) for n, p in enumerate(chances, 1))], selected=selected)

    series = [line("a success", [each.succeeded for each in result.rounds], selected=True)] if _varies(result) else []
    if result.rounds and result.rounds[-1].dead:
        series.append(line("death", [each.dead for each in result.rounds], selected=False))
    return Chart("Chances after each try", "Tries", "Chance", series, "%", 100, empty="No try can be made.")
