import re
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "planner"


def test_no_public_class_name_is_defined_twice():
    """The games are exempt: each names its own rules after their topics."""
    places = defaultdict(list)
    for file in PACKAGE.rglob("*.py"):
        if not file.is_relative_to(PACKAGE / "rules" / "games"):
            for name in re.findall(r"^class ([A-Z]\w*)", file.read_text("utf-8"), re.MULTILINE):
                places[name].append(file.relative_to(PACKAGE).as_posix())
    assert "Hero" in places
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
