"""How many missiles a monster throws or fires at once (mthrowu.c, monmulti)."""

from planner.catalog.records import Monster
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.multishot import MultishotRules, Throw
from planner.rules.working import SILENT, RolledTally, Working


class MonsterShot(Throw, frozen=True):
    monster: Monster
    race: str | None
    hero: Hero  # In dNetHack a monster borrows the hero's level and quick draw.


class MonsterMultishotRules:
    # Monsters earn role and race bonuses as a hero does under these rules.
    hero_rules: MultishotRules = MultishotRules()
    rank_bonuses = {"prince": 2, "lord": 1, "player": 1}
    # For monsters that have no rank.
    many_handed: dict[str, int] = {}
    roles = {
        "caveman": "Caveman",
        "monk": "Monk",
        "ranger": "Ranger",
        "rogue": "Rogue",
        "samurai": "Samurai",
        "ninja": "Samurai",
    }
    own_skills: dict[str, tuple[str, ...]] = {"ninja": ("dart", "shuriken")}
    own_pairs: dict[str, tuple[str, str]] = {}
    elven_arrows: tuple[str, ...] = ("elven arrow",)  # They gain a shot unless cursed.
    reads_hero = False
    elven_bows: tuple[str, ...] = ("elven bow",)

    def volley(self, shot: MonsterShot, working: Working = SILENT) -> Distribution[int]:
        shots = working.spread("Volley", "the first missile", 1)
        self.fire(shot, shots)
        return shots.value

    def fire(self, shot: MonsterShot, shots: RolledTally) -> None:
        if reason := self.hero_rules.why_unfit(shot):
            shots.remark(reason)
        else:
            self.rank_bonus(shot, shots)
            self.count(shot, shots)

    def count(self, shot: MonsterShot, shots: RolledTally) -> None:
        self.gear_bonuses(shot, shots)
        shots.roll()
        self.after_roll(shot, shots)
        self.kind_bonuses(shot, shots)
        self.hero_rules.cut_to_stack(shot, shots)
        shots.at_least_one()

    def rank_bonus(self, shot: MonsterShot, shots: RolledTally) -> None:
        rank = shot.monster.rank
        if rank:
            shots.add("a player monster" if rank == "player" else f"a {rank}", self.rank_bonuses.get(rank, 0))
        else:
            shots.add("this kind of monster throws more", self.many_handed.get(shot.monster.name, 0))

    def gear_bonuses(self, shot: MonsterShot, shots: RolledTally) -> None:
        missile, launcher = shot.missile, shot.launcher
        shots.add(f"{missile.name}, not cursed", missile.name in self.elven_arrows and not missile.cursed)
        if shot.launched:
            shots.add(f"{launcher.name}, not cursed", launcher.name in self.elven_bows and not launcher.cursed)
            if launcher.enchantment >= 2:
                shots.add(f"a {launcher.enchantment:+} launcher", (launcher.enchantment + 1) // 3)

    def after_roll(self, shot: MonsterShot, shots: RolledTally) -> None:
        pass

    def kind_bonuses(self, shot: MonsterShot, shots: RolledTally) -> None:
        name = shot.monster.name
        earned = (
            self.hero_rules.role_bonus(self.roles.get(name, ""), shot)
            or shot.skill in self.own_skills.get(name, ())
            or (name in self.own_pairs and shot.is_pair(*self.own_pairs[name]))
        )
        shots.add(f"the {name} bonus for this missile", earned)
        shots.add(f"the {shot.race} bonus for this missile", self.hero_rules.race_bonus(shot.race, shot))
