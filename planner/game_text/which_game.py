"""Which game a text is from."""

import re
from typing import NamedTuple

from planner.advice.jobs import Job
from planner.catalog.catalog import game_titles
from planner.character.checks import catalog_for
from planner.game_text.facts.gathering import Facts, facts_of
from planner.game_text.screens.recognition import banner_in, games_by_preference, is_base_game, wording_misfits
from planner.game_text.screens.seen import Screens
from planner.game_text.solver.fitting import fitter_for
from planner.game_text.solver.search import GLANCE, search

# On the scale of a game's misfit and a fit's cost.
_CLEARLY_WORSE, _A_VARIANT, _FIGURES_DIFFER = 2.0, 1.6, 3.0
_NEGATIVE_PROTECTION = 1.5


class GameChoice(NamedTuple):
    facts: Facts  # The screens in the chosen game's terms.
    is_named: bool  # The text itself says that it is from this game.
    remarks: list[str]  # What was assumed, for the player to read.


def choose_game(screens: Screens, forced: str | None, open_game: str | None) -> Job[GameChoice]:
    banner = banner_in(screens.signs)
    named = banner.games if banner else ()
    if forced:
        facts = facts_of(screens, catalog_for(forced).game)
    elif banner and banner.stand_in:
        facts = facts_of(screens, banner.stand_in)
    else:
        facts = yield from _likeliest_game(screens, named, open_game if named or not banner else None)
    game, title = facts.catalog.game, facts.catalog.title
    remarks = []
    if banner and not named:
        remarks.append(
            f"The text is from {banner.name}, which the planner does not have. The rules of {title} stand in for it, "
            "so the figures may differ from the game's."
        )
    elif banner and game not in named:
        facts.unread.append(
            f"The text says that it is from {game_titles()[named[0]] if len(named) == 1 else banner.name}."
        )
    elif banner and banner.version and not _is_version_of(banner.version, title):
        remarks.append(
            f"The text is from version {banner.version} of {banner.name}. The rules used are those of {title}."
        )
    elif not forced and len(named) != 1:
        reason = "it is the open plan's" if open_game == game else "it fits best"
        doubt = f"the text says only {banner.name}" if banner else "the text does not say which"
        remarks.append(f"The game is {title}: {doubt}, and {reason}.")
        if not named and open_game != game:
            remarks.append("A variant's screens can look just like its parent's. If you play another game, choose it.")
    return GameChoice(facts, named == (game,), remarks)


def _is_version_of(version: str, title: str) -> bool:
    """A title ends in the version that was recorded. The text may give more of it, or less."""
    recorded = re.findall(r"\d+(?:\.\d+)+", title)[-1]
    return all(ours == theirs for ours, theirs in zip(recorded.split("."), version.split("."), strict=False))


def _likeliest_game(screens: Screens, named: tuple[str, ...], open_game: str | None) -> Job[Facts]:
    wording = wording_misfits(screens.signs)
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
        score = handicaps[game] + (yield from _cost_of_fitting(candidates[game]))
        if score < best_score:
            best, best_score = game, score
    return candidates[best]


def _cost_of_fitting(facts: Facts) -> Job[float]:
    """How much has to be supposed for this game to give the printed figures."""
    fitter = yield from fitter_for(facts, None)
    fit = (yield from search(fitter, GLANCE))[0]
    if "armor" not in facts.pack.headings:  # Stand-in armour can explain nearly anything, so this says little.
        return bool(fit.distance) + (_NEGATIVE_PROTECTION if fit.needs_less_armour else 0)
    return round(fit.cost, 1) + _FIGURES_DIFFER * bool(fit.distance)
