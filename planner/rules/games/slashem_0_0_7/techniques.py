"""The techniques of SLASH'EM that touch Pw or spells (tech.c, techeffects, draw_energy and blitz_power_surge)."""

from collections.abc import Callable
from functools import lru_cache

from planner.rules.chance import Distribution, certain, die, either, uniform
from planner.rules.games.slashem_0_0_7.body import technique_level
from planner.rules.hero import Hero
from planner.rules.techniques import TechniqueResult, TechniqueRules, TechniqueTry, TechniqueUse
from planner.rules.working import SILENT, Working

# A technique's own step. It is given the use as it would be if the technique did nothing.
TechniqueStep = Callable[[TechniqueTry, TechniqueUse], TechniqueUse]
_DRAWS = 15
_SIGIL_COSTS = {"sigil of tempest": 50, "sigil of control": 30, "sigil of discharge": 100}
_PW_FROM = {"tree": 5, "ice": 5, "lava": 5, "cloud": 5, "moat": 4, "pool": 3, "fountain": 2, "grave": -4}


def refuse(use: TechniqueUse, reason: str) -> TechniqueUse:
    return use._replace(result=TechniqueResult.REFUSED, reason=reason)


def is_desperate(hero: Hero, max_pw: int) -> bool:
    """When the list of techniques shows LIMIT."""
    build = hero.build
    mood = (build.turn + build.max_hp + 10) * (build.turn + max_pw + hero.level + 10) % 101 // 8
    return 10 * build.hp < build.max_hp and (build.hp == 1 or mood % 2 == 0)


@lru_cache(maxsize=32)
def _usual_wait(level: int) -> Distribution[int]:
    return uniform(500, 1_499).map(lambda turns: turns * (100 - level) // 100)


class Techniques(TechniqueRules):
    giving_pw = {"draw energy": 17, "power surge": 1}
    terrains = ("altar", "throne", *_PW_FROM, "sink", "toilet", "floor")

    def __init__(self) -> None:
        self.names = tuple(self.steps())

    def steps(self) -> dict[str, TechniqueStep]:
        return {
            "reinforce memory": self.reinforce_memory,
            "power surge": self.power_surge,
            "draw energy": self.draw_energy,
            **dict.fromkeys(_SIGIL_COSTS, self.sigil),
            "chi healing": lambda attempt, use: self.chi(attempt, use, 2 * use.level + 4),
            "chi strike": lambda attempt, use: self.chi(attempt, use, use.level + 4),
            "spirit bomb": self.spirit_bomb,
        }

    def level(self, hero: Hero, name: str) -> int:
        return technique_level(hero, name)

    def use(self, attempt: TechniqueTry, working: Working = SILENT) -> TechniqueUse:
        hero, level = attempt.hero, self.level(attempt.hero, attempt.name)
        use = TechniqueUse(TechniqueResult.USED, level, certain(hero.build.pw), hero.build.max_pw)
        if level < 1:
            return refuse(use, "you do not have this technique")
        if attempt.name in hero.build.conditions:
            return refuse(use, "it is still running")
        if attempt.waiting and not is_desperate(hero, hero.build.max_pw):
            return refuse(use, "you must wait to use it again")
        wait = working.spread("The usual wait before a technique's next use", "to begin with", 0)
        wait.become(f"(499 + d1000) × (100 − its level, {level}) / 100", _usual_wait(level))
        use = self.steps()[attempt.name](attempt, use._replace(wait=wait.value))
        return use._replace(wait=certain(attempt.waiting)) if is_desperate(hero, use.max_pw) else use

    def reinforce_memory(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        hero = attempt.hero
        memory, technique = hero.build.spells.get(attempt.spell or "", 0), hero.rules.memory.reinforcing(hero)
        failed = use._replace(result=TechniqueResult.FAILED, wait=certain(0), memory=memory)
        if hero.has("confused") or hero.has("stunned"):
            return failed._replace(reason="you are confused or stunned")
        if not technique or not 0 < memory <= technique.works_at:
            return failed._replace(reason="the spell is forgotten, or has more than 1,000 turns left")
        return use._replace(memory=memory + technique.adds)

    def power_surge(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        surge = 50 + 2 * use.level
        return use._replace(pw=certain(use.max_pw + surge), max_pw=use.max_pw + surge, turns=certain(surge + 1))

    def draw_energy(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        most = use.max_pw
        if attempt.hero.build.pw == most:
            return refuse(use, "your Pw is full")
        draw = either(1 / 8, True, False).bind(lambda is_it: self.draw(attempt.beside if is_it else None, most))
        # A draw that passes the maximum ends the drawing, and one that only reaches it does not.
        drawing = use.pw.map(lambda pw: (pw, False))
        for _ in range(_DRAWS):
            drawing = Distribution(
                ((pw, True) if is_over else (min(max(pw + drawn, 0), most), pw + drawn > most), p * q)
                for (pw, is_over), p in drawing
                for drawn, q in draw
            )
        return use._replace(pw=drawing.map(lambda state: state[0]))

    def draw(self, terrain: str | None, max_pw: int) -> Distribution[int]:
        if terrain == "sink":
            return either(1 / 3, 2, 1)
        if terrain == "toilet":
            return either(1 / 2, 2, -2)
        grand = {"altar": max(max_pw // 4, 7), "throne": max(max_pw // 6, 6)}
        return certain((_PW_FROM | grand).get(terrain or "", 1))

    def sigil_cost(self, name: str, level: int) -> int:
        return _SIGIL_COSTS[name] - level // 5

    def sigil(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        cost, pw = self.sigil_cost(attempt.name, use.level), attempt.hero.build.pw
        if pw < cost:
            return refuse(use, f"it needs {cost} Pw")
        turns = die(6 if attempt.name == "sigil of tempest" else 4).plus(die(use.level // 5 + 1)).plus(certain(2))
        return use._replace(pw=certain(pw - cost), turns=turns, wait=certain(0))

    def chi(self, attempt: TechniqueTry, use: TechniqueUse, turns: int) -> TechniqueUse:
        return refuse(use, "you have no Pw") if attempt.hero.build.pw < 1 else use._replace(turns=certain(turns))

    def spirit_bomb(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        hero = attempt.hero
        if hero.wielded or hero.shield:
            return refuse(use, "it needs both hands free")
        return use._replace(pw=certain(max(hero.build.pw - 10 - use.level // 5, 0)))
