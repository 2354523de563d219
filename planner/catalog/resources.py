"""Where the data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(folder: str) -> Path:
    """A wheel and a frozen build hold the folder inside the package; a checkout has it beside."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder


RESOURCES, DOCS = _shipped("resources"), _shipped("docs")
