"""What an item is in this game, and what the hero can wear and hold."""

from functools import lru_cache
from typing import NamedTuple

from planner.catalog.catalog import Catalog, load_catalog
from planner.catalog.item import Item
from planner.catalog.names import fold
from planner.catalog.records import Material, Slot, WeaponKind, Wearable
from planner.character.items import candidates_of, wearable_of
from planner.rules.hero import Hero
from planner.rules.piece import NO_ARTIFACT, NO_MATERIAL, NO_ROW, NO_WEAPON, Piece

COVERED_BY: dict[str, tuple[Slot, ...]] = {Slot.SUIT: (Slot.CLOAK,), Slot.SHIRT: (Slot.CLOAK, Slot.SUIT)}
_AMULET = "Amulet of Yendor"
TWO_WEAPONS = "two weapons"
# By every name that some game gives them.
CHAINS = ("iron chain", "chain")
_WELDING_TOOLS = ("tin opener", "heavy iron ball", "iron ball", "ball", *CHAINS)
_HARMFUL_GRANTS = frozenset(
    {"fumbling", "slowness", "stunned", "hallucination", "levitation", "strangulation", "restful sleep", "null magic"}
)
_HARMFUL_NAMES = frozenset(
    {
        "amulet of change",
        "dunce cap",
        "helm of opposite alignment",
        "poisonous cloak",
        "robe of weakness",
        "belt of weakness",
        "belt of weight",
        "straitjacket",
    }
)


class SpiritPlaces(NamedTuple):
    most: int  # Of the usual spirits, at any level.
    can_bind_special: bool = False


class GearRules:
    # The keys of an item, beyond the common ones, that this game's rules read.
    item_keys: tuple[str, ...] = ()
    properties: tuple[str, ...] = ()
    looks_with_effect: tuple[str, ...] = ()
    # Things outside the weapon table that a rule reads when they are wielded.
    tools: tuple[str, ...] = ()
    eyewear: tuple[str, ...] = ()  # What a rule reads when it is worn over the eyes, other than lenses.
    property_words: dict[str, str] = {}  # Adjectives that stand for a property in the game's text.
    reads_alternate = False
    reads_alignment_record = False
    works_in_pack: tuple[str, ...] = ()  # Artifacts that a rule reads there, though they grant no property.
    conditions = {
        "confused": "A confused hero always fails to cast or read, and throws singly.",
        "stunned": "A stunned hero throws singly, and in some games cannot cast.",
        "fumbling": "In some games a fumbling hero loses volley bonuses.",
        "lenses": "Worn lenses make a book easier and quicker to read.",
        "amulet": "Carrying the Amulet of Yendor makes every spell cost more.",
    }

    def piece(self, catalog: Catalog, hero_size: str, item: Item, *, worn: bool) -> Piece:
        return _piece(self, catalog.game, hero_size, item, worn)

    def usual_material(self, look: str | None, table_material: str | None) -> str | None:
        return table_material

    def weight(self, table_weight: int, material: Material, usual: Material, size: str) -> int:
        return table_weight * material.density // usual.density

    def worn_weight(self, weight: int) -> int:
        return weight

    def choices(self, hero: Hero, piece: Piece, key: str) -> tuple[str, ...]:
        """The values that one of `item_keys` can take on this piece; none where it does not apply."""
        if key == "material":
            return piece.row.materials
        if key == "properties":
            return self.properties if piece.slot != Slot.HELD else ()
        if key == "scales" and piece.slot == Slot.SUIT:
            return tuple(row.name for row in hero.catalog.armour if row.name.endswith("dragon scales"))
        if key == "appearance":
            catalog = hero.catalog
            return tuple(look for look in self.looks_with_effect if piece.name in catalog.items_that_look(look))
        return ()

    def has_condition(self, hero: Hero, condition: str) -> bool:
        if condition in hero.build.conditions:
            return True
        if condition == "amulet":
            return _AMULET in (hero.in_slot(Slot.AMULET).name, hero.wielded.name)
        if condition == "lenses":
            return hero.wears("lenses")
        return condition == "fumbling" and hero.equipped_grants("fumbling")

    def offered_conditions(self, hero: Hero) -> list[str]:
        """The conditions that this hero can be in."""
        return list(self.conditions)

    def further_choices(self, hero: Hero) -> dict[str, tuple[str, ...]]:
        """Those of gender, alignment and species that matter to this hero, with their values."""
        profile, variants = hero.profile, hero.profile.start.variants or ()
        choices = {
            "gender": profile.genders if any(variant.gender for variant in variants) else (),
            "alignment": profile.alignments if any(variant.alignment for variant in variants) else (),
            "species": profile.race.species,
        }
        return {name: values for name, values in choices.items() if len(values) > 1}

    def carried_artifacts(self, catalog: Catalog) -> list[str]:
        """Those that do something from the pack."""
        return [row.name for row in catalog.artifacts.values() if row.carried or row.name in self.works_in_pack]

    def spirit_places(self, hero: Hero) -> SpiritPlaces:
        return SpiritPlaces(0)

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed

    def curses_stick(self, hero: Hero) -> bool:
        return True

    def stuck_slots(self, hero: Hero) -> frozenset[str]:
        """Those that hold cursed armour, or lie under it."""
        cursed = {piece.slot for piece in hero.armour if piece.cursed and self.curses_stick(hero)}
        return frozenset(cursed | {slot for slot, covers in COVERED_BY.items() if cursed.intersection(covers)})

    def can_weld(self, held: Piece) -> bool:
        """Whether such a thing sticks to the hand when it is cursed (wield.c, will_weld)."""
        if held.weapon.name:
            return (held.weapon.skill, held.weapon.kind) != ("sling", WeaponKind.AMMO)
        return fold(held.name) in _WELDING_TOOLS

    def weapon_sticks(self, hero: Hero) -> bool:
        return hero.wielded.cursed and self.can_weld(hero.wielded) and self.curses_stick(hero)

    def wielded_grants(self, hero: Hero) -> frozenset[str]:
        return hero.wielded.grants

    def in_hands(self, hero: Hero) -> tuple[Piece, ...]:
        """What is wielded, and the alternate weapon too while the hero fights with both."""
        return (hero.wielded, hero.alternate) if TWO_WEAPONS in hero.build.conditions else (hero.wielded,)

    def welded(self, hero: Hero) -> bool:
        """Whether what is wielded sticks to the hand in a way that can stop a cast."""
        return self.weapon_sticks(hero)

    def hands_tied(self, hero: Hero) -> bool:
        """Whether a curse leaves no hand free (engrave.c, freehand; wield.c, welded)."""
        return self.welded(hero) and (self.two_handed(hero, hero.wielded) or hero.shield.cursed)

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        """Why this hero's body cannot use the piece, whatever else is on."""
        race = hero.profile.race
        barred = piece.slot in race.cannot_wear or piece.name in race.cannot_wear_items
        # A role may be given a piece that its race could not otherwise wear.
        if barred and all(piece.name != item.item for item in hero.profile.start.worn or ()):
            return f"this race ({race.name}) cannot wear it"
        return None

    def clash(self, hero: Hero, piece: Piece) -> str | None:
        """Why the piece does not go with what the hero holds."""
        if piece.slot == Slot.SHIELD and not piece.row.bracers and self.two_handed(hero, hero.wielded):
            return f"the {hero.wielded.name} takes both hands"
        return None

    def obstacle(self, hero: Hero, piece: Piece) -> str | None:
        return self.misfit(hero, piece) or self.clash(hero, piece)

    def harms(self, piece: Piece) -> bool:
        return piece.name in _HARMFUL_NAMES or not piece.grants.isdisjoint(_HARMFUL_GRANTS)


def _granted_by(row: Wearable) -> list[str]:
    return [*filter(None, [row.grants]), *row.also_grants]


def _other_name(rules: GearRules, item: Item, names: tuple[str, ...]) -> str:
    """Of a thing outside the tables, spelt as the rules spell it."""
    name = names[0] if len(names) == 1 else item.name
    return next((tool for tool in rules.tools if fold(tool) == fold(name)), name)


def _act_differently(catalog: Catalog, names: tuple[str, ...]) -> bool:
    """Whether it matters to a spell or a volley which of these weapons is held."""
    weapons = (catalog.weapons[name] for name in names if name in catalog.weapons)
    return len({(w.aids, w.two_handed, w.ammo_type, w.rate_of_fire, w.modes) for w in weapons}) > 1


@lru_cache(maxsize=4096)
def _piece(rules: GearRules, game: str, hero_size: str, item: Item, worn: bool) -> Piece:
    catalog = load_catalog(game)
    names = candidates_of(catalog, item)
    row = (wearable_of(catalog, item) or NO_ROW) if worn else NO_ROW
    weapons = (catalog.weapons[name] for name in (item.likeliest, *names) if name in names and name in catalog.weapons)
    weapon = NO_WEAPON if worn else next(weapons, NO_WEAPON)
    artifact = catalog.artifacts[item.artifact] if item.artifact else NO_ARTIFACT
    look = artifact.appearance or item.appearance
    usual_name = rules.usual_material(look, row.material or weapon.material)
    usual = catalog.materials[usual_name] if usual_name else NO_MATERIAL
    chosen = (item.material or artifact.material) if "material" in rules.item_keys else None
    material = catalog.materials[chosen] if chosen else usual
    grants = [*_granted_by(row), *artifact.carried]
    if worn or artifact.item not in catalog.wearables:  # Armour in the hand does nothing.
        grants += artifact.equipped
    if item.scales and "scales" in rules.item_keys:
        scales = catalog.wearables[item.scales]
        grants += scales.fused_grants or _granted_by(scales)
    weight = artifact.weight or rules.weight(row.weight or weapon.weight, material, usual, item.size or hero_size)
    label = item.name
    if material is not usual and not item.artifact:
        label = f"{material.shown_as or material.name} {label}"
    return Piece(
        item=item,
        name=row.name or weapon.name or _other_name(rules, item, names),
        label=label,
        slot=row.slot,
        row=row,
        weapon=weapon,
        artifact=artifact,
        material=material,
        usual=usual,
        weight=rules.worn_weight(weight) if worn else weight,
        grants=frozenset(grants),
        guessed=len(names) > 1 if worn else _act_differently(catalog, names),
        look=look,
        properties=frozenset(rules.properties).intersection(item.properties + artifact.properties),
    )
