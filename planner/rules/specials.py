"""What stops a special attack: MC, and the hero's properties (mhitu.c, hitmu and gazemu). Read from the source."""

from planner.rules.blows import Swing
from planner.rules.hits import POISONS

BLUE_DRAGON_ARMOUR = "blue dragon armour"


class SpecialAttackRules:
    # The chance that a hit which MC does not stop has its effect. A kind that is not here has no known figure.
    takes_hold: dict[str, float] = {
        **dict.fromkeys(POISONS, 1 / 8),
        "sleep": 1 / 5,
        **dict.fromkeys(("slow", "lycanthropy", "drain energy"), 1 / 4),
        **dict.fromkeys(("paralysis", "drain life"), 1 / 3),
        **dict.fromkeys(("fire", "cold", "shock", "sticking", "teleport", "sliming", "disenchant"), 1),
    }
    # The kinds that can end the game whatever the hero's HP, at once or some turns later.
    deadly = frozenset(
        {
            *("stoning", "slow stoning", "sliming", "disease", "pestilence", "famine", "digestion", "drowning"),
            *("eat brain", "touch of death", "death", "disintegration", "beheading", "void", "zombification"),
            *("rot and poison", "turn to gold"),
        }
    )
    deaths_counted = frozenset({"touch of death", "disintegration", "beheading", "void"})  # By the rules for a hit.
    reflected_gazes: tuple[str, ...] = ("stoning",)
    blue_dragon_stops_slow = False
    # Attacks of a kind that MC usually stops, by the monster's name, which it does not.
    past_mc: tuple[tuple[str, str], ...] = ()

    def is_warded(self, swing: Swing) -> bool:
        """MC never stops a breath, spit, gaze, engulfing, explosion, spell or passive attack."""
        hero, (how, kind) = swing.hero, (swing.attack.how, swing.attack.kind)
        if not hero.catalog.attack_kinds[kind].warded or (swing.attacker.monster.name, kind) in self.past_mc:
            return False
        return how in hero.rules.blows.melee or how in hero.rules.rounds.follow_ups | hero.rules.rounds.sure_hits

    def ward_chance(self, swing: Swing) -> float:
        return swing.hero.rules.blows.ward_chance(swing.hero.mc) if self.is_warded(swing) else 0.0

    def stoppers(self, swing: Swing) -> list[str]:
        """The properties and things of which any one stops the effect."""
        how, kind = swing.attack.how, swing.attack.kind
        names = list(swing.hero.catalog.attack_kinds[kind].stopped_by)
        stares = (swing.attacker.monster.name, kind) == ("floating eye", "paralysis")
        if how == "breath" or stares or (how == "gaze" and kind in self.reflected_gazes):
            names.append("reflection")
        if kind == "slow" and self.blue_dragon_stops_slow:
            names.append(BLUE_DRAGON_ARMOUR)
        bane = {"lycanthropy": "Werebane", "blindness": "Sunsword" if how in ("gaze", "explode") else ""}.get(kind)
        if bane and bane in swing.hero.catalog.artifacts:
            names.append(bane)
        return names

    def defences(self, swing: Swing) -> frozenset[str]:
        """What the hero has that may be among the `stoppers`."""
        hero = swing.hero
        is_blue = (hero.suit.item.scales or hero.suit.name).startswith("blue dragon")
        return swing.properties | {hero.wielded.artifact.name, BLUE_DRAGON_ARMOUR if is_blue else ""}

    def stopped_by(self, swing: Swing) -> str | None:
        had = self.defences(swing)
        return next((name for name in self.stoppers(swing) if name in had), None)

    def hold_chance(self, swing: Swing) -> float | None:
        """That a hit which nothing stops has its effect; None where that is not known."""
        is_touch = swing.attack.how in swing.hero.rules.blows.melee
        return self.takes_hold.get(swing.attack.kind) if is_touch else None
