"""A first build: what the text shows, laid over a new hero of the role and the player's own entries."""

from typing import Any

from msgspec.structs import replace

from planner.catalog.item import Item
from planner.catalog.records import Skills
from planner.character.build import Build, carried_names
from planner.character.checks import ring_slots
from planner.character.items import is_identified, slot_of
from planner.character.scales import BASIC, RANKS, SKILL_LEVELS
from planner.game_text.facts.gathering import Facts
from planner.game_text.facts.item_names import Thing
from planner.game_text.facts.pack import heading_of
from planner.game_text.facts.spirits import spirits_among
from planner.game_text.solver.body import with_body
from planner.game_text.solver.given import Given, with_keys_of, worn_key
from planner.game_text.solver.looks import with_candidates
from planner.planning.starting import starting_build
from planner.rules.games import hero_of
from planner.rules.gear import TWO_WEAPONS

_COPIED = ("level", "hp", "max_hp", "pw", "max_pw", "turn", "luck", "nutrition")
# The nutrition that each word on the status line covers, and the figure taken for it.
HUNGER = {
    "satiated": (range(1001, 100_000), 1200),
    "hungry": (range(51, 151), 100),
    "weak": (range(1, 51), 25),
    "fainting": (range(-9_999, 1), 0),
}
_FED = (range(151, 1001), 900)


def with_kept_details(facts: Facts, thing: Thing, given: Given) -> Item:
    """The item as all that it can be, with whatever the open plan knows of it and the line does not print."""
    item, plan = with_candidates(facts.catalog, thing, given), given.plan
    twins = [entry.item for entry in plan.wardrobe if entry.owned and same_kind(entry.item, item)] if plan else []
    if len(twins) != 1:
        return item
    (twin,) = twins
    kept = {key: getattr(twin, key) for key in ("buc", "enchantment") if key not in thing.printed}
    # An enchantment that AC gave is a guess, to be worked out again.
    notes = plan.worked_out if plan else None
    was_guessed = notes and twin in notes.hero.worn and worn_key(facts.catalog, twin) not in notes.typed
    if was_guessed and thing in facts.pack.worn and "ac" in facts.numbers:
        kept.pop("enchantment", None)
    if is_identified(twin) and not is_identified(item):  # The player has said what it is.
        item = replace(item, item=twin.item, candidates=())
    return replace(item, appearance=item.appearance or twin.appearance, **kept)


def same_kind(old: Item, new: Item) -> bool:
    by_name = is_identified(new) and (is_identified(old) or not new.appearance)
    same = old.item == new.item if by_name else old.appearance == new.appearance
    return same and old.artifact == new.artifact


def draft(facts: Facts, role: str, race: str, given: Given) -> Build:
    """Pieces that the text shows come first in `worn`, in its order."""
    screens, pack = facts.screens, facts.pack
    old = _before_the_screens(facts, role, race, given)
    fields: dict[str, Any] = {key: facts.numbers[key] for key in _COPIED if key in facts.numbers}
    if "max_hp" in fields:
        fields.setdefault("hp", min(old.hp, fields["max_hp"]) if "hp" in given.typed else fields["max_hp"])
    if screens.states is not None and "nutrition" not in fields:
        band, usual = next((HUNGER[word] for word in HUNGER if word in screens.states), _FED)
        fields["nutrition"] = old.nutrition if old.nutrition in band else usual
    if "weapons" in pack.headings:
        fields["wielded"] = pack.wielded and with_kept_details(facts, pack.wielded, given)
        fields["alternate"] = pack.alternate and with_kept_details(facts, pack.alternate, given)
    elif pack.wielded:  # A wand or a book is listed under its own heading.
        fields["wielded"] = with_kept_details(facts, pack.wielded, given)
    if screens.spirits is not None:
        fields["spirits"] = spirits_among(facts.catalog, facts.rules, screens.spirits)
    if "alignment_record" in facts.numbers and facts.rules.gear.reads_alignment_record:
        fields["alignment_record"] = facts.numbers["alignment_record"]
    kept_artifacts = () if {"weapons", "tools"} <= pack.headings else carried_names(old)
    build = replace(
        old,
        gender=facts.gender or old.gender,
        alignment=screens.alignment or old.alignment,
        worn=_worn(facts, old, given),
        carried=tuple(dict.fromkeys([*kept_artifacts, *pack.artifacts])),
        conditions=_conditions(facts, old),
        **fields,
    )
    build = with_body(facts, build)
    skills = ({} if facts.lists_all_skills else old.skills) | facts.skills
    return with_skills(replace(build, skill_caps=_caps(facts, build, given)), skills)


def _before_the_screens(facts: Facts, role: str, race: str, given: Given) -> Build:
    """A new hero, with what earlier screens settled and what the player typed."""
    catalog, settled = facts.catalog, given.settled
    build = starting_build(catalog.game, role, race, facts.gender, facts.screens.alignment)
    build = replace(
        build,
        attributes=build.attributes | settled.attributes,
        skills={skill: rank for skill, rank in settled.skills.items() if skill in catalog.skills} or build.skills,
        protection=settled.protection or 0,
        intrinsics=tuple(name for name in settled.intrinsics if name in catalog.intrinsics),
    )
    return with_keys_of(build, given.build, given.typed, catalog) if given.build else build


def _worn(facts: Facts, old: Build, given: Given) -> tuple[Item, ...]:
    catalog, pack = facts.catalog, facts.pack
    shown = [with_kept_details(facts, thing, given) for thing in pack.worn]
    unseen = [item for item in old.worn if heading_of(slot_of(catalog, item)) not in pack.headings]
    worn: list[Item] = []
    for item in shown + unseen:
        slot = slot_of(catalog, item)
        if sum(slot_of(catalog, other) == slot for other in worn) < (ring_slots(old.race) if slot == "ring" else 1):
            worn.append(item)
    return tuple(worn)


def _conditions(facts: Facts, old: Build) -> tuple[str, ...]:
    states, pack = facts.screens.states, facts.pack
    told = {
        "confused": states is not None,
        "stunned": states is not None,
        "blind": states is not None,
        "riding": states is not None,
        "polymorphed": "hp" in facts.numbers,
        TWO_WEAPONS: "weapons" in pack.headings,
        "lenses": "tools" in pack.headings,
        "amulet": "amulets" in pack.headings,
    }
    names = [name for name in old.conditions if not told.get(name)] + sorted(states or ()) + pack.conditions
    names += ["polymorphed"] if facts.screens.polymorphed else []
    known = {*facts.rules.gear.conditions, *facts.rules.accuracy.conditions}
    return tuple(name for name in dict.fromkeys(names) if name in known)


def _caps(facts: Facts, build: Build, given: Given) -> Skills:
    """A skill that the list shows at all is not restricted, whatever the role's own caps say."""
    # A new hero's lifted caps come from a guess at the starting book, which the skill list overrules.
    lifted = {s: cap for s, cap in build.skill_caps.items() if not facts.skills or f"skill_caps.{s}" in given.typed}
    hero = hero_of(replace(build, skill_caps=lifted))
    caps, printed = hero.caps, (hero.profile.start.skill_caps_possible or {}) | facts.skill_caps
    for skill in facts.skills.keys() & facts.catalog.skills:
        cap = RANKS[printed[skill]] if skill in printed else BASIC
        if cap > caps.get(skill, 0):
            lifted[skill] = SKILL_LEVELS[cap]
    return dict(sorted(lifted.items()))


def with_skills(build: Build, skills: Skills) -> Build:
    """With these skills, and the caps lifted where they are too low for them."""
    hero = hero_of(build)
    caps = hero.caps
    over = {
        name: rank for name, rank in skills.items() if name in hero.catalog.skills and RANKS[rank] > caps.get(name, 0)
    }
    held = {name: rank for name, rank in skills.items() if RANKS[rank]}
    return replace(build, skills=held, skill_caps=build.skill_caps | over)
