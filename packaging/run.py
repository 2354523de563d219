"""Run Spell Planner from a checkout, first installing what it needs into .venv.

    python3 packaging/run.py [FILE]                    open the planner
    python3 packaging/run.py play -- COMMAND...        run a game, and follow it in the planner
    python3 packaging/run.py [FILE] --follow LOG       follow a game's log or ttyrec as it grows
    python3 packaging/run.py replay FILE...            print the hero that a recorded game shows
    python3 packaging/run.py query|import|table ...    the planner's other commands; each takes --help
    python3 packaging/run.py test [ARGUMENTS]          run pytest, with no display
    python3 packaging/run.py lint                      run ruff, mypy and import-linter
    python3 packaging/run.py benchmark [ARGUMENTS]     measure speed and memory
    python3 packaging/run.py screenshots               make the manual's pictures again
    python3 packaging/run.py freeze                    make the self-contained build in dist/

Paths given to test, benchmark and screenshots are relative to the checkout.
"""

# An old Python must be able to read this file, so that it can say that it is too old.
import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        refusal = "Spell Planner needs Python {}.{} or later, and this is {}.{}. Run this script with a newer Python."
        sys.exit(refusal.format(*(OLDEST_PYTHON + sys.version_info[:2])))
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(__doc__)
        sys.exit()

    from pathlib import Path

    sys.path.insert(1, str(Path(__file__).resolve().parent.parent))
    from launcher.commands import launch

    sys.exit(launch(sys.argv[1:]))
