"""Files, failures, crashes and exports."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSettings, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QMenu

from planner.formats.plan_file import write_plan
from planner.gui.charts.picture import png_of, svg_of
from planner.gui.shell.app import first_window, report_exception
from planner.gui.shell.character_page import character_pdf
from planner.opening import plan_from
from planner.planning import edits
from planner.planning.present import set_known
from planner.reports.places import Side
from tests.gui.touring import pump, settle
from tests.heroes import example

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


@pytest.fixture
def saved(player, tmp_path):
    path = tmp_path / "plans" / "elf.spellplan"
    path.parent.mkdir()
    path.write_bytes(write_plan(example()))
    player.window.files.open(path)
    player.type("Level", 13)
    return path


def test_a_broken_file_leaves_the_open_plan_untouched(player, saved, tmp_path):
    plan, broken = player.document.plan, tmp_path / "broken.spellplan"
    broken.write_text(saved.read_text("utf-8").replace("iron shoes", "<b>iron shoos"), "utf-8")
    player.window.files.open(broken)
    assert '"<b>iron shoos". Did you mean "iron shoes"?' in player.read("Message")
    assert player.document.plan == plan


def test_a_path_with_no_name_is_still_named_when_it_is_refused(player):
    player.window.files.open(Path())
    assert ". was not opened. Cannot read" in player.read("Message")


@pytest.mark.parametrize(
    ("name", "level", "words"),
    [("slashem-0.0.7-wizard-elf.txt", 12, "Assumed"), ("pyproject.toml", 1, "was not opened")],
)
def test_a_file_on_the_command_line_opens_with_no_dialog(player, qtbot, tmp_path, name, level, words):
    path = ROOT / name if (ROOT / name).exists() else next(ROOT.glob(f"tests/**/{name}"))
    window = first_window(path, QSettings(str(tmp_path / "other.ini"), QSettings.Format.IniFormat))
    qtbot.addWidget(window)
    assert (window.document.hero.level, window.document.origin) == (level, None)
    assert words in window.notice.words.text()


def test_cancel_keeps_unsaved_work(player, saved):
    said = player.answer("Cancel")
    player.press("Ctrl+Q")
    assert "not saved" in said[0]
    assert player.window.isVisible()


def test_a_file_that_changed_on_disk_is_not_silently_overwritten(player, saved):
    theirs = saved.read_bytes() + b"\n"
    saved.write_bytes(theirs)
    said = player.answer("Cancel")
    player.press("Ctrl+S")
    assert "changed on disk" in said[0]
    assert saved.read_bytes() == theirs
    player.answer("Overwrite")
    player.press("Ctrl+S")
    assert plan_from(saved.read_text("utf-8"))[0].character.level == 13
    assert player.document.is_saved


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_keeps_the_old_file(player, saved):
    import resource

    old, limits = saved.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    said = player.answer("OK")
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000, limits[1]))
    try:
        player.press("Ctrl+S")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Cannot save elf.spellplan" in said[0]
    assert (saved.read_bytes(), list(saved.parent.iterdir()), player.document.is_saved) == (old, [saved], False)


def test_a_folder_that_cannot_be_written_gives_a_message(player, saved):
    said = player.answer("OK")
    assert not player.window.files.save_to(saved / "inside a file.spellplan")
    assert "Cannot save" in said[0]
    assert player.document.origin.path == saved


def test_a_dropped_build_is_opened_but_never_saved_over(player, tmp_path):
    build, data = tmp_path / "build.json", QMimeData()
    build.write_text('{"role": "Priest", "level": 7}')
    data.setUrls([QUrl.fromLocalFile(str(build))])
    player.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    assert player.find("Level").value() == 7
    assert "Assumed: game slashem-0.0.7" in player.read("Message")
    assert player.document.origin is None


def test_importing_another_character_does_not_take_over_the_file(player, saved):
    player.answer("Open this character", "Discard")
    player.window.files.open(next(ROOT.glob("tests/**/nethack-3.6-samurai-human.txt")))
    settle(player.window)
    assert (player.document.hero.role, player.document.origin) == ("Samurai", None)
    player.press("Ctrl+Z")
    assert player.document.origin.path == saved


@pytest.mark.parametrize(("answer", "role"), [("Cancel", "Wizard"), ("Discard", "Samurai")])
def test_importing_another_character_asks_about_unsaved_work(player, answer, role):
    player.type("Level", 9)
    said = player.answer("Open this character", answer)
    player.window.files.open(next(ROOT.glob("tests/**/nethack-3.6-samurai-human.txt")))
    settle(player.window)
    assert "not saved" in said[1]
    assert player.document.hero.role == role


def test_a_share_code_goes_from_one_window_to_another(start):
    start(example()).window.files.copy_share_code()
    player = start()
    player.press("Ctrl+V")
    assert (player.document.plan, player.document.is_saved) == (example(), False)
    QGuiApplication.clipboard().setText("What is for dinner?")
    player.window.files.paste()
    assert "That text could not be used" in player.read("Message")


EDIT_AND_WAIT = """
import sys
from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication, QSpinBox
from planner.cli import main
from planner.gui.shell import app
QStandardPaths.writableLocation = lambda _: sys.argv[1]
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
def edit():
    next(box for box in QApplication.allWidgets() if box.accessibleName() == "Level").setValue(int(sys.argv[2]))
app.application()
QTimer.singleShot(0, edit)
main([])
"""


def test_work_comes_back_after_a_kill_and_two_planners_keep_theirs_apart(start, qtbot):
    folder = Path(QStandardPaths.writableLocation(None))
    planners = [
        subprocess.Popen([sys.executable, "-c", EDIT_AND_WAIT, folder, level], cwd=ROOT) for level in ("17", "23")
    ]
    try:
        qtbot.waitUntil(lambda: len(list(folder.glob("recovery/*.json"))) == 2, timeout=60_000)
        assert start().read("Recovery offer") == ""
        planners[0].kill()
        planners[0].wait()
        player = start()
        assert "your XL 17 human Wizard" in player.read("Recovery offer")
        assert start().read("Recovery offer") == ""
        player.click("Restore it")
        assert (player.find("Level").value(), player.document.is_saved, player.read("Recovery offer")) == (
            17,
            False,
            "",
        )
    finally:
        for planner in planners:
            planner.kill()
            planner.wait()
    last = start()
    assert "your XL 23 human Wizard" in last.read("Recovery offer")
    last.click("Discard it")
    assert len(list(folder.glob("recovery/*.json"))) == 1


def test_an_unexpected_exception_shows_its_details_and_the_plan_survives(player, saved, tmp_path, capsys):
    try:
        raise ZeroDivisionError("<b>a fault")
    except ZeroDivisionError as error:
        report_exception(player.window, type(error), error, error.__traceback__)
    player.click("Copy details")
    assert "ZeroDivisionError: <b>a fault" in QGuiApplication.clipboard().text()
    assert "a fault" in capsys.readouterr().err
    assert (player.document.hero.level, len(list(tmp_path.glob("data/recovery/*.json")))) == (13, 1)


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "a|b", "R&D"])
def test_a_loadouts_name_stays_text(start, name):
    player = start(edits.rename_loadout(example(), name))
    assert player.find("Loadout").currentText() == name
    player.open(Side.COMPARE)
    assert f"{name} (baseline)" in player.rows("Loadouts side by side")["AC"]
    assert name in player.read("Comparison summary")
    player.select("Loadouts side by side", "identify")
    player.click("Fail by level")
    assert name in "".join(ElementTree.fromstring(svg_of(player.find("Loadouts by level"))).itertext())
    player.find("Loadouts side by side").setFocus()
    player.press("Ctrl+C")
    assert name in QGuiApplication.clipboard().text()


def test_a_table_is_saved_from_the_export_menu(player, tmp_path):
    menu = player.window
    for text in ("&Export", "Table: Spells", "Save &as"):
        menu = next(each for each in menu.findChildren(QMenu) if each.title() == text)
        menu.aboutToShow.emit()
    player.answer(tmp_path / "spells")
    next(action for action in menu.actions() if action.text() == "CSV…").trigger()
    pump()
    assert (tmp_path / "spells.csv").read_bytes().startswith(b"\xef\xbb\xbfSpell,Level,School,Fail")


def test_a_chart_as_png_and_the_character_on_one_page(player):
    player.select("Spells", "finger of death")
    chart = player.find("The spell by level")
    assert QImage.fromData(png_of(chart)).size() == chart.size() * 2
    plan = player.document.plan
    for spell in player.document.hero.catalog.spells:
        plan = set_known(plan, spell, True)
    player.document.open(plan)
    assert len(re.findall(rb"/Type /Page\b", character_pdf(plan, player.document.hero))) == 1
