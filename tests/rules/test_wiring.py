"""Every game's topic classes are wired in, and loaded only when they are used."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

from planner.rules import games
from planner.rules.games import ruleset
from planner.rules.ruleset import TOPICS
from tests.heroes import GAMES

BASES = {name: type(getattr(ruleset("nethack-3.6"), name)) for name in TOPICS}


def topic_classes(package):
    modules = [import_module(found.name) for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return {
        each
        for module in modules
        for _, each in inspect.getmembers(module, inspect.isclass)
        if each.__module__ == module.__name__ and issubclass(each, tuple(BASES.values()))
    }


def classes_in_use(game):
    topics = [getattr(ruleset(game), name) for name in TOPICS]
    topics.append(ruleset(game).monster_multishot.hero_rules)
    return {each for topic in topics for each in type(topic).__mro__}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_uses_every_topic_class_in_its_package(game):
    package = import_module(f"{games.__name__}.{game.replace('-', '_').replace('.', '_')}")
    assert topic_classes(package) <= classes_in_use(game)


def test_no_shared_topic_class_is_unused():
    assert topic_classes(games) <= set().union(*map(classes_in_use, GAMES))


@pytest.mark.parametrize("game", GAMES)
def test_each_class_is_wired_to_its_own_topic(game):
    assert not [name for name, base in BASES.items() if not isinstance(getattr(ruleset(game), name), base)]


def test_a_misspelt_topic_is_refused():
    with pytest.raises(TypeError, match="armor"):
        ruleset("nethack-3.6").but(relative="nethack-3.6", armor="evilhack.body.Armour")


def test_a_topic_is_loaded_only_when_it_is_used():
    code = "import sys; from planner.rules.games import ruleset; ruleset('hackem').armour; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "planner.rules.games.hackem.body" in loaded
    assert not {"planner.rules.multishot", "planner.rules.sleep", "planner.rules.games.hackem.volleys"} & set(loaded)
