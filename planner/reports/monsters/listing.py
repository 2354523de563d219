"""The list of monsters, and the line of figures for one."""

from collections.abc import Mapping, Sequence

from planner.advice.combat.best_spell import Best
from planner.catalog.records import Monster
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, listed, mean, number, span
from planner.rules.hero import Hero
from planner.rules.targets import Target

_BEST_TIP = "Of the spells that you can cast, the one that kills it for the least Pw, counting failed casts and misses."


def name_column() -> Column[Monster]:
    return words_column(
        "Monster", lambda monster: Cell(monster.name, badge=monster.symbol, tip=monster.name), "baluchitherium M"
    )


def level_column(hero: Hero) -> Column[Monster]:
    usual_level = hero.rules.targets.usual_level
    return Column("Level", lambda m: Cell(str(usual_level(m)), usual_level(m)), "50", tip="Its usual level.")


def monsters_table(hero: Hero, monsters: Sequence[Monster], best: Mapping[str, Best | None]) -> Table[Monster]:
    """A monster that `best` lacks is still being worked out."""

    def best_cell(monster: Monster) -> Cell:
        if monster.name not in best:
            return Cell("…", tone=Tone.DIM)
        if not (found := best[monster.name]):
            return Cell(NONE, tone=Tone.DIM, tip="None of the spells that you can cast will stop it.")
        if found.kills:
            return Cell(found.spell.name)
        return Cell(found.spell.name, tone=Tone.DIM, tip="None of the spells that you can cast will kill it.")

    columns = [name_column(), level_column(hero), words_column("Best spell", best_cell, "magic missile", tip=_BEST_TIP)]
    return Table("Monsters", columns, monsters)


def the(monster: Monster) -> str:
    """Such as "the troll", or "Medusa"."""
    has_own_name = "unique" in monster.traits and " of " not in monster.name
    return monster.name if has_own_name else f"the {monster.name}"


def figures_line(hero: Hero, target: Target) -> str:
    targets, monster = hero.rules.targets, target.monster
    hp = hero.rules.monster_hp.roll(hero, target).chances
    resists = targets.resistances(hero, target)
    parts = [
        f"{span(*hp.span())} HP" if len(hp) == 1 else f"About {mean(hp.mean(), 0)} HP ({span(*hp.span())})",
        f"AC {number(targets.ac(target))}",
        f"MR {targets.magic_resistance(target)}",
        f"speed {monster.speed}",
        f"resists {listed(resists)}" if resists else "no resistances",
        *(["reflects rays"] if targets.reflects(hero, target) else []),
        *([f"vulnerable to {listed(monster.vulnerable)}"] if monster.vulnerable else []),
    ]
    return " · ".join(parts)
