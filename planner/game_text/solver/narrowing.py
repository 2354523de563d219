"""Ruling out the candidates of an unidentified piece that cannot give the printed figures."""

from collections.abc import Iterator
from dataclasses import replace as replace_fit

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.item import Item
from planner.character.items import narrowed
from planner.game_text.solver.fitting import Fit, Fitter, Picks, with_pick
from planner.game_text.solver.unknowns import Hidden, Unknown


def narrow(fitter: Fitter, fits: list[Fit]) -> Job[list[Fit]]:
    """The fits with each unidentified piece as all that it can be, whose plainest gives the figures.

    A candidate stays if the figures allow it, with at most one other guess changed and nothing more far-fetched
    supposed than the best fit needs. So the true item is seldom lost for being the less likely one.
    """
    best = min(fits, key=lambda fit: (fit.strain, fit.cost))
    places = [index for index, unknown in enumerate(fitter.unknowns) if _is_unidentified(unknown)]
    if best.distance or not places:
        return fits
    found = [fit for fit in fits if fit.strain <= best.strain]
    for place in places:
        for pick, option in enumerate(fitter.unknowns[place].options):
            if not set(option.names) <= _names_in(fitter, found, place):
                found += yield from _fits_with(fitter, best, place, pick)
    left = {place: _names_in(fitter, found, place) for place in places}
    plain = [fit for fit in found if all(_is_plainest(fitter, fit, place, left[place]) for place in places)]
    if plain:
        best = min(plain, key=lambda fit: fit.cost)
    else:  # Each is possible, but not all the plainest together. The likeliest way out is taken.
        for place in places:
            kept = _names_in(fitter, [best], place)
            for name in sorted(left[place]):
                kept |= {name} if _is_plainest(fitter, best, place, {*kept, name}) else set()
            left[place] = kept
    others = [fit for fit in fits if fit is not best and all(fit.picks[at] == best.picks[at] for at in places)]
    return [_with_candidates(fitter, fit, left) for fit in (best, *others)]


def _is_unidentified(unknown: Unknown) -> bool:
    item = unknown.options[0].item
    return unknown.kind in (Hidden.PIECE, Hidden.WEAPON) and item is not None and not item.item


def _names_in(fitter: Fitter, fits: list[Fit], place: int) -> set[str]:
    return {name for fit in fits for name in fitter.unknowns[place].options[fit.picks[place]].names}


def _fits_with(fitter: Fitter, best: Fit, place: int, pick: int) -> Job[list[Fit]]:
    for picks in _near(fitter, with_pick(best.picks, place, pick), place):
        fit = fitter.fit(picks, give_up_at=1)
        ways = [way for way in (fitter.with_ac(fit) if fit else ()) if not way.distance and way.strain <= best.strain]
        if ways:
            return ways[:1]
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
        if unknown.kind is Hidden.WEAPON:
            build = replace(build, wielded=item)
        else:
            build = replace(build, worn=(*build.worn[: unknown.position], item, *build.worn[unknown.position + 1 :]))
    return replace_fit(fit, hero=fit.hero.changed(worn=build.worn, wielded=build.wielded))
