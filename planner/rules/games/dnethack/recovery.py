"""Pw and HP regeneration in dNetHack (allmain.c, you_regen_pw and you_regen_hp; invent.c, u_healing_penalty)."""

from collections import Counter

from planner.catalog.records import Slot
from planner.character.build import Burden
from planner.rules.arithmetic import div
from planner.rules.chance import Distribution, certain, die, either
from planner.rules.games.dnethack.spirits import spirit_die
from planner.rules.games.shared.recovery import unless_jewellery_is
from planner.rules.growth import Maximum
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.recovery import TOO_HEAVY, RecoveryRules, lacking
from planner.rules.regeneration import Regeneration, by_turn, repeated_up_to, stopped
from planner.rules.working import SILENT, Tally, Working

_RESTING = "with the rest command"
_HARDY_ROLES = ("Convict", "Kensei", "Knight", "Pirate", "Samurai", "Undead Hunter", "Valkyrie")
_SHUFFLED = (Slot.RING, Slot.AMULET, Slot.BELT)  # Their material goes with their look, game by game.


def _is_android(hero: Hero) -> bool:
    return hero.race.endswith("android")


def _at_rate(ninetieths: int, caveat: str = "") -> Regeneration:
    turns = range(90 if ninetieths % 90 else 1)
    return by_turn((turn * ninetieths // 90 - (turn - 1) * ninetieths // 90 for turn in turns), caveat)


def _material(piece: Piece) -> str | None:
    """None where it is not known."""
    return (piece.item.material or piece.artifact.material) if piece.slot in _SHUFFLED else piece.material.name


def next_to_skin(hero: Hero) -> list[Piece]:
    """Each as often as it counts (invent.c, u_material_next_to_skin and u_bcu_next_to_skin)."""
    shirt = hero.in_slot(Slot.SHIRT)
    if shirt.name == "bodyglove":
        return [shirt] * 5
    slots = [Slot.SHIRT, Slot.HELM, Slot.GLOVES, Slot.BOOTS, Slot.RING]
    if not hero.in_slot(Slot.GLOVES):
        slots += [Slot.SHIELD, Slot.HELD]
    if not shirt:
        slots.append(Slot.SUIT if hero.suit else Slot.BELT)
        if not hero.suit.row.covers_chest:
            slots += [Slot.CLOAK, Slot.AMULET]
    return [piece for piece in (*hero.worn, hero.wielded) if piece.slot in slots]


class Recovery(RecoveryRules):
    # All in 90ths of a point a turn.
    role_bonuses = {"Madman": 9, "Healer": 6, "Priest": 6, "Valkyrie": 3}
    race_bonuses = {"gnome": 12, "elf": 7, "myrkalfr": 7}
    race_hp_bonuses = {"elf": 7, "myrkalfr": 7}

    def what_stops_pw(self, hero: Hero) -> str | None:
        if hero.race == "incantifier":
            return "an incantifier must feed on magic"
        return "an android regains it only while asleep" if _is_android(hero) else None

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        wisdom, is_martial = hero.attribute("wis"), hero.role in ("Monk", "Kensei")
        tally = working.tally("Pw in 90 turns", f"XL {hero.level} + Wis {wisdom} − 10", hero.level + wisdom - 10)
        tally.hold(1, None)
        tally.add("Gokorei", 8 if hero.carries("Gokorei") else 0)
        if is_martial:
            tally.become(f"a {hero.role} at rest: × 2 + 8", 2 * tally.value + 8)
        elif hero.role == "Wizard":
            tally.become("a Wizard: × 2 + 10", 2 * tally.value + 10)
            helm = hero.in_slot(Slot.HELM)
            tally.add(helm.label, helm.enchantment if helm.name == "cornuthaum" else 0)
        self.add_pw_bonuses(hero, tally)
        self.take_penalty(hero, tally)
        points = hero.build.spell_protection
        tally.add("the protection spell", -10 - 2 * points if points else 0)
        tally.hold(1, None)
        if hero.burden_reaches(Burden.STRESSED):
            tally.become(TOO_HEAVY, 0)
        tally.add("energy regeneration", 90 if "energy regeneration" in hero.properties else 0)
        tally.add("the Unknown God", 10 * spirit_die(hero) if hero.has_bound("the Unknown God") else 0)
        tally.add(f"Nenya, at Wis {wisdom}", 9 * div(wisdom - 11, 2) if "Nenya" in hero.worn_artifacts else 0)
        if tally.value < 0:
            losses = (-points for ((points, _),) in _at_rate(-tally.value).cycle)
            return by_turn(losses, "Nenya drains it while your Wis is so low")
        if tally.value == 0:
            return stopped(TOO_HEAVY if hero.burden_reaches(Burden.STRESSED) else "Nenya cancels it at your Wis")
        return _at_rate(tally.value, self._caveat(hero, needs_rest=is_martial))

    def add_pw_bonuses(self, hero: Hero, tally: Tally) -> None:
        tally.add(f"your role, {hero.role}", self.role_bonuses.get(hero.role, 0))
        of_drow = (8 if hero.profile.gender == "female" else 4) if hero.race == "drow" else 0
        tally.add(f"your race, {hero.race}", self.race_bonuses.get(hero.race, of_drow))

    def _caveat(self, hero: Hero, *, needs_rest: bool) -> str:
        hated = [name for name in hero.profile.race.hates if name in ("iron", "silver")]
        unknown = any(_material(piece) is None for piece in next_to_skin(hero))
        caveats = [_RESTING] if needs_rest else []
        return "; ".join(caveats + ([unless_jewellery_is(hated[0])] if hated and unknown else []))

    def take_penalty(self, hero: Hero, tally: Tally) -> None:
        touched, hates = next_to_skin(hero), hero.profile.race.hates
        made = Counter(map(_material, touched))
        buc = Counter(piece.item.buc for piece in touched)
        if "iron" in hates:
            for metal in ("iron", "green steel"):
                tally.add(f"{metal} next to your skin", -((hero.level * made[metal] + 1) // 2))
        if "silver" in hates:
            tally.add("silver next to your skin", -10 * made["silver"])
        if "holy" in hates:
            tally.add("blessed things next to your skin", -2 * buc["blessed"])
        if "unholy" in hates:
            tally.add("cursed things next to your skin", -((9 * buc["cursed"] + 1) // 2))
            tally.add("green steel is unholy", -9 * made["green steel"])
        if hero.profile.alignment == "chaotic":
            tally.add("platinum next to your skin", -self.platinum_penalty(hero, made["platinum"]))

    def platinum_penalty(self, hero: Hero, things: int) -> int:
        return 5 * things // 2

    def hp_rate(self, hero: Hero, working: Working = SILENT) -> int:
        con, race = hero.attribute("con"), hero.profile.race
        tally = working.tally("HP in 90 turns", f"XL {hero.level} + Con {con} − 10", hero.level + con - 10)
        tally.hold(1, None)
        halves = {"Barbarian": 6, "Madman": 3}.get(hero.role, 4 if hero.role in _HARDY_ROLES else 2)
        tally.become(f"your role, {hero.role}", tally.value * halves // 2)
        self.add_hp_bonuses(hero, tally)
        self.take_penalty(hero, tally)
        tally.hold(1, None)
        if "nonliving" in race.traits or hero.race == "incantifier":
            tally.become(f"your race, {hero.race}, does not heal by itself", 0)
        tally.add("regeneration", 90 if "regenerates" in race.traits or "regeneration" in hero.properties else 0)
        if _is_android(hero):
            tally.become("an android that is awake", 0)
        return tally.value

    def add_hp_bonuses(self, hero: Hero, tally: Tally) -> None:
        of_drow = (4 if hero.profile.gender == "female" else 8) if hero.race == "drow" else 0
        tally.add(f"your race, {hero.race}", self.race_hp_bonuses.get(hero.race, of_drow))
        tally.add("a Healer", 10 if hero.role == "Healer" else 0)

    def repairs(self, hero: Hero) -> Distribution[int]:
        """The HP that some races gain by chance each turn, beside their rate."""
        if hero.race == "clockwork automaton":
            return either(1 / max(1, 15 - hero.level // 2), True, False).bind(lambda so: die(10) if so else certain(0))
        if _is_android(hero):
            return either(hero.level % 6 / 6, hero.level // 6 + 2, hero.level // 6 + 1)
        return either(1 / 90, 5, 0).repeated(hero.level // 5 + 1) if hero.race == "incantifier" else certain(0)

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        rate, repairs = self.hp_rate(hero, working), self.repairs(hero)
        if repairs == certain(0):
            if not rate:
                return stopped(f"this race ({hero.race}) heals only with regeneration")
            return _at_rate(rate, self._caveat(hero, needs_rest=False))
        caveats = [] if hero.race == "incantifier" else [_RESTING]
        if hero.race != "clockwork automaton":
            caveats.append("for as long as you have Pw to pay for it")
        cycle = tuple(tuple(repairs.plus(Distribution(gain))) for gain in _at_rate(rate).cycle)
        return Regeneration(cycle, ", ".join(caveats))

    def gained(self, hero: Hero, which: Maximum, turns: int) -> Distribution[int]:
        pw, most = max(hero.build.pw, 0), lacking(hero, which)
        if which == Maximum.HP and hero.race == "incantifier":  # Each 5 HP costs 1 Pw.
            steady = _at_rate(self.hp_rate(hero)).gained(hero.build.turn, turns, most)
            bought = repeated_up_to(self.repairs(hero), turns, min(5 * pw, most))
            return steady.plus(bought).map(lambda hp: min(hp, most))
        if which == Maximum.PW:
            return super().gained(hero, which, turns).map(lambda points: max(points, -pw))
        # Each turn of an android's repair costs 1 Pw.
        return super().gained(hero, which, min(turns, pw) if _is_android(hero) else turns)
