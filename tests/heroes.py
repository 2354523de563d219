"""Heroes for tests: spelt out, or drawn at random among the legal ones."""

from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from planner.catalog.catalog import game_titles, load_catalog
from planner.catalog.item import BUC, Item
from planner.catalog.resources import RESOURCES
from planner.character.scales import SKILL_LEVELS
from planner.formats.builds import checked, read_build
from planner.opening import plan_from
from planner.planning.starting import starting_build
from planner.rules.games import hero_of

GAMES = list(game_titles())


def hero(game="slashem-0.0.7", role="Wizard", worn=(), wielded=None, **keys):
    """An item may be given by its name alone."""

    def item(given):
        return {"item": given} if isinstance(given, str) else given

    raw = {"game": game, "role": role, "worn": [item(each) for each in worn], "wielded": item(wielded), **keys}
    return hero_of(read_build(raw)[0])


def spell(of, name):
    return of.catalog.spells[name]


def example_path(word):
    return next((RESOURCES / "examples").glob(f"*{word}*"))


def example(word="SLASH"):
    return plan_from(example_path(word).read_text("utf-8"))[0]


def draw_item(chance, bare, name, *, worn=True):
    """With a random value for each key that the game reads."""
    item = Item(
        name,
        enchantment=chance.randint(-3, 6),
        erosion=chance.choice((0, 0, 0, 1, 3)),
        buc=chance.choice((*BUC, "uncursed")),
    )
    artifacts = [each.name for each in bare.catalog.artifacts.values() if each.item == name and each.recorded]
    if artifacts and chance.random() < 0.6:
        item = replace(item, artifact=chance.choice(artifacts))
    for key in bare.rules.gear.item_keys:
        values = bare.rules.gear.choices(bare, bare.piece(item) if worn else bare.held(item), key)
        if values and chance.random() < 0.3:
            value = chance.choice(values)
            item = replace(item, **{key: (value,) if key == "properties" else value})
    return item


def draw_hero(chance, game, roles=None):
    catalog = load_catalog(game)
    role, race = chance.choice([pair for pair in catalog.starts if not roles or pair[0] in roles or pair[1] in roles])
    profile = catalog.profile(role, race)
    bare = hero_of(starting_build(game, role, race, chance.choice(profile.genders), chance.choice(profile.alignments)))
    slots = [slot for slot in (*catalog.armour_slots, "ring", "ring", "amulet") if chance.random() < 0.55]
    worn = [
        draw_item(chance, bare, chance.choice([r.name for r in catalog.wearables.values() if r.slot == slot]))
        for slot in slots
    ]
    held = chance.choice([None, "quarterstaff", chance.choice([*catalog.weapons, *bare.rules.gear.tools])])
    spells = chance.sample(list(catalog.spells), 4)
    build = replace(
        bare.build,
        level=chance.randint(1, 30),
        species=chance.choice(profile.race.species or [None]),
        attributes={name: chance.randint(3, 20) for name in ("str", "dex", "con", "int", "wis", "cha")},
        skills={skill: chance.choice(SKILL_LEVELS[: cap + 1]) for skill, cap in bare.caps.items()},
        worn=tuple(item for item in worn if not bare.rules.gear.misfit(bare, bare.piece(item))),
        wielded=held and draw_item(chance, bare, held, worn=False),
        hp=chance.randint(1, 40),
        max_hp=40,
        pw=chance.randint(0, 60),
        max_pw=60,
        nutrition=chance.choice((0, 5, 11, 55, 900)),
        protection=chance.randint(0, 5),
        luck=chance.randint(-13, 13),
        turn=chance.randint(1, 50_000),
        conditions=tuple(name for name in bare.rules.gear.offered_conditions(bare) if chance.random() < 0.15),
        spells={name: chance.choice((0, 1, 900, 1_500, 9_000)) for name in spells},
    )
    return hero_of(checked(build))


# A seed gives a generator, which covers the wide tables more evenly than shrinking strategies do.
chances = st.integers(0, 2**32).map(Random)
