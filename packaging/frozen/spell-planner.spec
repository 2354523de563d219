# PyInstaller's recipe. Use it through: python3 packaging/run.py freeze
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

ROOT, WORK = Path(CONF["specpath"]).parents[1], Path(CONF["workpath"])
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]

import icons  # noqa: E402
from frozen import bundle, contents, notices  # noqa: E402
from planner import __version__  # noqa: E402

# pywinpty starts programs and loads libraries of its own, which PyInstaller cannot see.
console_files = collect_data_files("winpty", includes=["*.exe", "*.dll"]) if sys.platform == "win32" else []

analysis = Analysis(
    [str(ROOT / "planner" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "planner/resources"), (str(ROOT / "docs"), "planner/docs"), *console_files],
    hiddenimports=contents.planner_modules(ROOT),
    excludes=contents.UNUSED_MODULES,
)
files = contents.without_unused(analysis.binaries + analysis.datas)
notices.write(WORK / "licences", contents.system_libraries(files))

icon = None
if sys.platform in ("win32", "darwin"):
    icon = str(WORK / ("icon.ico" if sys.platform == "win32" else "icon.icns"))
    Path(icon).write_bytes(icons.windows_icon() if sys.platform == "win32" else icons.macos_icon())

modules = PYZ(analysis.pure)


def program(name, *, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("spell-planner", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either has a console, which the subcommands need, or opens without one.
    programs.append(program("Spell Planner", console=False))
folder = COLLECT(*programs, files, name="spell-planner", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Spell Planner.app",
        icon=icon,
        bundle_identifier=bundle.IDENTIFIER,
        info_plist=bundle.INFO_PLIST,
        version=__version__,
    )
