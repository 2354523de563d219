"""The virtual environment: made once, added to on demand, and mended when it is broken."""

import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from launcher.steps import SetupError, announce, succeeds
from launcher.system_packages import provide_venv_module

_PRINT_VERSION = "import sys; assert sys.prefix != sys.base_prefix; print('Python %d.%d' % sys.version_info[:2])"
_SECONDS_BETWEEN_TRIES = 0.1


def requirements_of(root: Path, extras: Sequence[str]) -> list[str]:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(line for extra in extras for line in project["optional-dependencies"][extra])]


class Environment:
    """It holds only the dependencies. The planner itself runs from the checkout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._record = folder / "installed.txt"  # The Python version, then each requirement that is met.
        self._unfinished = folder / "unfinished"  # There while files may be half written.

    def provide(self, requirements: Sequence[str]) -> None:
        with _one_at_a_time(self.folder):
            version = None if self._unfinished.exists() else self._version()
            version = version or self._create()
            met = self._met(version)
            if not met.issuperset(requirements):
                self._install(requirements)
                # A changed version range replaces the old one, which may now be unmet.
                names = {_name_of(line) for line in requirements}
                kept = [line for line in met if _name_of(line) not in names]
                self._record.write_text("\n".join([version, *sorted([*kept, *requirements])]), encoding="utf-8")

    def _version(self) -> str | None:
        try:
            probe = subprocess.run(
                [self.python, "-I", "-c", _PRINT_VERSION], stdin=subprocess.DEVNULL, capture_output=True, text=True
            )
        except OSError:
            return None
        return probe.stdout.strip() or None

    def _met(self, version: str) -> set[str]:
        lines = self._record.read_text(encoding="utf-8").splitlines() if self._record.exists() else []
        return set(lines[1:]) if lines[:1] == [version] else set()

    def _create(self) -> str:
        provide_venv_module()
        announce(f"{'Remaking the broken' if self.folder.exists() else 'Making an'} environment in {self.folder}")
        made = succeeds([sys.executable, "-m", "venv", "--clear", "--without-pip", self.folder])
        if not (made and (version := self._version())):
            raise SetupError(f"Could not make an environment in {self.folder}. Check that you can write there.")
        return version

    def _install(self, requirements: Sequence[str]) -> None:
        announce(f"Installing {', '.join(map(_name_of, requirements))}. This is needed only once.")
        self._unfinished.touch()
        installed = self._ensure_pip() and succeeds(
            [self.python, "-I", "-m", "pip", "install", "--disable-pip-version-check", *requirements]
        )
        # An interruption skips this. A mere failure, as when offline, must not cost a working environment.
        self._unfinished.unlink()
        if not installed:
            raise SetupError(
                "Could not install the Python packages: the reason is above. Check the network connection "
                f"and run this again. To start afresh, delete {self.folder}."
            )

    def _ensure_pip(self) -> bool:
        if succeeds([self.python, "-I", "-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('pip'))"]):
            return True
        return succeeds([self.python, "-I", "-m", "ensurepip", "--default-pip"])


def _name_of(requirement: str) -> str:
    end = next((at for at, letter in enumerate(requirement) if letter in "<>=!~;[ "), None)
    return requirement[:end]


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """Otherwise a second start would take the first one's installation for a broken one."""
    with ExitStack() as held:
        # A checkout may be read-only, and some network file systems cannot lock.
        with suppress(OSError):
            # The file is beside the environment, since remaking that clears it.
            lock = held.enter_context(folder.with_name(f"{folder.name}.lock").open("ab"))
            if not _try_to_lock(lock.fileno()):
                announce("Waiting for another run of this script to finish setting up")
                while not _try_to_lock(lock.fileno()):
                    time.sleep(_SECONDS_BETWEEN_TRIES)
        yield


def _try_to_lock(descriptor: int) -> bool:
    """The system lets go of the lock when the file is closed, or this process dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
