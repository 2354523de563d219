"""A build joined to its game's tables and rules: what every rule takes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from planner.catalog.catalog import UNTABLED_SKILLS, Catalog
from planner.catalog.item import Item
from planner.catalog.records import Slot
from planner.character.build import BURDENS, Build, Burden, carried_names, profile_of
from planner.character.checks import skill_caps
from planner.character.scales import RANKS
from planner.rules.piece import NOTHING, Piece

if TYPE_CHECKING:
    from planner.rules.omissions import LeftOutThing
    from planner.rules.ruleset import Ruleset


class Hero:
    """Never changed once made. A what-if is `changed`, which gives another hero."""

    def __init__(self, build: Build, catalog: Catalog, rules: Ruleset, dressed_like: Hero | None = None) -> None:
        self.build = build
        self.catalog = catalog.for_role(build.role)
        self.rules = rules
        self.role = build.role
        self.race = build.race
        self.level = build.level
        self.profile = profile_of(catalog, build)
        self.casting = self.profile.casting
        self._caps: dict[str, int] | None = None
        self._artifacts: frozenset[str] | None = None
        self._doubts: tuple[LeftOutThing, ...] | None = None
        self._attributes: dict[str, int] = {}
        if dressed_like:
            self.worn: tuple[Piece, ...] = dressed_like.worn
            self.armour: tuple[Piece, ...] = dressed_like.armour
            self._slots: dict[str, Piece] = dressed_like._slots
            self.wielded: Piece = dressed_like.wielded
            self.worn_artifacts: dict[str, Piece] = dressed_like.worn_artifacts
        else:
            self.worn = tuple([self.piece(item) for item in build.worn])
            self.armour = tuple([piece for piece in self.worn if piece.slot in catalog.armour_slots])
            self._slots = {piece.slot: piece for piece in self.worn}
            self.wielded = self.held(build.wielded)
            self.worn_artifacts = {piece.artifact.name: piece for piece in self.worn if piece.item.artifact}
        self.suit = self._slots.get(Slot.SUIT, NOTHING)
        self.cloak = self._slots.get(Slot.CLOAK, NOTHING)
        self.shield = self._slots.get(Slot.SHIELD, NOTHING)

    def changed(self, **fields: Any) -> Hero:
        same_gear = fields.keys().isdisjoint(("worn", "wielded", "role", "race", "gender", "alignment"))
        return Hero(replace(self.build, **fields), self.catalog, self.rules, self if same_gear else None)

    def with_skill(self, skill: str, level: str) -> Hero:
        return self.changed(skills=self.build.skills | {skill: level})

    def with_slot(self, slot: str, item: Item | None) -> Hero:
        """The hero with another piece, or none, in an armour slot or the amulet's."""
        kept = tuple(piece.item for piece in self.worn if piece.slot != slot)
        return self.changed(worn=(*kept, item) if item else kept)

    def piece(self, item: Item) -> Piece:
        return self.rules.gear.piece(self.catalog, self.profile.size, item, worn=True)

    def held(self, item: Item | None) -> Piece:
        return self.rules.gear.piece(self.catalog, self.profile.size, item, worn=False) if item else NOTHING

    def in_slot(self, slot: str) -> Piece:
        return self._slots.get(slot, NOTHING)

    def wears(self, name: str) -> bool:
        return any(piece.name == name for piece in self.worn)

    def attribute(self, name: str) -> int:
        """With items on; Str is on its long scale."""
        if name not in self._attributes:
            self._attributes[name] = self.rules.attributes.value(self, name)
        return self._attributes[name]

    def rank(self, skill: str | None) -> int:
        """As the rules read it: 0 for unskilled or restricted, 1 for basic, and so on."""
        return self.rules.skills.rank(self, skill or "")

    def trained(self, skill: str | None) -> int:
        """The rank that slots and practice have paid for, before any spirit or artifact raises it."""
        return RANKS[self.build.skills.get(skill or "", "unskilled")]

    @property
    def caps(self) -> dict[str, int]:
        if self._caps is None:
            self._caps = skill_caps(self.catalog, self.build)
        return self._caps

    def cap(self, skill: str) -> int | None:
        """None where it is restricted. A skill that the tables leave out may be at any rank."""
        return len(RANKS) - 1 if skill in UNTABLED_SKILLS else self.caps.get(skill)

    @property
    def alternate(self) -> Piece:
        return self.held(self.build.alternate)

    @property
    def artifacts(self) -> frozenset[str]:
        """All that the hero has: worn, wielded, as the alternate weapon or in the pack."""
        if self._artifacts is None:
            held = [item.artifact for item in (self.build.wielded, self.build.alternate) if item and item.artifact]
            self._artifacts = frozenset([*held, *self.worn_artifacts, *carried_names(self.build)])
        return self._artifacts

    def carries(self, artifact: str) -> bool:
        return artifact in self.artifacts

    @property
    def doubts(self) -> tuple[LeftOutThing, ...]:
        """What the hero has that the planner leaves out."""
        if self._doubts is None:
            self._doubts = self.rules.accuracy.doubts(self)
        return self._doubts

    def has_bound(self, spirit: str) -> bool:
        return spirit in self.build.spirits

    def has(self, condition: str) -> bool:
        return self.rules.gear.has_condition(self, condition)

    def equipped_grants(self, name: str) -> bool:
        return name in self.wielded.grants or any(name in piece.grants for piece in self.worn)

    def burden_reaches(self, burden: Burden) -> bool:
        """Whether the hero's load is that heavy, or heavier."""
        return BURDENS.index(self.build.burden) >= BURDENS.index(burden)

    @property
    def properties(self) -> frozenset[str]:
        return self.item_properties | self.intrinsics

    @property
    def intrinsics(self) -> frozenset[str]:
        """What the hero has for good: by role or race at this level, or gained as by eating."""
        return self.rules.intrinsics.innate(self).union(self.build.intrinsics)

    @property
    def item_properties(self) -> frozenset[str]:
        """All that is granted by what is worn, wielded and carried."""
        carried = [self.catalog.artifacts[name] for name in carried_names(self.build)]
        carried.append(self.alternate.artifact)
        in_hand = self.rules.gear.wielded_grants(self)
        return in_hand.union(*(p.grants for p in self.worn), *(a.carried for a in carried))

    @property
    def ac(self) -> int:
        return self.rules.armour.armour_class(self)

    @property
    def mc(self) -> int:
        return self.rules.armour.cancellation(self)

    @property
    def weight(self) -> int:
        """Of the armour worn."""
        return sum(piece.weight for piece in self.armour)
