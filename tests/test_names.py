import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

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


def _is_text_or_list(node):
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_text or isinstance(node, ast.JoinedStr | ast.List | ast.Tuple)


def _is_plainly_true_or_false(node):
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    is_named_so = re.search(r"^bool\(|(^|\.)_?(is|has|can)_\w+(\(.*\))?$", ast.unparse(node))
    return is_negation or is_named_so or isinstance(node, ast.Compare | ast.BoolOp)


@pytest.mark.slow
def test_no_boolean_is_multiplied_into_a_string_or_a_list():
    found = [
        f"{file.relative_to(PACKAGE)}:{node.lineno}"
        for file in PACKAGE.rglob("*.py")
        if re.search(r"[]\)'\"] \* ", text := file.read_text("utf-8"))
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        if _is_text_or_list(node.left) and _is_plainly_true_or_false(node.right)
    ]
    assert found == []
