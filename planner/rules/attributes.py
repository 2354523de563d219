"""Attributes with items on (attrib.c, acurr; do_wear.c, adj_abon)."""

from collections.abc import Hashable

from planner.character.scales import STRENGTH_25, to_scale
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Tally, Working


class AttributeRules:
    # The attributes that each item raises by its enchantment. A game simply lacks some of these items.
    boosters: dict[str, tuple[str, ...]] = {
        "helm of brilliance": ("int", "wis"),
        "gauntlets of dexterity": ("dex",),
        "ring of gain strength": ("str",),
        "ring of gain constitution": ("con",),
        "ring of gain dexterity": ("dex",),
        "ring of gain intelligence": ("int",),
        "ring of gain wisdom": ("wis",),
        "ring of adornment": ("cha",),
    }
    # The attributes that each item sets outright.
    setters: dict[str, dict[str, int]] = {
        "dunce cap": {"int": 6, "wis": 6},
        "gauntlets of power": {"str": STRENGTH_25},
    }
    exceptional_strength = True

    def shown(self, hero: Hero) -> tuple[str, ...]:
        """The attributes that some rule reads for this hero."""
        five = ("str", "dex", "con", "int", "wis")
        return (*five, "cha") if hero.casting.stat == "cha" else five

    def base(self, hero: Hero, name: str) -> int:
        return to_scale(name, hero.build.attributes.get(name, 10))

    def value(self, hero: Hero, name: str, working: Working = SILENT) -> int:
        tally = working.tally(name.capitalize(), "your own, without items", self.base(hero, name))
        self.before_items(hero, name, tally)
        for piece in hero.worn:
            tally.add(piece.label, self.boost(hero, piece, name))
        self.after_items(hero, name, tally)
        tally.hold(3, STRENGTH_25 if name == "str" else 25)
        self.overrule(hero, name, tally)
        return tally.value

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        pass

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        return piece.item.enchantment if name in self.boosters.get(piece.name, ()) else 0

    def after_items(self, hero: Hero, name: str, tally: Tally) -> None:
        pass

    def setting(self, piece: Piece, name: str) -> int | None:
        return self.setters[piece.name].get(name) if piece.name in self.setters else None

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        for piece in hero.worn:
            if (value := self.setting(piece, name)) is not None:
                tally.become(piece.label, value)

    def traits(self, hero: Hero, piece: Piece, name: str) -> list[Hashable]:
        """What the piece does to an attribute beyond its `boost`. See advice/outfits/parts.py."""
        value = self.setting(piece, name)
        return [] if value is None else [(name, value)]
