"""An import in the player's words: what was read, what was assumed, and how it checks."""

from collections.abc import Iterator, Sequence

from planner.catalog.item import Item
from planner.character.items import slot_of
from planner.character.scales import SKILL_LEVELS, from_scale
from planner.game_text.facts.gathering import Facts
from planner.game_text.facts.item_names import Thing
from planner.game_text.facts.spirits import spirits_among
from planner.game_text.result import Check
from planner.game_text.solver.draft import HUNGER
from planner.game_text.solver.fitting import Fit, Fitter, is_masked
from planner.game_text.solver.given import ARMOUR, WIELDED, Given
from planner.game_text.solver.unknowns import Hidden
from planner.reports.unidentified import can_be
from planner.reports.wording import fail_text, uncapitalised
from planner.rules.hero import Hero

_FIGURES = {"level": "XL", "hp": "HP", "max_hp": "max HP", "pw": "Pw", "max_pw": "max Pw", "turn": "turn"}
_LISTS = {"inventory": "inventory", "skills": "skill list", "spells": "spell menu"}


def _label(item: Item) -> str:
    return f"{item.enchantment:+} {item.name}" if item.enchantment else item.name


def _listing(heading: str, names: Sequence[str]) -> Iterator[str]:
    if names:
        yield f"{heading}: {', '.join(names)}"


def what_was_read(facts: Facts) -> Iterator[str]:
    screens, pack = facts.screens, facts.pack
    who = [screens.alignment, facts.gender, facts.race, " or ".join(facts.roles)]
    yield from _listing("Character", [word for word in who if word])
    labels = _FIGURES | {"ac": "AC"}
    yield from _listing("Status", [f"{labels[key]} {facts.numbers[key]}" for key in labels if key in facts.numbers])
    yield from _listing("Attributes", [f"{n.title()} {from_scale(n, v)}" for n, v in screens.attributes.items()])
    yield from _listing("Worn", [_label(thing.item) for thing in pack.worn])
    yield from _listing("Wielded", [_label(thing.item) for thing in (pack.wielded, pack.alternate) if thing])
    yield from _listing("Wardrobe", [_label(thing.item) for thing in pack.spare + pack.perhaps_worn])
    yield from _listing("Missiles", [f"{_label(item)} ×{item.count}" for item in pack.missiles])
    yield from _listing("Books", [book.spell for book, _ in pack.books])
    yield from _listing("Unidentified books", [thing.item.name for thing in pack.unidentified_books])
    yield from _listing("Artifacts carried", pack.artifacts)
    yield from _listing("Spirits bound", list(spirits_among(facts.catalog, facts.rules, screens.spirits or [])))
    yield from _listing("Skills", [f"{name} {r.title()}" for name, r in facts.skills.items() if r != "unskilled"])
    spells = [f"{name} (forgotten)" if row.memory == (0, 0) else name for name, row in facts.spells.items()]
    yield from _listing("Spells", spells)
    yield from _listing("Conditions", sorted({*(screens.states or ()), *pack.conditions} - {"unencumbered"}))


def what_was_not(facts: Facts) -> Iterator[str]:
    yield from facts.unread
    for line in facts.screens.strays:
        yield f"“{line}”: this is not a whole line of the inventory, so it is left out."
    if facts.screens.polymorphed:
        yield "You are polymorphed, which the planner does not model: the HP, Str and AC shown are the form's."


def missing_pages(facts: Facts) -> Iterator[str]:
    for name in sorted(facts.screens.missing_pages):
        yield f"A page of the {_LISTS[name]} is missing."


def checks_of(facts: Facts, hero: Hero) -> Iterator[Check]:
    if facts.numbers.get("level", hero.level) != hero.level:
        yield Check("XL", str(facts.numbers["level"]), str(hero.level))
    if "ac" in facts.numbers:
        yield Check("AC", str(facts.numbers["ac"]), str(hero.ac))
    failure = facts.rules.failure
    for name, listed in facts.spells.items():
        if listed.fail_or_cost is not None:
            figure = failure.fail_or_cost(hero, listed.spell)
            yield Check(
                f"{failure.column_title} of {name}", fail_text(hero, listed.fail_or_cost), fail_text(hero, figure)
            )
    for name in facts.rules.attributes.shown(hero):
        shown, value = facts.screens.attributes.get(name), hero.attribute(name)
        if shown and shown != value and not (facts.screens.polymorphed and name == "str"):
            yield Check(name.title(), str(from_scale(name, shown)), str(from_scale(name, value)))


def label_of(fitter: Fitter, fit: Fit) -> str:
    """The guesses that set this fit apart."""
    hero, parts = fit.hero, []
    if len(fitter.unknowns[0].options) > 1:
        parts.append(f"{hero.profile.race.adjective} {hero.role}")
    for unknown, option in fitter.chosen(fit.picks):
        if unknown.thing and unknown.kind is Hidden.CUT_LINE:
            parts.append(f"{unknown.thing.item.name} {'worn' if option.item else 'not worn'}")
    if fit.enchanted is not None:
        parts.append(_label(hero.build.worn[fit.enchanted]))
    if hero.build.protection:
        parts.append(f"protection {hero.build.protection}")
    return ", ".join(filter(None, [*parts, fit.variation])) or "as the text has it"


def guessed_identity(fitter: Fitter) -> tuple[str, ...]:
    """Those of role and race that the text leaves open."""
    roles, races = zip(*(option.names for option in fitter.unknowns[0].options), strict=True)
    return tuple(name for name, values in (("role", roles), ("race", races)) if len(set(values)) > 1)


def assumptions(fitter: Fitter, fit: Fit) -> Iterator[str]:
    yield from _defaults(fitter.facts, fitter.given, fit.hero)
    yield from _of_attributes(fitter, fit.hero)
    yield from _of_pieces(fitter, fit)
    if books := [thing.item.name for thing in fitter.facts.pack.unidentified_books]:
        yield f"Unidentified spellbooks are kept in the plan, and can hold any spell: {', '.join(books)}."
    yield from _of_protection(fitter, fit.hero)
    yield from _of_skills(fitter, fit)
    yield from _of_memory_and_hunger(fitter, fit.hero)


def _defaults(facts: Facts, given: Given, hero: Hero) -> Iterator[str]:
    typed = given.typed | {f"attributes.{name}" for name in given.settled.attributes}
    build, headings = hero.build, facts.pack.headings
    if not facts.role_is_named and "role" not in typed:
        source = "read from the rank on the status line" if facts.roles else "the text does not show it"
        yield f"The role is {hero.role}: {source}."
    if not facts.race and "race" not in typed:
        yield f"The race is {hero.race}: the text does not show it."
    figures = [
        f"{label} {getattr(build, key)}" for key, label in _FIGURES.items() if key not in {*facts.numbers, *typed}
    ]
    unseen = [
        name
        for name in facts.rules.attributes.shown(hero)
        if name not in facts.screens.attributes and f"attributes.{name}" not in typed
    ]
    figures += [f"{name.title()} {build.attributes[name]}" for name in unseen if name in build.attributes]
    if figures:
        yield f"Not shown, so taken as: {', '.join(figures)}."
    if "armor" not in headings and ARMOUR not in typed:
        names = ", ".join(_label(piece.item) for piece in hero.armour) or "none"
        yield f"The text does not list your armour. Standing in for it: {names}."
    if "weapons" not in headings and WIELDED not in typed and not facts.pack.wielded:
        yield f"The text does not show what you wield. Standing in for it: {hero.wielded.label}."
    if jewels := [name for name in ("rings", "amulets") if name not in headings and f"worn.{name}" not in typed]:
        yield f"The text does not list your {' or '.join(jewels)}."
    if not facts.lists_all_skills and "role" not in typed:
        yield f"Skills that the text does not show are those of a new {hero.role}."
    if not facts.spells and "role" not in typed:
        yield "The text lists no spells, so none is known."


def _of_attributes(fitter: Fitter, hero: Hero) -> Iterator[str]:
    screens = fitter.facts.screens
    for name in hero.rules.attributes.shown(hero):
        base = hero.build.attributes.get(name)
        kept = f"attributes.{name}" in fitter.given.typed or fitter.given.settled.attributes.get(name) == base
        if name in screens.attributes and name not in screens.base_attributes and not kept and is_masked(hero, name):
            yield f"Base {name.title()} is {base}: with what you have on, other values would show the same."


def _of_pieces(fitter: Fitter, fit: Fit) -> Iterator[str]:
    for thing, piece in zip(fitter.facts.pack.worn, fit.hero.worn, strict=False):
        shown, item = thing.item, piece.item
        if item.item and item.candidates:
            yield f"Unidentified {shown.name}: all that the game has shown leaves only {item.item}."
        elif piece.guessed:
            yield f"Unidentified {shown.name}: {uncapitalised(can_be(fit.hero, piece))}"
        if "enchantment" not in thing.printed and (item.enchantment or piece in fit.hero.armour):
            yield f"The enchantment of the {shown.name} is {item.enchantment:+}: it is not printed."
    if untold := [thing.item.name for thing in fitter.facts.pack.spare if _hides_enchantment(fit.hero, thing)]:
        yield f"An enchantment that is not printed counts as +0 until you enter another: {', '.join(untold)}."
    for unknown, option in fitter.chosen(fit.picks):
        if unknown.kind is Hidden.CUT_LINE and unknown.thing:
            state = "worn" if option.item else "not worn"
            yield f"The line of the {unknown.thing.item.name} is cut off: taken as {state}."
        elif unknown.kind is Hidden.WEAPON and unknown.thing:
            yield f"Unidentified {unknown.thing.item.name}: taken as {fit.hero.wielded.name}."


def _hides_enchantment(hero: Hero, thing: Thing) -> bool:
    return "enchantment" not in thing.printed and slot_of(hero.catalog, thing.item) in hero.catalog.armour_slots


def _of_protection(fitter: Fitter, hero: Hero) -> Iterator[str]:
    facts, protection = fitter.facts, hero.build.protection
    if not protection or "protection" in fitter.given.typed or facts.numbers.get("defense") == protection:
        return
    if "armor" not in facts.pack.headings:
        cause = "It stands in for armour that the text does not list."
    elif protection < 0 or facts.screens.polymorphed:
        cause = "It stands in for something that the planner does not model."
    else:
        cause = "A protection spell that is still running would look the same."
    yield f"Intrinsic protection is {protection}, to give the printed AC. {cause}"


def _of_skills(fitter: Fitter, fit: Fit) -> Iterator[str]:
    hero, plan = fit.hero, fitter.given.plan
    for school, ranks in fit.ranks.items():
        level = SKILL_LEVELS[hero.trained(school)]
        if not ranks or (
            plan and f"skills.{school}" in fitter.given.typed and plan.character.skills.get(school) == level
        ):
            continue
        others = [SKILL_LEVELS[rank].title() for rank in sorted(ranks) if rank != hero.trained(school)]
        how = f"{' or '.join(others)} would fit the spell menu too" if others else "worked out from the spell menu"
        yield f"Skill in {school} is {level.title()}: {how}."


def _of_memory_and_hunger(fitter: Fitter, hero: Hero) -> Iterator[str]:
    facts, plan = fitter.facts, fitter.given.plan
    if any(row.memory is None for row in facts.spells.values()):
        yield "The spell menu shows no memory, so each spell is given the whole range that it could have by now."
    for word in HUNGER:
        if word in (facts.screens.states or ()) and "nutrition" not in facts.numbers:
            yield f"Nutrition is {hero.build.nutrition}: the text says only {word.title()}."
    if plan and hero.build.turn < plan.character.turn:
        yield f"The turn goes back from {plan.character.turn:,} to {hero.build.turn:,}. Is this the same character?"
