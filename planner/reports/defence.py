"""AC, MC and attributes, with their working."""

from planner.reports.prose import Paragraph, Prose, heading, lead, working_grid
from planner.reports.tones import Tone
from planner.reports.wording import listed, number, sentence
from planner.rules.hero import Hero
from planner.rules.working import Working

VITAL = ("magic resistance", "reflection")


def properties_in_order(names: frozenset[str]) -> list[str]:
    return sorted(names, key=lambda name: (name not in VITAL, name))


def uncounted_warning(hero: Hero) -> Prose:
    uncounted = hero.rules.armour.uncounted
    return (
        [Paragraph(f"Armour also gives {uncounted}, which the planner does not count.", Tone.WARN)] if uncounted else []
    )


def defence_prose(hero: Hero) -> Prose:
    working, attributes = Working(), Working()
    ac, mc = hero.rules.armour.armour_class(hero, working), hero.rules.armour.cancellation(hero, working)
    for name in hero.rules.attributes.shown(hero):
        if name != "str":  # Its steps are on a scale that no player sees.
            hero.rules.attributes.value(hero, name, attributes)
    working.sections |= {name: terms for name, terms in attributes.sections.items() if len(terms) > 1}
    granted = listed(properties_in_order(hero.properties)) or "your items grant nothing"
    return [
        lead(f"AC {number(ac)} and MC {mc}, from armour that weighs {hero.weight}."),
        *uncounted_warning(hero),
        working_grid(working),
        heading("Properties from items"),
        Paragraph(sentence(granted)),
    ]
