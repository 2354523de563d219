"""The manual against the code: its links, its pictures, its figures, and all that programs are offered."""

import lzma
import re
from pathlib import Path

import pytest
from msgspec.structs import fields

from planner.catalog.item import Item
from planner.character.build import Build
from planner.character.plan import Book, BuildPath, Loadout, Plan
from planner.commands import COMMANDS
from planner.formats.table_text import FORMATS
from planner.query.questions import QUESTIONS, question_class
from tests.live.recorded import NAMES, notes_of

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
NEVER_SAVED = {"looking_at"}


def links_in(page):
    targets = re.findall(r"\]\(([^):]+)\)", page.read_text("utf-8"))
    parts = (target.partition("#") for target in targets)
    return [(page.parent / path if path else page, anchor) for path, _, anchor in parts]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def keys_of(*structs):
    return {field.encode_name for struct in structs for field in fields(struct)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in links_in(page):
        assert path.is_file()
        assert not anchor or anchor in anchors_in(path)


def test_every_picture_is_used():
    assert set((DOCS / "pictures").iterdir()) <= {path for page in PAGES for path, _ in links_in(page)}


def test_formats_lists_all_that_is_offered():
    page = (DOCS / "formats.md").read_text("utf-8")
    keys = keys_of(Build, Item, Plan, Loadout, Book, BuildPath, *map(question_class, QUESTIONS)) - NEVER_SAVED
    assert {word for word in (*keys, *QUESTIONS, *FORMATS) if f"`{word}`" not in page} == set()
    assert {command for command in COMMANDS if f"`spell-planner {command}" not in page} == set()


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "accuracy.md"], ids=lambda page: page.name)
def test_the_counts_of_recordings_are_true(page):
    files = (ROOT / "tests" / "recordings").glob("*.jsonl.xz")
    cases = sum(len(lzma.decompress(file.read_bytes()).splitlines()) for file in files)
    checks = sum(len(notes_of(name)["checks"]) for name in NAMES)
    for words in (f"{cases:,} cases", f"{len(NAMES)} recorded games", f"{checks} checks"):
        assert words in page.read_text("utf-8")
