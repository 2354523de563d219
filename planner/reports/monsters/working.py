"""One spell against the chosen monster: what it does in words, and how each figure is worked out."""

from planner.advice.combat.matchup import Matchup, SpellAgainst
from planner.advice.unidentified import Ranges
from planner.reports.chart import BARS, LINE, Chart, Series, in_percent
from planner.reports.monsters.listing import the
from planner.reports.monsters.spells import price_of_a_kill
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, notes, phrase, terms_grid, working_grid
from planner.reports.spans import Span, strong
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_or_else
from planner.reports.wording import capitalised, number, percent
from planner.rules.strike import Hit, Strike
from planner.rules.targets import Immunity
from planner.rules.working import Working

_ASSUMED = (
    "The monster is new and unhurt, and has no gear. A ray crosses it once. Between casts it does not heal, flee or "
    "lose levels, and your Pw does not come back."
)


def _harm(strike: Strike) -> str:
    if strike.slays_up_to:
        return f"kills at {strike.slays_up_to} HP or fewer, and otherwise takes two thirds of its HP."
    parts = [f"does {strike.formula} damage"] if strike.formula else []
    if strike.kill_chance:
        parts.append(f"kills it outright on {percent(strike.kill_chance)} of successful casts")
    text = " and ".join(parts) + "."
    if resists := max((hit.resist_chance for hit in strike.hits), default=0):
        text += f" It resists {percent(resists)} of hits."
    return text + (" The damage never takes its last HP." if strike.spares_last_hp else "")


def _what_it_does(matchup: Matchup, entry: SpellAgainst) -> list[str | Span]:
    monster = the(matchup.target.monster)
    if entry.fault:
        return [Span(f"is not safe to cast. {entry.fault}", Tone.BAD)]
    if entry.immunity == Immunity.REFLECTS:
        return [Span(f"does nothing: {monster} reflects the ray, and it may hit you.", Tone.BAD)]
    if entry.immunity == Immunity.IMMUNE:
        return [f"does nothing: {monster} is immune."]
    if entry.immunity:
        return [f"has no effect on {monster}."]
    if entry.strike:
        return [_harm(entry.strike)]
    result = entry.affect.result if entry.affect else ""
    failures = ", counting casts that fail" if matchup.hero.rules.failure.can_fail else ""
    return [f"works on {percent(entry.works)} of tries{failures}. Then it {result}."]


def spell_sentence(matchup: Matchup, entry: SpellAgainst) -> Paragraph:
    hero, spell = matchup.hero, entry.spell
    parts: list[str | Span] = [strong(capitalised(spell.name)), " ", *_what_it_does(matchup, entry)]
    if entry.ending and entry.effort and not (matchup.best and matchup.best.spell == spell):
        parts.append(f" A kill takes {price_of_a_kill(entry)}.")
    warnings = []
    if not entry.effort:
        can_try = entry.caster.rules.failure.can_be_cast(entry.caster, spell)
        warnings.append(f"As you are now, it {'always fails' if can_try else 'is uncastable'}.")
    if why := hero.rules.targets.not_exact(hero, matchup.target, spell):
        warnings.append(f"Not exact: {why}.")
    if entry.ending and entry.ending.hunger_ignored:
        warnings.append("Not exact: with the Amulet, hunger is not carried from one try to the next.")
    ranges = Ranges(hero)
    if ranges.pieces and (doubt := fail_or_else(ranges, spell)):
        warnings.append(f"{hero.rules.failure.column_title} is {doubt}. These figures take the worst.")
    return phrase(*parts, *(Span(f" {warning}", Tone.WARN) for warning in warnings))


def _hit_grids(hit: Hit, ac: int) -> Prose:
    rows = [head(f"Each of the {hit.plural}" if max(hit.counts) > 1 else "Once it is cast", "Chance")]
    rows.append(Row((f"The ray hits AC {number(ac)}" if hit.is_ray else "It lands", percent(hit.lands))))
    rows.append(Row(("It resists", percent(hit.resist_chance))))
    if hit.kills:
        rows.append(Row(("It is killed outright, unless it resists", percent(hit.kills))))
    grids: Prose = [Grid(rows)]
    if hit.kills < 1 and hit.full.steps:
        grids.append(terms_grid("Damage", hit.full.terms()))
    if hit.resist_chance and hit.resisted.steps:
        grids.append(terms_grid("Damage if it resists", hit.resisted.terms()))
    return grids


def working_prose(matchup: Matchup, entry: SpellAgainst | None) -> Prose:
    """With no spell, only the monster's HP."""
    hero, target, prose = matchup.hero, matchup.target, Prose()
    hits = entry.strike.hits if entry and entry.strike else ()
    for hit in hits:
        prose += _hit_grids(hit, hero.rules.targets.ac(target))
    if entry and entry.affect and entry.affect.tests and not entry.immunity:
        prose.append(Grid([head("Once it is cast", "Chance"), *(Row((w, percent(p))) for w, p in entry.affect.tests)]))
    if entry and any(hit.is_ray for hit in hits):
        working = Working()
        hero.rules.rays.spell_to_hit(entry.caster, entry.spell, working)
        prose.append(working_grid(working))
    prose.append(terms_grid("Its HP", hero.rules.monster_hp.roll(hero, target).terms()))
    return [*prose, *notes([_ASSUMED])]


def damage_chart(entry: SpellAgainst | None) -> Chart | None:
    if not entry or not entry.strike or len(entry.strike.damage) < 2:
        return None
    points = in_percent(entry.strike.damage)
    series = Series(entry.spell.name, points, BARS if len(points) < 60 else LINE, selected=True, labelled=False)
    return Chart(f"The damage of {entry.spell.name}", "Damage of one successful cast", "Chance", [series], "%")
