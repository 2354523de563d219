"""Make the self-contained folder and its archive in dist/: python3 packaging/run.py freeze"""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from planner import __version__

PACKAGING = Path(__file__).resolve().parent
BUILD, DIST = PACKAGING.parent / "build", PACKAGING.parent / "dist"
FOLDER = DIST / "spell-planner"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build_folder() -> None:
    spec = PACKAGING / "frozen" / "spell-planner.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(spec)]):
        sys.exit("PyInstaller failed: the reason is above.")
    if SYSTEM == "macos":
        # The bundle holds a second copy of the whole folder, and takes its place.
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        shutil.move(DIST / "Spell Planner.app", FOLDER)
    if SYSTEM == "linux":
        shutil.copytree(PACKAGING / "linux", FOLDER / "desktop")
        for icon in ("icon.svg", "icon.png"):
            shutil.copy(PACKAGING.parent / "resources" / icon, FOLDER / "desktop")
    shutil.copytree(BUILD / "spell-planner" / "licences", FOLDER / "licences")


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def make_archive() -> Path:
    stem = DIST / f"spell-planner-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", DIST, FOLDER.name))
    path = Path(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name, filter=without_owner)
    return path


def megabytes(path: Path) -> int:
    return round(sum(each.lstat().st_size for each in [path, *path.rglob("*")] if each.is_file()) / 1e6)


def main() -> None:
    argparse.ArgumentParser(prog="run.py freeze", description=__doc__).parse_args()
    if SYSTEM == "linux" and not shutil.which("objdump"):
        sys.exit("The build needs objdump. Install the binutils package, then try again.")
    print("==> Freezing. This can take a minute.", flush=True)
    build_folder()
    print(f"==> {FOLDER} ({megabytes(FOLDER)} MB)", flush=True)
    archive = make_archive()
    print(f"==> {archive} ({megabytes(archive)} MB)")


if __name__ == "__main__":
    main()
