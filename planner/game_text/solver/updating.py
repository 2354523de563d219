"""One update: join the new screens to the old, work the hero out afresh, and lay the player's entries over."""

from dataclasses import dataclass, field
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.character.build import Build
from planner.character.items import slot_of
from planner.character.plan import MAX_HERO_NAME, Loadout, Plan, Recall
from planner.character.shown import Settled, Shown, WorkedOut
from planner.formats.builds import checked
from planner.game_text.facts.gathering import Facts, facts_of
from planner.game_text.facts.pack import heading_of
from planner.game_text.screens.seen import Menu, Screens
from planner.game_text.solver import account
from planner.game_text.solver.draft import with_skills
from planner.game_text.solver.fitting import Fit, Fitter, fitter_for
from planner.game_text.solver.given import GEAR, WIELDED, Given, edited_keys, game_loadout, shown_keys, with_keys_of
from planner.game_text.solver.joining import (
    has_moved_on,
    is_complete,
    joined,
    lists_armour,
    outdated,
    without_gear_figures,
)
from planner.game_text.solver.looks import looks_in, things_in, with_newly_identified
from planner.game_text.solver.merging import with_gear, with_pack
from planner.game_text.solver.narrowing import narrow
from planner.game_text.solver.remembering import merged_recall, recalls_shown, with_spells_named
from planner.game_text.solver.search import THOROUGH, closest, search
from planner.game_text.solver.store import screens_of, shown_in
from planner.planning.conversion import convert
from planner.planning.edits import add_loadout, held_to_caps
from planner.planning.validation import check_plan
from planner.rules.games import hero_of
from planner.rules.hero import Hero


def facts_in(shown: Shown, game: str) -> Facts:
    """The store in one game's terms, without the figures that are out of date."""
    facts = facts_of(screens_of(shown), game)
    for line in shown.spells:
        if line.outdated and line.words in facts.spells:
            facts.spells[line.words] = facts.spells[line.words]._replace(fail_or_cost=None, band_width=None)
    return facts


def name_in(title: str | None) -> str:
    return title.partition(" the ")[0].strip()[:MAX_HERO_NAME] if title and " the " in title else ""


def at_the_present(plan: Plan) -> Plan:
    """With a loadout active that is the character as it is now, and not as it is meant to become."""
    place = game_loadout(plan)
    if place is None:
        return add_loadout(
            plan, replace(plan.loadout, name="Now", level=None, from_level=None, attributes={}, skills={})
        )
    return replace(plan, active=place)


@dataclass
class Update:
    """Made by `begin`. The game is chosen between that and `solve`, from `shown`."""

    plan: Plan | None  # With the game's loadout active.
    screens: Screens  # The new ones.
    shown: Shown  # With them joined.
    typed: frozenset[str] = frozenset()
    overruling: frozenset[str] = frozenset()  # The typed keys that the new screens do not show, which win.
    settled: Settled = field(default_factory=Settled)
    earlier: Facts | None = None  # Of the store before.
    # What the earlier menus alone said. A spell whose memory differs was typed, or counted from the game.
    earlier_recalls: dict[str, Recall] = field(default_factory=dict)
    game_is_guessed: bool = False
    changes_game: bool = False


def begin(plan: Plan | None, screens: Screens, *, trusts_edits: bool = False) -> Update:
    """`trusts_edits` says that the player's latest edits are true of the game, so the old figures are of them too."""
    new = shown_in(screens)
    if plan is None:
        return Update(None, screens, new)
    plan = at_the_present(plan)
    game, notes, old = plan.character.game, plan.worked_out, plan.shown or Shown()
    earlier = facts_in(old, game) if plan.shown else None
    edited, shows = edited_keys(plan), shown_keys(facts_of(screens, game))
    typed = edited.union(notes.typed if notes else ()) - (shows & GEAR)
    disagreed = bool(earlier and notes and not agreed(earlier, notes))
    is_redressed = bool(edited & typed & GEAR) and not trusts_edits
    if is_redressed:  # The old figures say nothing of what the player has only tried on.
        old = without_gear_figures(outdated(old))
    shown = joined(old, new, disagreed=disagreed)
    if trusts_edits or (edited & typed & GEAR and "ac" in new.numbers):
        shown = replace(shown, ac_is_newer=False)
    settled = notes.settled if notes else Settled()
    if notes and (is_redressed or (lists_armour(old) and has_moved_on(old, shown))):
        settled = _settled(plan, notes, had_ac=bool(plan.shown and "ac" in plan.shown.numbers))
        if disagreed:  # Those attributes were worked out under gear that was no longer on.
            settled = replace(settled, attributes=notes.settled.attributes)
    # An older screen may show the Str that gauntlets of power now hide.
    if "str" not in settled.attributes and new.attributes.get("str", 19) <= 18 < shown.attributes.get("str", 0):
        settled = replace(settled, attributes=settled.attributes | {"str": new.attributes["str"]})
    recalls = recalls_shown(earlier, plan.shown, plan.character.turn) if earlier and plan.shown else {}
    return Update(plan, screens, shown, typed, typed - shows - GEAR, settled, earlier, recalls)


def agreed(facts: Facts, notes: WorkedOut) -> bool:
    """Whether the hero as last worked out gave the figures that the game had shown."""
    if notes.hero.game != facts.catalog.game:
        return True
    return all(check.agrees for check in account.checks_of(facts, hero_of(notes.hero)))


def _settled(plan: Plan, notes: WorkedOut, *, had_ac: bool) -> Settled:
    hero, before = notes.hero, notes.settled
    if hero.game != plan.character.game:
        return before
    looks = looks_in(hero_of(plan.character).catalog, [*hero.worn, *filter(None, [hero.wielded])])
    attributes = hero.attributes if plan.shown and plan.shown.attributes else before.attributes
    skills = hero.skills if plan.shown and (plan.shown.spells or plan.shown.skills) else before.skills
    return Settled(
        before.looks | looks,
        attributes,
        skills,
        hero.protection if had_ac else before.protection,
        hero.race,
        hero.intrinsics,
    )


def solve(update: Update, game: str) -> Job[tuple[Fitter, list[Fit]]]:
    """The heroes that fit, the likeliest first."""
    plan = update.plan
    if plan and plan.character.game != game:
        untyped = {name for name, recall in plan.spells.items() if _is_as_shown(update, name, recall)}
        plan = convert(replace(plan, spells={n: r for n, r in plan.spells.items() if n not in untyped}), game=game)[0]
        update.changes_game = True
    facts = facts_in(update.shown, game)
    if (named := with_spells_named(facts.catalog, update.shown)) != update.shown:
        update.shown, facts = named, facts_in(named, game)
    identified = {thing.item.item for thing in things_in(facts.pack) if thing.item.item}
    if plan:
        plan = with_newly_identified(facts.catalog, plan, update.earlier.pack if update.earlier else None, facts.pack)
        identified |= set(plan.worked_out.identified if plan.worked_out else ())
    if update.shown.ac_is_newer:
        facts.numbers.pop("ac", None)
    for line in update.shown.spells:  # A row with another level than the game's tables give says nothing of the hero.
        if (listed := facts.spells.get(line.words)) and listed.spell.level != line.level:
            facts.spells[line.words] = listed._replace(fail_or_cost=None, band_width=None)
    _set_aside_typed_gear(facts, update.typed)
    given = Given(plan, update.typed, update.settled, frozenset(identified), update.shown.ac_is_newer)
    fitter = yield from fitter_for(facts, given)
    fits = yield from search(fitter, THOROUGH)
    if fits[0].distance and (rest := _without_odd_figures(facts, (yield from closest(fitter, THOROUGH)))):
        fitter = yield from fitter_for(rest, given)
        fits = yield from search(fitter, THOROUGH)
    return fitter, (yield from narrow(fitter, fits))


def _without_odd_figures(facts: Facts, fit: Fit) -> Facts | None:
    """A few figures that nothing explains are reported, and do not undo all that the others say."""
    hero = fit.hero
    printed = {name: listed for name, listed in facts.spells.items() if listed.fail_or_cost is not None}
    odd = [
        name for name, row in printed.items() if facts.rules.failure.fail_or_cost(hero, row.spell) != row.fail_or_cost
    ]
    if len(odd) > len(printed) // 3 or (fit.distance and not odd):
        return None
    spells = facts.spells | {name: printed[name]._replace(fail_or_cost=None) for name in odd}
    numbers = {key: value for key, value in facts.numbers.items() if odd or key != "ac"}
    return replace_fields(facts, spells=spells, numbers=numbers)


def _set_aside_typed_gear(facts: Facts, typed: frozenset[str]) -> None:
    """Where the player has dressed the hero since, the inventory still says what they own, but not what is on."""
    pack, catalog = facts.pack, facts.catalog
    classes = {key.removeprefix("worn.") for key in typed & GEAR}
    worn = [t for t in pack.worn if heading_of(slot_of(catalog, t.item)) not in classes]
    facts.pack = replace_fields(pack, worn=worn, headings=pack.headings - classes)
    if "armor" in classes:
        facts.pack.perhaps_worn = []
    if WIELDED in typed:
        facts.pack.wielded = facts.pack.alternate = None
        facts.pack.headings.discard("weapons")


def plan_of_fit(update: Update, fitter: Fitter, fit: Fit, best: Fit) -> Plan:
    """Where `fit` is not the best, what sets it apart counts as the player's choice."""
    facts, given = fitter.facts, fitter.given
    solved = checked(with_skills(fit.hero.build, fit.hero.build.skills))
    build = solved
    if given.build:
        build = with_keys_of(solved, given.build, update.overruling, facts.catalog)
        build = checked(with_skills(build, build.skills))
    character = replace(build, worn=(), wielded=None, alternate=None, spells={})
    plan = replace(given.plan, character=character) if given.plan else Plan(character, (Loadout("Now"),))
    has_new_pack = bool(update.screens.entries or update.screens.headings) or update.changes_game
    plan = with_gear(facts, given, plan, build, has_new_pack=has_new_pack)
    if has_new_pack:
        plan = with_pack(facts, fit.hero, plan)
    spells = _spells(update, facts, fit.hero, plan.spells)
    guessed = (*(["game"] if update.game_is_guessed else []), *account.guessed_identity(fitter))
    worked_out = solved if fit is best else checked(with_skills(best.hero.build, best.hero.build.skills))
    # A typed value that the screens have since overruled is theirs from now on.
    overruled = _changed(update.typed - update.overruling - GEAR, given, solved)
    notes = WorkedOut(
        hero=replace(worked_out, spells={}),
        loadout=plan.loadout.name,
        typed=tuple(sorted(update.typed - overruled)),
        guessed=guessed,
        identified=tuple(sorted(given.identified)),
        settled=update.settled,
    )
    plan = replace(
        plan,
        name=plan.name or name_in(update.shown.title),
        spells=spells,
        schedule=tuple(step for step in plan.schedule if step.spell in spells or step.spell not in plan.spells),
        shown=update.shown,
        worked_out=notes,
    )
    return check_plan(held_to_caps(plan), checked)


def _changed(keys: frozenset[str], given: Given, solved: Build) -> set[str]:
    catalog, before = hero_of(solved).catalog, given.build
    return {key for key in keys if before and with_keys_of(solved, before, [key], catalog) != solved}


def _is_as_shown(update: Update, name: str, recall: Recall) -> bool:
    return replace(recall, cast_every=None) == update.earlier_recalls.get(name)


def _spells(update: Update, facts: Facts, hero: Hero, known: dict[str, Recall]) -> dict[str, Recall]:
    has_new_menu = bool(update.screens.spells) or update.changes_game
    spells = {}
    for name, shown in recalls_shown(facts, update.shown, hero.build.turn).items():
        old = known.get(name)
        if old and _is_as_shown(update, name, old):
            spells[name] = replace(shown, cast_every=old.cast_every)
        elif has_new_menu:
            spells[name] = merged_recall(hero, name, old, shown, is_printed=facts.spells[name].memory is not None)
        elif old:
            spells[name] = old
    listing = update.shown.listings.get(Menu.SPELLS)
    if has_new_menu and is_complete(listing) and listing:
        # What was learned after this menu is not in it.
        later = {name: r for name, r in known.items() if listing.turn is not None and r.as_of > listing.turn}
        return spells | {name: recall for name, recall in later.items() if name not in spells}
    return spells | {name: recall for name, recall in known.items() if name not in spells}
