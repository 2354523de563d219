import os
import sys

from planner.live.environment import players_environment


def test_a_game_is_not_given_the_self_contained_builds_folders(monkeypatch, tmp_path):
    own, players = tmp_path / "_internal", str(tmp_path / "games")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(own), raising=False)
    monkeypatch.setenv("PATH", f"{own}{os.pathsep}{players}")
    monkeypatch.setenv("QT_PLUGIN_PATH", str(own / "plugins"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(own))
    variables = players_environment()
    assert variables["PATH"] == players
    assert not [name for name, value in variables.items() if str(own) in value]
