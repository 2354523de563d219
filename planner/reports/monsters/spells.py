"""The hero's spells against the chosen monster: the table, and the sentence that leads it."""

from enum import Enum, auto
from math import inf

from msgspec.structs import replace

from planner.advice.combat.best_spell import castable_names, spells_at_hand
from planner.advice.combat.matchup import Matchup, SpellAgainst
from planner.advice.combat.sleeping import asleep_chance
from planner.advice.unidentified import Ranges
from planner.reports.monsters.sleep import turns_asleep
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span, strong
from planner.reports.spells.columns import fail_range_column, pays_in_hp
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, capitalised, mean, percent
from planner.rules.rays import Source
from planner.rules.sleep import Ray
from planner.rules.targets import Immunity

WAND_OF_SLEEP = "wand of sleep"
NO_EFFECT = {
    Immunity.IMMUNE: Cell("it is immune", tone=Tone.DIM),
    Immunity.REFLECTS: Cell("it reflects the ray", tone=Tone.BAD),
    Immunity.UNAFFECTED: Cell("no effect on it", tone=Tone.DIM),
}
_DASH = Cell(NONE, tone=Tone.DIM)
# Less than this is not worth a warning that it comes from casting with HP.
NOTICEABLE = 0.005
_LIKELY = 0.9
_DAMAGE_TIP = "On average when it lands, counting the monster's roll to resist."


class _Spare(Enum):
    """The sentence under the table gives these for the chosen spell."""

    DAMAGE = auto()
    CASTS = auto()


def _figure(value: float) -> Cell:
    return Cell(mean(value), value) if value < inf else _DASH


def _chance(p: float) -> Cell:
    return Cell(percent(p), p) if p else _DASH


def _lands(entry: SpellAgainst) -> Cell:
    return _chance(entry.strike.land_chance if entry.strike else entry.affect.chance if entry.affect else 0)


def _damage(entry: SpellAgainst) -> Cell:
    strike = entry.strike
    if not strike or not strike.land_chance:
        return _DASH
    if strike.slays_up_to or any(hit.kills == 1 for hit in strike.hits):
        return Cell("kills", inf)
    return _figure(strike.mean / strike.land_chance)


def _result(matchup: Matchup, entry: SpellAgainst) -> Cell:
    if entry.fault:
        return Cell("the game goes wrong", tone=Tone.BAD, tip=entry.fault)
    if entry.immunity:
        return NO_EFFECT[entry.immunity]
    if entry.affect:
        if not entry.affect.chance:
            return Cell("it always resists", tone=Tone.DIM)
        if entry.spell.name == "sleep":
            return Cell(turns_asleep(entry.caster.rules.sleep.ray(entry.caster, Source.SPELL), matchup.target))
        return Cell(f"it {entry.affect.result}", tip=f"It {entry.affect.result} on {percent(entry.works)} of tries.")
    if not entry.ending:
        return Cell("it cannot kill", tone=Tone.DIM)
    killed = entry.ending.killed
    if killed - entry.killed_on_pw > min(NOTICEABLE, killed / 2):
        tip = f"This counts on casting from health. Pw alone gives {percent(entry.killed_on_pw)}."
        return Cell(f"{percent(killed)} with HP", killed, Tone.WARN, bar=killed, tip=tip)
    return Cell(percent(killed), killed, bar=killed)


def _heading(matchup: Matchup, name: str) -> str:
    """Empty for a spell at hand whose figures are exact, so that those come first."""
    hero = matchup.hero
    spell = hero.catalog.spells["sleep" if name == WAND_OF_SLEEP else name]
    parts = []
    if name != WAND_OF_SLEEP and name not in spells_at_hand(hero):
        parts.append("forgotten spells" if name in hero.build.spells else "spells that you do not know")
    if hero.rules.targets.not_exact(hero, matchup.target, spell):
        parts.append("not exact against this monster")
    return capitalised(", ".join(parts))


def _wand_cells(matchup: Matchup, wand: Ray) -> dict[str, Cell]:
    hero, target = matchup.hero, matchup.target
    if wand.explodes:
        result = Cell("the wand explodes", tone=Tone.BAD)
    elif immunity := hero.rules.sleep.immunity(wand, target):
        result = NO_EFFECT[immunity]
    elif asleep_chance(hero, wand, target):
        result = Cell(turns_asleep(wand, target))
    else:
        result = Cell("it always resists", tone=Tone.DIM)
    return {"name": Cell(WAND_OF_SLEEP), "lands": _chance(asleep_chance(hero, wand, target)), "result": result}


def spells_table(matchup: Matchup, wand: Ray) -> Table[str]:
    """A row for each spell's name, and one for the wand of sleep."""
    hero, entries = matchup.hero, matchup.spells
    fail = fail_range_column(Ranges(hero), marked=False)
    cells = {WAND_OF_SLEEP: _wand_cells(matchup, wand) | {"fail": BLANK}}
    for name, entry in entries.items():
        tries = entry.casts * entry.effort.tries if entry.effort else inf
        cells[name] = {
            "name": Cell(name, bold=name in spells_at_hand(hero)),
            "fail": fail.cell(entry.spell),
            "lands": _lands(entry),
            "damage": _damage(entry),
            "casts": _figure(tries),
            "cost": Cell(mean(entry.cost, 0), entry.cost) if entry.cost < inf else _DASH,
            "result": _result(matchup, entry),
        }

    def column(key: str, title: str, sample: str, tip: str) -> Column[str]:
        return Column(title, lambda name: cells[name].get(key, _DASH), sample, tip=tip)

    headings = {name: _heading(matchup, name) for name in (*entries, WAND_OF_SLEEP)}
    # The bar's room also holds the words that some rows have in its place.
    chances = [row["result"].text for row in cells.values() if row["result"].bar is not None]
    fails = [row["fail"].text for row in cells.values()]
    counted = "On average, counting failed casts and misses."
    result_tip = "The chance to kill it before you can cast no more. For a spell that does no damage, what it does."
    result = column("result", "Chance to kill,\nor other effect", max([">99.9% M", *chances], key=len), result_tip)
    columns = [
        words_column("Spell", lambda name: cells[name]["name"], max(cells, key=len) + "M"),
        column("fail", fail.title, max(["99%", *fails], key=len) + "M", fail.tip),
        column("lands", "Lands", "99.9%", "Once it is cast: the chance that it hits, or with no damage that it works."),
        replace(column("damage", "Damage", "99.9", _DAMAGE_TIP), key=_Spare.DAMAGE),
        replace(column("casts", "Casts\nto kill", "99.9", counted), key=_Spare.CASTS),
        column("cost", "Cost\nto kill" if pays_in_hp(hero) else "Pw\nto kill", "999", counted),
        replace(result, bars=True, stretch=True),
    ]
    names = sorted(headings, key=headings.__getitem__)
    return Table("Your spells against it", columns, names, heading=headings.__getitem__, spare=tuple(_Spare))


def price_of_a_kill(entry: SpellAgainst) -> str:
    """Such as "about 2.4 casts and 24 Pw"."""
    if not entry.effort:
        return ""
    tries = mean(entry.casts * entry.effort.tries)
    paid = ((entry.effort.pw, "Pw"), (entry.effort.hp, "HP"))
    costs = " plus ".join(f"{mean(entry.casts * each, 0)} {unit}" for each, unit in paid if each)
    return f"about {tries} {'cast' if tries == '1' else 'casts'} and {costs or 'no Pw'}"


def _enough(matchup: Matchup, entry: SpellAgainst) -> list[str | Span]:
    if not entry.ending:
        return []
    pw = matchup.terms.starting(matchup.hero).build.pw
    on_pw, killed = entry.killed_on_pw, entry.ending.killed
    whose = f"A full {pw:,} Pw" if matchup.terms.full_pw else f"Your {pw:,} Pw"
    parts: list[str | Span] = [
        Span(f" {whose} is enough {percent(on_pw)} of the time.", Tone.PLAIN if on_pw >= _LIKELY else Tone.WARN)
    ]
    if not on_pw:
        parts = [Span(f" {whose} is not enough.", Tone.WARN)]
    if pays_in_hp(matchup.hero) and matchup.terms.from_health:
        parts = [Span(f" Your HP pays for that {percent(killed)} of the time.", Tone.WARN)]
    elif killed - on_pw > NOTICEABLE:
        parts.append(Span(f" Casting from health as well, you kill it {percent(killed)} of the time.", Tone.WARN))
    if entry.ending.dead:
        parts.append(strong(f" The casting kills you {percent(entry.ending.dead)} of the time.", Tone.BAD))
    return parts


def verdict(matchup: Matchup) -> Paragraph:
    entry = matchup.spells.get(matchup.best.spell.name) if matchup.best else None
    if entry and entry.strike:
        name = capitalised(entry.spell.name)
        return phrase(strong(f"{name} is best"), f": {price_of_a_kill(entry)} to kill it.", *_enough(matchup, entry))
    none = strong("None of the spells that you can cast will kill it.")
    if entry and entry.affect:
        return phrase(none, f" With {entry.spell.name}, it {entry.affect.result} on {percent(entry.works)} of tries.")
    return phrase(none)


def sleep_advice(matchup: Matchup) -> str:
    """For a monster that is a danger. Empty unless the hero's own sleep spell is likely to work."""
    entry = matchup.spells.get("sleep")
    is_said = matchup.best is not None and matchup.best.spell.name == "sleep"
    if entry and not is_said and "sleep" in castable_names(matchup.hero) and entry.works >= 0.5:
        return f"You could put it to sleep first, which works on {percent(entry.works)} of tries."
    return ""
