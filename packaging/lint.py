"""Run every static check, even after one fails: python3 packaging/run.py lint"""

import subprocess
import sys

CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    # Not its script, which stops working when the checkout is moved.
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}


def main() -> int:
    failed = []
    for name, arguments in CHECKS.items():
        print(f"==> {name}", flush=True)
        if subprocess.call([sys.executable, *arguments]):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
