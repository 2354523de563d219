"""AC, DR, MC, attributes, the load and the pace of resting, with their working."""

from planner.reports.prose import Paragraph, Prose, heading, lead, working_grid
from planner.reports.tones import Tone
from planner.reports.wording import listed, mean, number, percent, sentence
from planner.rules.hero import Hero
from planner.rules.working import Working

VITAL = ("magic resistance", "reflection")
DR_TIP = "Damage reduction. AC decides whether a blow lands, and DR comes off its damage. Higher is better."


def properties_in_order(names: frozenset[str]) -> list[str]:
    return sorted(names, key=lambda name: (name not in VITAL, name))


def defence_figures(hero: Hero) -> list[str]:
    """AC, and DR where the game has it."""
    reduction = hero.rules.reduction
    return [f"AC {number(hero.ac)}", *([f"DR {number(reduction.shown(hero))}"] if reduction.exists else [])]


def what_mc_stops(hero: Hero) -> str:
    kinds = [kind.name for kind in hero.catalog.attack_kinds.values() if kind.warded]
    return (
        f"In this game MC can stop these effects of a hit in melee: {listed(kinds)}. "
        "It never stops a breath, a gaze or a spell."
    )


def _mc_prose(hero: Hero) -> Prose:
    blows, most = hero.rules.blows, hero.rules.armour.most_cancellation
    chances = listed(f"{percent(blows.ward_chance(mc))} at MC {mc}" for mc in range(1, most + 1))
    return [heading("What MC stops"), Paragraph(what_mc_stops(hero)), Paragraph(f"The chance is {chances}.")]


def _load_prose(hero: Hero) -> Prose:
    working = Working()
    capacity, room = hero.rules.load.capacity(hero, working), hero.rules.load.room(hero)
    left = f"leave {number(room)} for your pack" if room >= 0 else f"are {number(-room)} over that by themselves"
    text = f"You can carry {number(capacity)} before you are Burdened. Your armour and weapon {left}."
    return [heading("Weight"), Paragraph(text), working_grid(working)]


def _rest_prose(hero: Hero) -> Prose:
    working, recovery = Working(), hero.rules.recovery
    prose: Prose = [heading("Resting")]
    for name, pace in (("Pw", recovery.pw(hero, working)), ("HP", recovery.hp(hero, working))):
        if pace.per_turn:
            caveat = f" ({pace.caveat})" if pace.caveat else ""
            prose.append(Paragraph(f"You regain {mean(100 * pace.per_turn)} {name} in 100 turns, on average{caveat}."))
        else:
            prose.append(Paragraph(f"Your {name} does not come back with time: {pace.caveat}.", Tone.WARN))
    return [*prose, working_grid(working)] if working.sections else prose


def defence_prose(hero: Hero) -> Prose:
    working, attributes = Working(), Working()
    hero.rules.armour.armour_class(hero, working)
    hero.rules.reduction.shown(hero, working)
    mc = hero.rules.armour.cancellation(hero, working)
    for name in hero.rules.attributes.shown(hero):
        if name != "str":  # Its steps are on a scale that no player sees.
            hero.rules.attributes.value(hero, name, attributes)
    working.sections |= {name: terms for name, terms in attributes.sections.items() if len(terms) > 1}
    granted = listed(properties_in_order(hero.item_properties)) or "your items grant nothing"
    return [
        lead(f"{listed([*defence_figures(hero), f'MC {mc}'])}, from armour that weighs {hero.weight}."),
        working_grid(working),
        *_mc_prose(hero),
        *_load_prose(hero),
        *_rest_prose(hero),
        heading("Properties from items"),
        Paragraph(sentence(granted)),
        heading("Properties of your own"),
        Paragraph(sentence(listed(properties_in_order(hero.intrinsics)) or "the planner knows of none")),
    ]
