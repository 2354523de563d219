"""One package a game, holding only what differs from its nearest relative."""

import re
from functools import cache
from importlib import import_module

from planner.catalog.catalog import load_catalog
from planner.character.build import Build
from planner.rules.hero import Hero
from planner.rules.ruleset import Ruleset


@cache
def ruleset(game: str) -> Ruleset:
    """A game's package is named after its id, and is loaded on first use."""
    rules: Ruleset = import_module(f"{__name__}.{re.sub('[-.]', '_', game)}").RULES
    return rules


def hero_of(build: Build) -> Hero:
    return Hero(build, load_catalog(build.game), ruleset(build.game))
