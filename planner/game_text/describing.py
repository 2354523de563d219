"""An import, and how a plan stands with the game, in the player's words."""

from planner.character.plan import Plan
from planner.game_text.agreement import Agreement, gear_is_a_guess
from planner.game_text.result import Import, Interpretation
from planner.planning.present import hero_in_game
from planner.reports.prose import Paragraph, Prose, heading
from planner.reports.tones import Tone
from planner.reports.wording import counted, listed, race_and_role

_MOST_DIFFERENCES_NAMED = 2


def who(plan: Plan) -> str:
    """Such as "a level 12 elven Wizard in NetHack 3.6.7"."""
    hero = hero_in_game(plan)
    return f"a level {hero.level} {race_and_role(hero)} in {hero.catalog.title}"


def guesses(plan: Plan) -> str:
    names = [*(plan.worked_out.guessed if plan.worked_out else ()), *(["gear"] if gear_is_a_guess(plan) else [])]
    if not names:
        return ""
    return f"The {listed(names)} {'is a guess' if len(names) == 1 else 'are guesses'}."


def verdict(interpretation: Interpretation) -> str:
    if differing := len(interpretation.differences):
        return f"{counted(differing, 'figure')} {'differs' if differing == 1 else 'differ'} from your game."
    if interpretation.checks:
        return f"It matches your game in {listed(dict.fromkeys(check.kind for check in interpretation.checks))}."
    return "The text has no Fail or AC to check against."


def import_prose(result: Import, interpretation: Interpretation) -> Prose:
    sections = (
        ("Differs from your game", [str(check) for check in interpretation.differences], Tone.WARN),
        ("Not understood", result.unread, Tone.WARN),
        ("Found in the text", result.read, Tone.PLAIN),
        ("Assumed", interpretation.assumed, Tone.PLAIN),
    )
    prose: Prose = []
    for title, lines, tone in sections:
        if lines:
            prose += [heading(title), *(Paragraph(line, tone) for line in lines)]
    return prose


def on_turn(standing: Agreement) -> str:
    return "" if standing.turn is None else f" on turn {standing.turn:,}"


def differences(standing: Agreement) -> str:
    named = [
        f"{check.name} is {check.printed} there and {check.computed} here"
        for check in standing.differences[:_MOST_DIFFERENCES_NAMED]
    ]
    if more := len(standing.differences) - len(named):
        named.append(f"{counted(more, 'more figure')} {'differs' if more == 1 else 'differ'}")
    return f"This differs from the game{on_turn(standing)}: {'; '.join(named)}."


def not_seen(standing: Agreement) -> str:
    parts = [f"{what} ({key})" if key else what for what, key in standing.unseen]
    return f"Not seen yet: {', '.join(parts)}" if parts else ""
