"""Which game a text is from."""

from typing import NamedTuple

from planner.advice.jobs import Job
from planner.character.checks import catalog_for
from planner.game_text.facts.gathering import Facts, facts_of
from planner.game_text.screens.recognition import games_by_preference, games_named, is_base_game, wording_misfits
from planner.game_text.screens.seen import Screens
from planner.game_text.solver.fitting import fitter_for
from planner.game_text.solver.search import GLANCE, search

# On the scale of a game's misfit and a fit's cost.
_CLEARLY_WORSE, _A_VARIANT, _FIGURES_DIFFER = 2.0, 1.6, 3.0


class GameChoice(NamedTuple):
    facts: Facts  # The screens in the chosen game's terms.
    is_named: bool  # The text itself says that it is from this game.
    remarks: list[str]  # What was assumed, for the player to read.


def choose_game(screens: Screens, forced: str | None, open_game: str | None) -> Job[GameChoice]:
    named = games_named(screens.wording)
    remarks = []
    if forced:
        facts = facts_of(screens, catalog_for(forced).game)
        if named and facts.catalog.game not in named:
            facts.unread.append(f"The text says that it is from {catalog_for(named[0]).title}.")
    else:
        facts = yield from _likeliest_game(screens, named, open_game)
        if len(named) != 1:
            reason = "it is the open plan's" if open_game == facts.catalog.game else "it fits best"
            remarks.append(f"The game is {facts.catalog.title}: the text does not say which, and {reason}.")
    return GameChoice(facts, named == (facts.catalog.game,), remarks)


def _likeliest_game(screens: Screens, named: tuple[str, ...], open_game: str | None) -> Job[Facts]:
    wording = wording_misfits(screens.wording)
    candidates = {}
    for game in named or games_by_preference():
        candidates[game] = facts_of(screens, game)
        yield
    misfits = {
        game: wording[game] + facts.misfit + _FIGURES_DIFFER * (not facts.holds_character)
        for game, facts in candidates.items()
    }
    least = min(misfits.values())
    if open_game in misfits and misfits[open_game] < least + _CLEARLY_WORSE:
        return candidates[open_game]
    handicaps = {game: misfit + _A_VARIANT * (not is_base_game(game)) for game, misfit in misfits.items()}
    best, best_score = next(iter(candidates)), float("inf")
    for game in sorted(handicaps, key=handicaps.__getitem__):
        if handicaps[game] >= best_score or misfits[game] >= least + 2 * _CLEARLY_WORSE:
            continue
        score = handicaps[game] + (yield from _strain(candidates[game]))
        if score < best_score:
            best, best_score = game, score
    return candidates[best]


def _strain(facts: Facts) -> Job[float]:
    """How much has to be supposed for this game to give the printed figures."""
    fitter = yield from fitter_for(facts, None)
    fit = (yield from search(fitter, GLANCE))[0]
    if "armor" not in facts.pack.headings:  # Stand-in armour can explain nearly anything, so this says little.
        return float(bool(fit.distance))
    return round(fit.cost, 1) + _FIGURES_DIFFER * bool(fit.distance)
