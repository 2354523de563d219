"""Finding the likeliest guesses that give the printed figures."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from planner.advice.jobs import Job
from planner.character.scales import SKILL_LEVELS
from planner.game_text.solver.fitting import Fit, Fitter, Picks, with_pick
from planner.game_text.solver.unknowns import Hidden

MARGIN = 1.25
MOST_READINGS = 40
# How many guesses are tried: when games are compared, and for the one that is chosen.
GLANCE, THOROUGH = 60, 8_000
_MOST_FITS = 200
_OFFERED = (Hidden.IDENTITY, Hidden.PIECE, Hidden.WEAPON, Hidden.CUT_LINE)


def search(fitter: Fitter, effort: int) -> Job[list[Fit]]:
    """The fits worth offering, the likeliest first; where none agrees with the text, the nearest alone."""
    fits = yield from _exact_fits(fitter, effort)
    if not fits:
        return [(yield from _nearest(fitter, effort))]
    best = fits[0]
    distinct: dict[object, Fit] = {}
    for fit in fits:
        if fit.cost <= best.cost + MARGIN:
            offered = tuple(pick for u, pick in zip(fitter.unknowns, fit.picks, strict=True) if u.kind in _OFFERED)
            # Where the text hides even the role, one fit of each is plenty.
            key = (offered, fit.enchanted) if fitter.facts.roles or fit.hero.role == best.hero.role else fit.hero.role
            distinct.setdefault(key, fit)
    others = list(_other_ranks(fitter, best))[: MOST_READINGS // 2]
    return list(distinct.values())[: MOST_READINGS - len(others)] + others


def _by_cost(fitter: Fitter) -> Iterator[tuple[float, Picks]]:
    unknowns = fitter.unknowns
    queue = [(sum(unknown.options[0].cost for unknown in unknowns), (0,) * len(unknowns), 0)]
    while queue:
        cost, picks, last_moved = heapq.heappop(queue)
        yield cost, picks
        # Moving no earlier unknown than the last one moved reaches each combination once.
        for index in range(last_moved, len(unknowns)):
            options, pick = unknowns[index].options, picks[index]
            if pick + 1 < len(options):
                dearer = cost + options[pick + 1].cost - options[pick].cost
                heapq.heappush(queue, (dearer, with_pick(picks, index, pick + 1), index))


def _exact_fits(fitter: Fitter, effort: int) -> Job[list[Fit]]:
    fits: list[Fit] = []
    cheapest = float("inf")
    for cost, picks in islice(_by_cost(fitter), effort):
        if cost > cheapest + MARGIN or len(fits) > min(effort // 10, _MOST_FITS):
            break
        fit = fitter.fit(picks, give_up_at=1)
        for way in fitter.with_ac(fit) if fit else ():
            if not way.distance:
                fits.append(way)
                cheapest = min(cheapest, way.cost)
        yield
    return sorted(fits, key=lambda fit: fit.cost)


def _nearest(fitter: Fitter, effort: int) -> Job[Fit]:
    fit = yield from closest(fitter, effort)
    # Guesses that do not make the figures agree are not worth making.
    if fit.distance:
        identities, rest = range(min(len(fitter.unknowns[0].options), effort // 20)), (0,) * (len(fitter.unknowns) - 1)
        fit = min(filter(None, (fitter.fit((pick, *rest)) for pick in identities)), key=lambda plain: plain.cost)
    return fitter.with_ac(fit)[0]


def closest(fitter: Fitter, effort: int) -> Job[Fit]:
    """Too many combinations to try them all: from each identity, change one unknown at a time while that helps."""
    rest = (0,) * (len(fitter.unknowns) - 1)
    starts = []
    for pick in range(min(len(fitter.unknowns[0].options), effort // 20)):
        starts.append(fitter.fit((pick, *rest)))
        yield
    climbs = sorted(filter(None, starts), key=lambda fit: (fit.distance, fit.cost))
    best, tries_left = climbs[0], effort // 2
    for fit in climbs:
        improved = True
        while improved and fit.distance and tries_left > 0:
            improved = False
            for index, unknown in enumerate(fitter.unknowns):
                for pick in range(len(unknown.options) if index and tries_left > 0 else 0):
                    tries_left -= 1
                    better = fitter.fit(with_pick(fit.picks, index, pick), give_up_at=fit.distance)
                    if better and better.distance < fit.distance:
                        fit, improved = better, True
                    yield
        best = fit if fit.distance < best.distance else best
        if not best.distance:
            break
    return best


def _other_ranks(fitter: Fitter, best: Fit) -> Iterator[Fit]:
    for school, ranks in best.ranks.items():
        for rank in ranks:
            if rank != best.hero.trained(school) and not (
                f"skills.{school}" in fitter.given.typed and ranks[0] == _planned(fitter, school)
            ):
                level = SKILL_LEVELS[rank]
                yield replace(best, hero=best.hero.with_skill(school, level), variation=f"{level.title()} in {school}")


def _planned(fitter: Fitter, school: str) -> int:
    return fitter.drafted(fitter.unknowns[0].options[0]).trained(school)
