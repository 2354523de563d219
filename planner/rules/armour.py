"""Armour class (do_wear.c, find_ac) and magic cancellation (mhitu.c, magic_negation)."""

from collections.abc import Hashable

from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Tally, Working


class ArmourRules:
    limits = (-128, 127)
    most_cancellation = 3

    def armour_class(self, hero: Hero, working: Working = SILENT) -> int:
        tally = working.tally("AC", "with nothing on", hero.profile.race.ac)
        for piece in hero.worn:
            self.piece_ac(hero, piece, tally)
        tally.add("intrinsic protection", -self.protection(hero))
        self.hero_ac(hero, tally)
        self.spell_ac(hero, tally)
        tally.hold(*self.limits)
        return tally.value

    def piece_ac(self, hero: Hero, piece: Piece, tally: Tally) -> None:
        """All that one worn piece does to AC by itself."""
        if piece.slot in hero.catalog.armour_slots:
            tally.add(piece.label, -self.points(hero, piece))
            tally.add(f"{piece.label} gives more to your race or role", -self.wearer_points(hero, piece))
        elif piece.name == "ring of protection":
            tally.add(piece.label, -piece.enchantment)
        elif piece.name == "amulet of guarding":
            tally.add(piece.label, -2)

    def ac_given(self, hero: Hero, piece: Piece) -> int:
        """The points by which wearing the piece lowers this hero's AC, apart from what it does to other bonuses."""
        tally = Tally(0)
        self.piece_ac(hero, piece, tally)
        return -tally.value

    def mc_given(self, hero: Hero, piece: Piece) -> int:
        """The piece's own MC on this hero, as it is made and worn."""
        return self.piece_mc(hero, piece)

    def points(self, hero: Hero, piece: Piece) -> int:
        return piece.row.ac + piece.enchantment - min(piece.item.erosion, piece.row.ac)

    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        return hero.profile.race.armour_bonus if piece.row.race == hero.race else 0

    def protection(self, hero: Hero) -> int:
        return hero.build.protection

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        """What role, race, attributes and the wielded weapon do to AC."""

    def spell_ac(self, hero: Hero, tally: Tally) -> None:
        tally.add("the protection spell", -hero.build.spell_protection)

    def cancellation(self, hero: Hero, working: Working = SILENT) -> int:
        best = max(hero.armour, key=lambda piece: self.piece_mc(hero, piece), default=None)
        value = self.piece_mc(hero, best) if best else 0
        tally = working.tally("MC", f"the best piece, {best.label}" if best and value else "no piece has any", value)
        self.raise_cancellation(hero, tally)
        tally.hold(0, self.most_cancellation)
        return tally.value

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        return piece.row.mc

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        if hero.equipped_grants("protection"):
            tally.add("an item that grants protection", self.protection_mc(hero))
        elif hero.build.protection > 0 and tally.value == 0:
            tally.add("intrinsic protection", 1)
        elif hero.build.spell_protection and tally.value == 0:
            tally.add("the protection spell", 1)

    def protection_mc(self, hero: Hero) -> int:
        return 2 if any(map(self.strengthens_protection, hero.worn)) else 1

    def strengthens_protection(self, piece: Piece) -> bool:
        return piece.name == "amulet of guarding"

    # What the outfit search needs to know of these rules. See advice/outfits/parts.py.

    def reads_health(self, hero: Hero) -> bool:
        """Whether this hero's AC changes with HP."""
        return False

    def attributes_read(self, hero: Hero) -> set[str]:
        return set()

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        """What `hero_ac` reads of this piece."""
        return []

    def cancellation_parts(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        """Figures of which only an outfit's highest counts toward MC."""
        return self.piece_mc(hero, piece), int("protection" in piece.grants), int(self.strengthens_protection(piece))
