"""The mark and the sentence for figures that are not exact, since the hero has something that is left out."""

from collections.abc import Collection

from planner.catalog.records import Spell
from planner.reports.places import Side
from planner.reports.wording import listed
from planner.rules.accuracy import OF_CASTING, OF_DEFENCE, FigureKind, things_left_out
from planner.rules.hero import Hero

NOT_EXACT = "not exact"
_MOST_NAMED = 3
_SHORT_NAMES = {
    FigureKind.ATTRIBUTES: "attributes",
    FigureKind.CAST: "casting",
    FigureKind.REDUCTION: "DR",
    FigureKind.RAY_HIT: "what spells do",
    FigureKind.SPELL_EFFECT: "what spells do",
    FigureKind.SLEEP: "what spells do",
    FigureKind.GROWTH: "later Pw and HP",
}

ON_THE_SHEET = (FigureKind.AC, FigureKind.MC, FigureKind.REDUCTION, FigureKind.ATTRIBUTES)
ON_PLAY = (*OF_CASTING, FigureKind.PW_REGENERATION)
# The figures of the player's own hero that each side of a page shows.
ON_SIDES: dict[Side, tuple[FigureKind, ...]] = {
    Side.COMPARE: (FigureKind.FAIL, *OF_DEFENCE, FigureKind.REDUCTION, FigureKind.LOAD),
    Side.BEST_OUTFIT: (FigureKind.FAIL, FigureKind.AC, FigureKind.MC, FigureKind.REDUCTION),
    Side.WARDROBE: (FigureKind.FAIL, FigureKind.AC, FigureKind.MC),
    Side.TIMELINE: (FigureKind.MEMORY, FigureKind.READING),
    Side.BOOKS: (FigureKind.READING, FigureKind.WRITING),
    Side.MONSTER_SPELLS: (*OF_CASTING, FigureKind.RAY_HIT, FigureKind.SPELL_EFFECT, FigureKind.SLEEP, FigureKind.BLOWS),
    Side.VOLLEYS: (FigureKind.VOLLEY,),
    Side.LEVELS: (FigureKind.FAIL, FigureKind.GROWTH, FigureKind.SKILL_SLOTS),
    Side.RANKS: (FigureKind.FAIL, FigureKind.SKILL_SLOTS),
    Side.ANOTHER_GAME: (FigureKind.FAIL, FigureKind.AC, FigureKind.MC),
}


def effect_figure(spell: Spell) -> FigureKind:
    return FigureKind.LIT_AREA if spell.name == "light" else FigureKind.SPELL_EFFECT


def is_in_doubt(hero: Hero, figure: FigureKind) -> bool:
    return any(figure in doubt.figures for doubt in hero.doubts)


def _figures_in_doubt(hero: Hero, figures: Collection[FigureKind]) -> str:
    names = _SHORT_NAMES | {FigureKind.FAIL: hero.rules.failure.column_title}
    shown = [each for each in figures if each is not FigureKind.REDUCTION or hero.rules.reduction.exists]
    return listed(dict.fromkeys(names.get(each, each.value) for each in shown if is_in_doubt(hero, each)))


def not_exact_in_brief(hero: Hero, figures: Collection[FigureKind]) -> str:
    """As `not_exact_sentence`, but without the reason."""
    return f"Not exact: {_figures_in_doubt(hero, figures)}." if things_left_out(hero.doubts, figures) else ""


def not_exact_sentence(hero: Hero, figures: Collection[FigureKind]) -> str:
    """It names those of `figures` that are in doubt, and why. Empty if none is."""
    things = things_left_out(hero.doubts, figures)
    if not things:
        return ""
    rest = f"; and {len(things) - _MOST_NAMED} more" if things[_MOST_NAMED:] else ""
    return f"{not_exact_in_brief(hero, figures)} The planner leaves out {'; '.join(things[:_MOST_NAMED])}{rest}."


def marked_title(title: str, hero: Hero, figure: FigureKind) -> str:
    return f"{title} ({NOT_EXACT})" if is_in_doubt(hero, figure) else title
