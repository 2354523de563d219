"""The screens in one game's terms, with a measure of how badly that game fits them."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from planner.catalog.catalog import UNTABLED_SKILLS, Catalog, load_catalog
from planner.catalog.names import fold
from planner.catalog.records import Role, Skills, Spell
from planner.character.build import MAX_MEMORY, RANGES
from planner.game_text.facts.pack import Pack, pack_of
from planner.game_text.screens.menus import endings
from planner.game_text.screens.seen import Menu, Screens, SpellRow
from planner.rules.failure import CANNOT_CAST, MenuColumn
from planner.rules.games import ruleset
from planner.rules.ruleset import Ruleset

_SKILL_WORDS = {"two-handed combat": "two-weapon combat"}
# What each thing that a game would not have printed adds to its misfit.
_STRANGE_NAME, _STRANGE_DETAIL = 3, 1


class Listed(NamedTuple):
    """A row of the spell menu."""

    spell: Spell
    fail_or_cost: int | None  # Fail, or the game's other headline figure.
    memory: tuple[int, int] | None  # The least and most turns.
    band_width: int | None
    letter: str | None = None


@dataclass
class Facts:
    screens: Screens
    catalog: Catalog
    rules: Ruleset
    pack: Pack
    roles: list[str] = field(default_factory=list)  # Those that the text allows; none where it says nothing.
    role_is_named: bool = False
    race: str | None = None
    gender: str | None = None
    numbers: dict[str, int] = field(default_factory=dict)
    spells: dict[str, Listed] = field(default_factory=dict)
    skills: Skills = field(default_factory=dict)
    skill_caps: Skills = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    misfit: float = 0  # Grows with each thing in the text that this game would not have printed.

    @property
    def holds_character(self) -> bool:
        shown = self.screens.attributes or self.numbers.keys() & {"hp", "level"} or self.screens.spirits is not None
        return bool(shown or self.roles or self.spells or self.skills or self.pack.recognised)

    @property
    def lists_all_skills(self) -> bool:
        return Menu.SKILLS in self.screens.whole

    def note_misfit(self, weight: int, sentence: str) -> None:
        self.misfit += weight
        self.unread.append(sentence)


def facts_of(screens: Screens, game: str) -> Facts:
    catalog, rules = load_catalog(game), ruleset(game)
    pack = pack_of(catalog, rules, screens)
    facts = Facts(screens, catalog, rules, pack, unread=list(pack.unread), misfit=pack.strange * _STRANGE_DETAIL)
    _read_identity(facts)
    _read_numbers(facts)
    _read_skills(facts)
    for row in screens.spells:
        _read_spell(facts, row)
    facts.unread += [
        f"“{row}”: this looks like part of a game's screen, but was not understood." for row in screens.unread_rows
    ]
    return facts


def _read_identity(facts: Facts) -> None:
    screens, catalog = facts.screens, facts.catalog
    facts.gender = screens.gender
    for description in screens.descriptions:
        words = description.split()
        openings = (" ".join(words[:end]) for end in range(len(words), 0, -1))
        row = next(filter(None, map(catalog.races.find, openings)), None)
        facts.race = facts.race or (row.name if row else None)
        named = next((name for name in endings(description) if catalog.roles.find(name)), None)
        if named and not facts.roles:
            role = catalog.roles.require("role", named)
            facts.roles, facts.role_is_named = [role.name], True
            if screens.implies_gender and not facts.gender:
                facts.gender = "male" if role.female and fold(role.female) != fold(named) else "female"
    first = screens.descriptions[0] if screens.descriptions else ""
    names_race = bool(first) and not catalog.roles.find(first)
    if (names_race and not facts.race) or (screens.descriptions and not facts.roles):
        facts.note_misfit(
            _STRANGE_NAME, f"“{', '.join(screens.descriptions)}”: not a race and role of {catalog.title}."
        )
    if screens.title and not screens.polymorphed:
        race, ranked = _race_and_roles_titled(catalog, screens.title)
        facts.race = facts.race or race
        if not ranked or (facts.roles and facts.roles[0] not in ranked):
            facts.misfit += _STRANGE_DETAIL if facts.roles else _STRANGE_NAME
        if not ranked and not facts.roles:
            facts.unread.append(f"“{screens.title}”: no role of {catalog.title} has this rank.")
        facts.roles = facts.roles or ranked
    if screens.abbreviated_race and not facts.race:
        races = [name for name in catalog.races if fold(name).startswith(screens.abbreviated_race)]
        facts.race = races[0] if len(races) == 1 else None


def _titles(catalog: Catalog, role: Role) -> list[str]:
    starts = [start for start in catalog.starts.values() if start.role == role.name]
    rows = [row for start in starts for row in (start, *(start.variants or ()))]
    titles = [*role.ranks, *(rank for row in rows for rank in row.ranks or ())]
    return [fold(title) for title in titles or (role.name, role.female or role.name)]


@lru_cache(maxsize=4)  # Each entry keeps a whole catalog in memory.
def _titles_by_role(catalog: Catalog) -> dict[str, list[str]]:
    return {role.name: _titles(catalog, role) for role in catalog.roles.values()}


def _race_and_roles_titled(catalog: Catalog, name_and_title: str) -> tuple[str | None, list[str]]:
    """The curses status of some variants has the race before the rank, or before the role: "Ann the Human Priest"."""
    if roles := _roles_titled(catalog, name_and_title):
        return None, roles
    words = fold(name_and_title).partition(" the ")[2].split()
    for split in range(1, len(words)):
        if race := catalog.races.find(" ".join(words[:split])):
            rest = " ".join(words[split:])
            role = catalog.roles.find(rest)
            return race.name, [role.name] if role else _roles_titled(catalog, f"hero the {rest}")
    return None, []


def _roles_titled(catalog: Catalog, name_and_title: str) -> list[str]:
    parts = fold(name_and_title).split(" the ")
    shown = [" the ".join(parts[start:]) for start in range(min(1, len(parts) - 1), len(parts))]
    titles = _titles_by_role(catalog)
    exact = [role for role, ranks in titles.items() if any(title in ranks for title in shown)]
    # A long name leaves room for only the start of the rank.
    cut_rank = shown[-1] if len(shown[-1]) > 2 else "\0"
    return exact or [role for role, ranks in titles.items() if any(rank.startswith(cut_rank) for rank in ranks)]


def _read_numbers(facts: Facts) -> None:
    for key, value in facts.screens.numbers.items():
        low, high = RANGES.get(key, facts.rules.armour.limits)
        if key == "hp":
            value = max(value, 0)  # Some games print the overkill.
        if low <= value <= high:
            facts.numbers[key] = value
        else:
            facts.unread.append(f"{key} {value:,} is out of range ({low:,} to {high:,}).")


def _read_skills(facts: Facts) -> None:
    tabled = {fold(skill): skill for skill in facts.catalog.skills}
    for row in facts.screens.skills:
        names = [_SKILL_WORDS.get(name, name) for name in endings(row.words)]
        known = (tabled.get(fold(name), name if name in UNTABLED_SKILLS else None) for name in names)
        if skill := next(filter(None, known), None):
            facts.skills[skill] = row.rank
            if row.cap:
                facts.skill_caps[skill] = row.cap
            continue
        facts.misfit += _STRANGE_DETAIL / 4
        if row.rank != "unskilled":
            facts.unread.append(f"The skill “{row.words}” ({row.rank}): no rule of the planner reads it.")


def _read_spell(facts: Facts, row: SpellRow) -> None:
    catalog = facts.catalog
    spell = next(filter(None, map(catalog.spells.find, endings(row.words))), None)
    if spell is None:
        facts.note_misfit(_STRANGE_NAME, f"The spell “{row.words}”: {catalog.title} has none of that name.")
        return
    if spell.school[:4] != row.school[:4]:  # A role can have a school of its own for a spell.
        for_roles = (catalog.for_role(role).spells[spell.name] for role in facts.roles or catalog.roles)
        spell = next((own for own in for_roles if own.school[:4] == row.school[:4]), spell)
    if spell.level != row.level or spell.school[:4] != row.school[:4]:
        facts.note_misfit(
            _STRANGE_NAME,
            f"{spell.name} is printed as level {row.level} {row.school}, "
            f"but in {catalog.title} it is level {spell.level} {spell.school}.",
        )
    figure, retention = row.percent, row.retention
    prints_cost = row.cost is not None or (row.percent is None and row.turns is not None)
    if prints_cost and row.percent is not None:  # The percentage after a cost is the memory.
        retention = retention or (row.percent, row.percent)
    if facts.rules.failure.menu_column == MenuColumn.COST:
        # Such a row with no number for its cost has "Inf".
        figure = CANNOT_CAST if prints_cost and row.cost is None and facts.rules.failure.can_bar else row.cost
        facts.misfit += 0 if prints_cost else _STRANGE_DETAIL
    elif prints_cost:
        figure = None
        facts.misfit += _STRANGE_DETAIL
    width = retention[1] - retention[0] + 1 if retention and retention[0] < retention[1] else None
    facts.spells[spell.name] = Listed(spell, figure, _memory(facts, row, retention), width, row.letter)


def _memory(facts: Facts, row: SpellRow, retention: tuple[int, int] | None) -> tuple[int, int] | None:
    if row.mark == "*" or retention == (0, 0):
        return 0, 0
    if row.turns is not None and (retention or row.percent is None):
        return min(row.turns, MAX_MEMORY), min(row.turns, MAX_MEMORY)
    if retention is None:
        return (1, facts.rules.memory.marked_at) if row.mark == "!" else None
    return facts.rules.memory.turns_shown_as(min(retention), max(retention))
