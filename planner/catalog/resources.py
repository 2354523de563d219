"""Where the data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel and a frozen build hold the folder inside the package; a checkout has it beside.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
