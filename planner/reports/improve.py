"""Advice on skill slots."""

from planner.advice.casting.changes import Train
from planner.advice.casting.previews import Baseline, Difference
from planner.character.scales import SKILL_LEVELS
from planner.reports.prose import LEAD, Grid, Paragraph, Prose, Row, head, lead, notes
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, change_tone, counted, fail_text, listed, sentence, signed
from planner.rules.hero import Hero


def moves(hero: Hero, difference: Difference, most: int = 99) -> str:
    """The known spells whose Fail or cost would change."""
    return listed(
        (f"{name} {before} → {fail_text(hero, after)}" for name, (before, after) in difference.figures.items()), most
    )


def slots_lead(hero: Hero) -> Paragraph:
    rules = hero.rules.skills
    earned, spent = rules.slots_earned(hero), rules.slots_spent(hero)
    free = f"{earned - spent} free" if earned >= spent else f"{spent - earned} too many"
    taken = f"your skills take {spent}: {free}" if spent else "none is spent"
    text = f"XL {hero.level} has earned {counted(earned, 'skill slot')}"
    return lead(f"{text}, and {taken}." if earned or spent else f"{text}.", Tone.WARN if spent > earned else Tone.PLAIN)


def school_prose(hero: Hero, school: str) -> Prose:
    caveat = (
        "Slots are advice, never a limit. They count the skills on the sheet; those that your role can "
        "start with are free."
    )
    rules, rank, step = hero.rules.failure, hero.rank(school), next_rank(hero, school)
    ranks = SKILL_LEVELS[rank : max(hero.caps.get(school, 0), rank) + 1]
    trained = [hero.with_skill(school, each) for each in ranks]
    rows = [head("Spell", "Level", *(each.title() for each in ranks), "Casts to advance" if step else "")]
    for spell in sorted((s for s in hero.catalog.spells.values() if s.school == school), key=lambda s: s.level):
        known = spell.name in hero.build.spells
        by_rank = (fail_text(hero, rules.fail_or_cost(each, spell)) for each in trained)
        casts = str(hero.rules.skills.casts_to_advance(spell, rank)) if step else ""
        rows.append(
            Row(
                (f"{spell.name} ✓" if known else spell.name, str(spell.level), *by_rank, casts),
                Tone.PLAIN if known else Tone.DIM,
            )
        )
    state = "at its cap" if school in hero.caps else "restricted"
    first = (
        Paragraph(sentence(step.words(hero)), style=LEAD, action=step.action())
        if step
        else lead(sentence(f"{school} is {state}"))
    )
    return [first, Grid(rows), *notes([caveat])]


def next_rank(hero: Hero, school: str) -> Train | None:
    return Train(school, hero.rank(school) + 1) if hero.rank(school) < hero.caps.get(school, 0) else None


def best_buy(hero: Hero) -> str:
    """The school whose next rank helps the known spells most."""
    baseline = Baseline(hero)

    def total_change(school: str) -> int:
        step = next_rank(hero, school)
        return baseline.against(step.of(hero)).total if step else 0

    return min(hero.catalog.schools, key=total_change)


def slots_table(hero: Hero) -> Table[str]:
    baseline, rules = Baseline(hero), hero.rules.skills
    steps = {school: next_rank(hero, school) for school in hero.catalog.schools}
    buys = {school: baseline.against(step.of(hero)) for school, step in steps.items() if step}

    def rank(school: str) -> Cell:
        return Cell(
            SKILL_LEVELS[hero.rank(school)].title() if school in hero.caps else "restricted",
            tone=Tone.PLAIN if school in hero.caps else Tone.DIM,
        )

    def following(school: str) -> Cell:
        return Cell(SKILL_LEVELS[step.rank].title()) if (step := steps[school]) else Cell(NONE, tone=Tone.DIM)

    def slots(school: str) -> Cell:
        cost = rules.slots_for(hero, school, step.rank) if (step := steps[school]) else None
        return Cell(NONE, tone=Tone.DIM) if cost is None else Cell(str(cost), cost)

    def total(school: str) -> Cell:
        change = buys[school].total if school in buys else 0
        return Cell(signed(change) if change else NONE, change, change_tone(change))

    def bought(school: str) -> Cell:
        text = moves(hero, buys[school]) if school in buys else ""
        return (
            Cell(text, tip=text)
            if text
            else Cell("nothing for the spells that you know" if school in buys else "", tone=Tone.DIM)
        )

    headline = hero.rules.failure.headline
    columns = [
        words_column("School", lambda school: Cell(school), "enchantment"),
        words_column("Now", rank, "restricted"),
        words_column("Next", following, "Skilled"),
        Column("Slots", slots, "9"),
        Column(f"Total\n{headline}", total, "−999", tip=f"The change in {headline}, summed over your known spells."),
        words_column("What it buys", bought, "force bolt 100 → 100%", stretch=True),
    ]
    return Table("What the next skill slot buys", columns, hero.catalog.schools)
