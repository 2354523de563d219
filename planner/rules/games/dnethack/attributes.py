"""Attributes with items on in dNetHack (attrib.c, acurr; do_wear.c, adj_abon)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.character.scales import ATTRIBUTES, STRENGTH_25
from planner.rules.attributes import AttributeRules
from planner.rules.games.dnethack.gear import is_band
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_DRESSES = ("plain dress", "noble's dress")
# Their enchantment is in their Cha already, so brilliance does not add it again.
_CHARMING = (
    *_DRESSES,
    "gentlewoman's dress",
    "consort's suit",
    "gentleman's suit",
    "victorian underwear",
    "smoky violet faceless robe",
)
_TIE_DYE = "The Tie-Dye Shirt of Shambhala"
# What each point of a worn artifact's enchantment adds.
_PER_POINT = {
    "The Gauntlets of the Berserker": {"str": 1, "dex": 1, "con": 1, "int": -1, "wis": -1},
    "The Crown of the Percipient": {"cha": 1},
    "Premium Heart": {"dex": 1},
}
_SET_WHILE_WORN = {
    "Godhands": {"dex": 25},
    "Great Claws of Urdlen": {"con": 25},
    "The Red Cords of Ilmater": {"con": 25},
    "Shi pi bu": {"str": STRENGTH_25},
    "The Golden Knight": {"str": STRENGTH_25},
}
_SET_WHILE_WIELDED = {
    "Ogresmasher": {"str": STRENGTH_25, "con": 25},
    "Stormbringer": {"str": STRENGTH_25, "con": 25},
    "The Sceptre of Might": {"str": STRENGTH_25},
}


def _artifact_boost(piece: Piece, name: str) -> int:
    artifact = piece.artifact.name
    if artifact == "The Shard from Morgoth's Crown":
        return 6
    if artifact == "Shi pi bu" and name == "wis":
        return -(piece.enchantment + 3) if piece.cursed else piece.enchantment + 3
    return _PER_POINT.get(artifact, {}).get(name, 0) * piece.enchantment


def _brilliance(piece: Piece, name: str) -> int:
    if name == "cha":
        return 0 if is_band(piece) or piece.name in _CHARMING else piece.enchantment
    return piece.enchantment if name in ("int", "wis") and piece.name != "helm of brilliance" else 0


def _hides_shirt(piece: Piece) -> bool:
    return piece.slot == Slot.CLOAK or (piece.slot == Slot.SUIT and piece.row.covers_chest)


class Attributes(AttributeRules):
    setters = AttributeRules.setters | {"belt of power": {"str": STRENGTH_25}, "belt of weakness": {"str": 3}}
    set_by_spirits = {"Huginn and Muninn": {"int": 25, "wis": 25}}

    def shown(self, hero: Hero) -> tuple[str, ...]:
        return ATTRIBUTES

    def _dress_charisma(self, hero: Hero, piece: Piece) -> int:
        """The part of a dress's Cha that comes from its enchantment."""
        hidden = piece.name == "plain dress" and hero.suit.row.covers_chest
        return 0 if hidden else piece.row.adds["cha"][1] * piece.enchantment

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        boost = super().boost(hero, piece, name) if name == "str" else self._plain_boost(hero, piece, name)
        if piece.item.artifact:
            boost += _artifact_boost(piece, name)
        return boost + _brilliance(piece, name) if "brilliance" in piece.properties else boost

    def _plain_boost(self, hero: Hero, piece: Piece, name: str) -> int:
        flat, per_point = piece.row.adds.get(name, (0, 0))
        if name != "cha":
            return flat + per_point * piece.enchantment
        if piece.name in _DRESSES:
            return flat
        if piece.name == "cornuthaum" and (hero.profile.wizardly or hero.race == "incantifier"):
            flat = 1
        if piece.look == "opera cloak" and hero.race == "vampire":
            flat += 1
        return flat + (per_point + is_band(piece)) * piece.enchantment

    def after_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if hero.race == "orc" and name in ("str", "dex", "con"):
            tally.add("an orc gains this with XL", hero.level // 3)
        if name == "cha":
            if hero.race == "yuki-onna":
                tally.become("a yuki-onna has at least 18", max(tally.value, 18))
            for piece in hero.armour:
                if piece.name in _DRESSES:
                    tally.add(f"{piece.label}'s enchantment", self._dress_charisma(hero, piece))
            if helm := hero.worn_artifacts.get("Enforced Mind"):
                tally.add(helm.label, helm.enchantment)
            if hero.wielded.artifact.name == "Sode no Shirayuki":
                tally.add(f"wielded {hero.wielded.label}", hero.wielded.enchantment)
        shirt = hero.worn_artifacts.get(_TIE_DYE)
        if shirt and name == ("wis" if any(map(_hides_shirt, hero.armour)) else "cha"):
            tally.add(shirt.label, shirt.enchantment)

    def setting(self, piece: Piece, name: str) -> int | None:
        return _SET_WHILE_WORN.get(piece.artifact.name, {}).get(name) or super().setting(piece, name)

    def _set_by_others(self, hero: Hero, name: str) -> list[tuple[str, int]]:
        """What sets the attribute outright, other than what is worn, with its value."""
        gifts = [(spirit, self.set_by_spirits.get(spirit, {})) for spirit in hero.build.spirits]
        if (held := hero.wielded.artifact.name) in _SET_WHILE_WIELDED:
            gifts.append((f"wielded {held}", _SET_WHILE_WIELDED[held]))
        if hero.build.alternate and hero.build.alternate.artifact == "Ogresmasher":
            gifts.append(("Ogresmasher, as the alternate weapon", _SET_WHILE_WIELDED["Ogresmasher"]))
        return [(label, values[name]) for label, values in gifts if name in values]

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        others = self._set_by_others(hero, name)
        if name == "str" and hero.wears("belt of weakness"):
            is_mighty = others or any(self.setting(piece, name) == STRENGTH_25 for piece in hero.worn)
            if is_mighty:
                tally.become("a giant's strength against a belt of weakness", 14)
                return
        for label, value in others:
            tally.become(label, value)
        super().overrule(hero, name, tally)  # Last, since a dunce cap outdoes a spirit.

    def traits(self, hero: Hero, piece: Piece, name: str) -> list[Hashable]:
        traits = super().traits(hero, piece, name)
        if name == "cha" and piece.name in _DRESSES and piece.enchantment:
            traits.append((piece.name, piece.enchantment))
        if name == "cha" and piece.slot == Slot.SUIT and piece.row.covers_chest:
            traits.append("covered chest")
        if name in ("wis", "cha") and piece.artifact.name in (_TIE_DYE, "Enforced Mind"):
            traits.append((piece.artifact.name, piece.enchantment))
        if name in ("wis", "cha") and _TIE_DYE in hero.worn_artifacts and _hides_shirt(piece):
            traits.append("hidden shirt")
        return traits
