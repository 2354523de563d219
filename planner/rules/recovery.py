"""How fast Pw and HP come back to a hero who stands still (allmain.c, moveloop and regen_hp)."""

from planner.character.build import Burden
from planner.rules.chance import Distribution, certain, die
from planner.rules.growth import Maximum
from planner.rules.hero import Hero
from planner.rules.regeneration import Regeneration, every, stopped
from planner.rules.working import SILENT, Working

TOO_HEAVY = "your load makes you Stressed or worse"


def lacking(hero: Hero, which: Maximum) -> int:
    build = hero.build
    return max(build.max_pw - build.pw if which == Maximum.PW else build.max_hp - build.hp, 0)


class RecoveryRules:
    pw_base = 38
    pw_paces = {"Wizard": 3}
    hp_base = 42
    reads_healthstones = False

    def gained(self, hero: Hero, which: Maximum, turns: int) -> Distribution[int]:
        pace = self.pw(hero) if which == Maximum.PW else self.hp(hero)
        return pace.gained(hero.build.turn, turns, lacking(hero, which))

    # Pw

    def pw(self, hero: Hero, working: Working = SILENT) -> Regeneration:
        if why := self.what_stops_pw(hero):
            return stopped(why)
        return self.pw_pace(hero, working)

    def what_stops_pw(self, hero: Hero) -> str | None:
        return TOO_HEAVY if hero.burden_reaches(Burden.STRESSED) and self.burden_stops_pw(hero) else None

    def burden_stops_pw(self, hero: Hero) -> bool:
        return "energy regeneration" not in hero.properties

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        sides = self.pw_die(hero)
        title, pace = f"Turns between gains of d{sides} Pw", self.pw_paces.get(hero.role, 4)
        usual = (self.pw_base - hero.level) * pace // 6
        tally = working.tally(title, f"({self.pw_base} − XL {hero.level}) × {pace} / 6", usual)
        for why in self.doubles_pw_interval(hero):
            tally.become(why, 2 * tally.value)
        if "energy regeneration" in hero.properties:
            tally.become("energy regeneration", self.energetic_interval(hero))
        return every(tally.value, die(sides))

    def doubles_pw_interval(self, hero: Hero) -> list[str]:
        return []

    def energetic_interval(self, hero: Hero) -> int:
        return 1

    def pw_die(self, hero: Hero) -> int:
        return (hero.attribute("int") + hero.attribute("wis")) // 15 + 1

    # HP

    def hp(self, hero: Hero, working: Working = SILENT) -> Regeneration:
        if why := self.what_stops_hp(hero):
            return stopped(why)
        return self.hp_pace(hero, working)

    def what_stops_hp(self, hero: Hero) -> str | None:
        return None

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        health = self.health(hero)
        level, con = hero.level + health, hero.attribute("con") + health
        if level <= 9:
            gain, why = certain(1), f"{self.hp_base} / (XL {hero.level} + 2) + 1"
            interval = self.hp_base // (hero.level + 2) + 1
        else:
            gain, interval = self.seasoned_gain(level, con), 3
            why = f"from XL 10, with {health:+} to XL and Con for healthstones" if health else "from XL 10"
        most = gain.span()[1]
        tally = working.tally(f"Turns between gains of {'up to ' if most > 1 else ''}{most} HP", why, interval)
        tally.become("you heal more slowly in the light", self.hp_slowness(hero) * interval)
        regenerates = "regeneration" in hero.properties
        if regenerates:
            tally.remark("regeneration gives 1 HP on each other turn")
        return every(tally.value, gain, int(regenerates))

    def seasoned_gain(self, level: int, con: int) -> Distribution[int]:
        return certain(1) if con <= 12 else die(con).map(lambda roll: min(roll, level - 9))

    def hp_slowness(self, hero: Hero) -> int:
        return 1

    def health(self, hero: Hero) -> int:
        """What healthstones add to XL and Con (attrib.c, recalc_health)."""
        stones = hero.build.healthstones
        return 2 * stones.blessed + stones.uncursed - 2 * stones.cursed if self.reads_healthstones else 0
