"""The light spell and the wand of light."""

from planner.reports.prose import Grid, Paragraph, Prose, Row, alarm, head, heading, inexact, lead, notes
from planner.reports.wording import CANNOT_CAST_TEXT, counted, fail_text, percent, span
from planner.rules.accuracy import FigureKind
from planner.rules.hero import Hero
from planner.rules.light import Glow
from planner.rules.rays import Source


def reach(glow: Glow) -> str:
    verb = "darkens" if glow.darkens else "lights"
    return (
        f"{verb} the whole level" if glow.radius is None else f"{verb} {sum(glow.rows)} squares (radius {glow.radius})"
    )


def _breaking(hero: Hero, charges: int) -> Prose:
    rules = hero.rules.light
    if not charges:
        return [Paragraph("Breaking an empty wand almost never does anything.")]
    result = rules.breaking(hero, charges)
    hurt = f"costs you {span(*result.hero_damage.span())} HP"
    if result.resisted:
        hurt = "does not hurt you, as you are magic resistant"
    prose: Prose = [
        Paragraph(
            f"With {counted(charges, 'charge')} it {hurt}, and does {span(*result.monster_damage.span())} to "
            f"adjacent monsters. You are blind for {result.hero_blindness} turns, and adjacent monsters are blinded "
            f"{rules.blast_blinds}. A gremlin beside you takes {result.gremlin_damage} more. "
            f"It needs {rules.breaking_needs}."
        )
    ]
    if fatal := result.hero_damage.chance_that(lambda hp: hp >= hero.build.hp > 0):
        prose.insert(0, alarm(f"☠ Breaking it can kill you: {percent(fatal)}."))
    if parent := hero.rules.accuracy.borrowed_from(FigureKind.WAND_BREAKING):
        prose.append(inexact(f"this is {parent}'s rule, not checked against this game."))
    return prose


def light_prose(hero: Hero, buc: str, charges: int) -> Prose:
    rules, spell, wand = hero.rules.light, hero.catalog.spells["light"], hero.catalog.wands["wand of light"]
    by_spell, by_wand = rules.glow(hero, Source.SPELL), rules.glow(hero, Source.WAND, buc)
    same = by_spell == by_wand
    prose: Prose = [alarm("At your wand skill this wand explodes.")] if by_wand.explodes else []
    prose.append(
        lead(
            f"Spell or wand, it {reach(by_spell)}."
            if same
            else f"The spell {reach(by_spell)}. The wand {reach(by_wand)}."
        )
    )
    failure = hero.rules.failure
    price = hero.rules.casting.price(hero, spell)
    rows = [
        head("", "Spell", "Wand"),
        Row(("Each use", f"{span(*price.pw.span())} Pw" if price.can_be_paid else CANNOT_CAST_TEXT, "1 charge")),
        *([Row(("Fail", fail_text(hero, failure.fail_or_cost(hero, spell)), ""))] if failure.can_fail else []),
        Row(("Charges when new", "", span(*wand.charges))),
        Row(("Base price", str(spell.price), str(wand.price))),
        Row(("How often it is found", percent(spell.abundance / 1000), percent(wand.abundance / 1000))),
    ]
    odds = rules.cursed_wand_explodes
    facts = [
        *rules.notes,
        f"A cursed wand blows up 1 zap in {odds}." if odds else None,
        rules.gremlins,
        rules.where_it_fails,
        rules.rogue_level,
        "Engraving with the wand lights the same area and identifies it, unless you are blind. Its base price of "
        f"{wand.price} narrows it down in a shop.",
    ]
    return [
        *prose,
        Grid(rows),
        heading("Breaking the wand"),
        *_breaking(hero, charges),
        heading("Good to know"),
        *notes(facts),
    ]
