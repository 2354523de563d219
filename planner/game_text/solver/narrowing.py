"""Ruling out the candidates of an unidentified piece that cannot give the printed figures."""

from collections.abc import Iterator
from dataclasses import replace as replace_fit
from itertools import product
from math import prod

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.item import Item
from planner.character.items import narrowed
from planner.game_text.solver.fitting import Fit, Fitter, Picks, with_pick
from planner.game_text.solver.unknowns import Hidden, Unknown

_MOST_COMBINATIONS = 300


def narrow(fitter: Fitter, fits: list[Fit]) -> Job[list[Fit]]:
    """The fits with each unidentified piece as all that it can be.

    A candidate stays if the figures allow it, with the other unidentified pieces as anything, or with one other
    guess changed, and nothing more far-fetched supposed than the best fit needs.
    """
    best = min(fits, key=lambda fit: (fit.strain, fit.cost))
    places = [index for index, unknown in enumerate(fitter.unknowns) if _is_unidentified(unknown)]
    if best.distance or not places:
        return fits
    found = [fit for fit in fits if fit.strain <= best.strain]
    for picks in _combinations(fitter, best.picks, places):
        found += _exact_way(fitter, best, picks)
        yield
    for place in places:
        for pick, option in enumerate(fitter.unknowns[place].options):
            if not set(option.names) <= _names_in(fitter, found, place):
                found += yield from _fits_with(fitter, best, place, pick)
    left = {place: _names_in(fitter, found, place) for place in places}
    plain = [fit for fit in found if all(_is_plainest(fitter, fit, place, left[place]) for place in places)]
    best = min(plain, key=lambda fit: fit.cost, default=best)
    others = [fit for fit in fits if fit is not best and all(fit.picks[at] == best.picks[at] for at in places)]
    return [_with_candidates(fitter, fit, left) for fit in (best, *others)]


def _is_unidentified(unknown: Unknown) -> bool:
    item = unknown.options[0].item
    return unknown.kind in (Hidden.PIECE, Hidden.WEAPON) and item is not None and not item.item


def _names_in(fitter: Fitter, fits: list[Fit], place: int) -> set[str]:
    return {name for fit in fits for name in fitter.unknowns[place].options[fit.picks[place]].names}


def _combinations(fitter: Fitter, picks: Picks, places: list[int]) -> Iterator[Picks]:
    """Every way to pick the unidentified pieces, unless there are too many."""
    choices = [range(len(each.options)) if at in places else [picks[at]] for at, each in enumerate(fitter.unknowns)]
    if len(places) > 1 and prod(map(len, choices)) <= _MOST_COMBINATIONS:
        yield from product(*choices)


def _exact_way(fitter: Fitter, best: Fit, picks: Picks) -> list[Fit]:
    """One fit with these picks that gives the figures and is no more far-fetched than the best, or none."""
    fit = fitter.fit(picks, give_up_at=1)
    return [way for way in (fitter.with_ac(fit) if fit else ()) if not way.distance and way.strain <= best.strain][:1]


def _fits_with(fitter: Fitter, best: Fit, place: int, pick: int) -> Job[list[Fit]]:
    for picks in _near(fitter, with_pick(best.picks, place, pick), place):
        if ways := _exact_way(fitter, best, picks):
            return ways
        yield
    return []


def _near(fitter: Fitter, picks: Picks, place: int) -> Iterator[Picks]:
    yield picks
    for index, unknown in enumerate(fitter.unknowns):
        for pick in range(len(unknown.options) if index != place else 0):
            if pick != picks[index]:
                yield with_pick(picks, index, pick)


def _item_of(fit: Fit, unknown: Unknown) -> Item:
    return fit.hero.wielded.item if unknown.kind is Hidden.WEAPON else fit.hero.build.worn[unknown.position]


def _is_plainest(fitter: Fitter, fit: Fit, place: int, left: set[str]) -> bool:
    unknown, hero = fitter.unknowns[place], fit.hero
    item = narrowed(hero.catalog, _item_of(fit, unknown), left)
    plainest = hero.held(item) if unknown.kind is Hidden.WEAPON else hero.piece(item)
    return plainest.name in unknown.options[fit.picks[place]].names


def _with_candidates(fitter: Fitter, fit: Fit, left: dict[int, set[str]]) -> Fit:
    build = fit.hero.build
    for place, names in left.items():
        unknown = fitter.unknowns[place]
        item = narrowed(fit.hero.catalog, _item_of(fit, unknown), names)
        if not _is_plainest(fitter, fit, place, names):  # Each can be plain, but not all of them at once.
            item = replace(item, likeliest=unknown.options[fit.picks[place]].names[0])
        if unknown.kind is Hidden.WEAPON:
            build = replace(build, wielded=item)
        else:
            build = replace(build, worn=(*build.worn[: unknown.position], item, *build.worn[unknown.position + 1 :]))
    return replace_fit(fit, hero=fit.hero.changed(worn=build.worn, wielded=build.wielded))
