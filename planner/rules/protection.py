"""The spell of protection: the points of AC that each cast adds (spell.c, cast_protection)."""

from planner.rules.arithmetic import div
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Working


class ProtectionRules:
    def points_after(self, hero: Hero, casts: int, working: Working = SILENT) -> list[int]:
        """The spell's points after each of so many casts in a row, on top of those that are running."""
        ac = hero.changed(spell_protection=0).ac
        tally = working.tally("Points from the protection spell", "already running", hero.build.spell_protection)
        totals = []
        for cast in range(1, casts + 1):
            tally.add(f"cast {cast}", max(self.gain(hero, ac, tally.value), 0))
            totals.append(tally.value)
        return totals

    def totals(self, hero: Hero) -> list[int]:
        """The points after each further cast that adds any."""
        # No cast adds less than 1, and no hero has more than 4 × 5 points.
        return sorted(set(self.points_after(hero, 20)) - {hero.build.spell_protection})

    def ac_after(self, hero: Hero, casts: int) -> list[int]:
        return [hero.changed(spell_protection=points).ac for points in self.points_after(hero, casts)]

    def gain(self, hero: Hero, ac_without: int, points: int) -> int:
        """The better the AC already is, the sooner further casts stop helping."""
        return hero.level.bit_length() - points // (4 - min(self.tens_of_ac(ac_without, points), 3))

    def tens_of_ac(self, ac_without: int, points: int) -> int:
        return div(10 - ac_without, 10)
