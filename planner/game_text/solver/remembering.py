"""The known spells and their memory, from the spell menus that the game has shown."""

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.character.build import FOREVER
from planner.character.plan import Recall
from planner.character.shown import Shown, SpellLine
from planner.game_text.facts.gathering import Facts
from planner.game_text.screens.menus import endings
from planner.planning.present import memory_left
from planner.rules.hero import Hero


def with_spells_named(catalog: Catalog, shown: Shown) -> Shown:
    """Each line of the menu under its spell's own name, without the bits of map beside it."""
    lines = {}
    for line in shown.spells:
        spell = next(filter(None, map(catalog.spells.find, endings(line.words))), None)
        lines[spell.name if spell else line.words] = replace(line, words=spell.name) if spell else line
    return replace(shown, spells=tuple(lines.values()))


def recalls_shown(facts: Facts, shown: Shown, turn: int) -> dict[str, Recall]:
    """What the menus alone say. `turn` stands in where the game shows none."""
    lines = {line.words: line for line in shown.spells if line.words in facts.spells}
    return {name: _recall_shown(facts, line, turn) for name, line in lines.items()}


def _recall_shown(facts: Facts, line: SpellLine, turn: int) -> Recall:
    rules, printed = facts.rules.memory, facts.spells[line.words].memory
    # No spell was learned before the game began, nor before the last menu that lacked it.
    least = 1 if line.seen_on is None else max(rules.start - max(line.seen_on - (line.unknown_on or 0), 0), 1)
    low, high = printed or (least, rules.learned)
    if printed and line.unknown_on is not None and low < least <= high:
        low = least
    return Recall(low, high, turn if line.seen_on is None else line.seen_on)


def merged_recall(hero: Hero, name: str, known: Recall | None, shown: Recall, *, is_printed: bool) -> Recall:
    """What the player typed, or following the game has counted, is kept if the menu allows it."""
    if known is None:
        return shown
    least, most = memory_left(hero.changed(turn=shown.as_of), hero.catalog.spells[name], known)
    is_newer = known.as_of > shown.as_of
    fits = (shown.low <= least and most <= shown.high) if is_printed else most > 0
    if is_newer or fits or (known.low == FOREVER and shown.high >= hero.rules.memory.start):
        return known
    return replace(shown, cast_every=known.cast_every)
