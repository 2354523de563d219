"""What one try at a spell does to Pw, HP and nutrition: an ordered list of steps (spell.c, spelleffects)."""

from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.build import Burden
from planner.character.scales import from_scale
from planner.rules.chance import Distribution, die, either
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero

WEAK = 50  # Falling to this much nutrition costs a point of Str.
_PLENTY = 1_000_000


class CastResult(StrEnum):
    CAST = "cast"
    FAILED = "failed"
    REFUSED = "refused"
    BACKFIRED = "backfired"
    DIED = "died"


class CastContext(Struct, frozen=True):
    """What stays the same throughout one try."""

    hero: Hero
    spell: Spell
    success: float
    from_health: bool = False


class Attempt(Struct, frozen=True):
    """The hero's state part-way through a try, or with a `result` at its end."""

    pw: int
    hp: int
    nutrition: int
    memory: int
    cost: int = 0
    hunger: int = 0
    result: CastResult | None = None
    reason: str = ""  # Of a refusal or a death, as a clause: "you are stunned".
    until: str = ""  # What ends a refusal, if something does: "you eat".
    asked: bool = False  # The game offered to cast from health.
    abuses_wisdom: bool = False


AfterStep = Attempt | Distribution[Attempt]
CastStep = Callable[[CastContext, Attempt], AfterStep]


class Spend(Struct, frozen=True):
    """What a try takes on average."""

    pw: float
    hp: float
    nutrition: float


class Price(Struct, frozen=True):
    """A spell's price to a hero who has enough of everything."""

    cast: Spend
    failed: Spend
    pw: Distribution[int]  # Of a success, which the Amulet makes a roll.
    hp: int  # The most that a success takes.
    needs: tuple[int, int]  # The least and most Pw that the game wants to see first.

    @property
    def can_be_paid(self) -> bool:
        """False for a spell that cannot be cast at any Pw. It then takes nothing, and `needs` is CANNOT_CAST."""
        return self.needs[0] != CANNOT_CAST


def refused(attempt: Attempt, reason: str, until: str = "") -> Attempt:
    return replace(attempt, result=CastResult.REFUSED, reason=reason, until=until)


def lose_health(attempt: Attempt, hp: int, reason: str = "this cast takes all the HP that you have") -> Attempt:
    attempt = replace(attempt, hp=attempt.hp - hp)
    return attempt if attempt.hp > 0 or not hp else replace(attempt, result=CastResult.DIED, reason=reason)


def run(steps: Sequence[CastStep], cast: CastContext, start: Attempt) -> Distribution[Attempt]:
    live, ended = [(start, 1.0)], list[tuple[Attempt, float]]()
    for step in steps:
        before, live = live, []
        for attempt, p in before:
            after = step(cast, attempt)
            for outcome, q in [(after, 1.0)] if isinstance(after, Attempt) else after:
                (ended if outcome.result else live).append((outcome, p * q))
    return Distribution(ended)


class CastingRules:
    free_spell: str | None = "detect food"  # Needs and costs no nutrition.
    spell_for_the_weak: str | None = "restore ability"
    backfire_drains = False
    notes: tuple[str, ...] = ()

    def __init__(self) -> None:
        self._prices: dict[Hashable, Price] = {}

    def refusal_steps(self) -> list[CastStep]:
        """The steps that can stop a try before anything is paid (spell.c, rejectcasting)."""
        return [
            self.refuse_speechless,
            self.refuse_no_free_hand,
            self.backfire,
            self.refuse_hungry,
            self.refuse_low_strength,
            self.refuse_overtaxed,
        ]

    def payment_steps(self) -> list[CastStep]:
        return [self.amulet, self.refuse_low_pw, self.work_out_hunger, self.pay_hunger, self.roll]

    def prepare(self, hero: Hero, spell: Spell, from_health: bool = False) -> tuple[CastContext, Attempt]:
        """A spell that the hero does not know is taken as freshly learned."""
        build = hero.build
        success = 0.0 if self.confusion_spoils(hero, spell) else self.success_chance(hero, spell)
        memory = build.spells.get(spell.name, hero.rules.memory.learned)
        start = Attempt(build.pw, build.hp, build.nutrition, memory, cost=self.cost(hero, spell))
        return CastContext(hero, spell, success, from_health), start

    def attempt(self, cast: CastContext, start: Attempt) -> Distribution[Attempt]:
        return run([*self.refusal_steps(), *self.payment_steps()], cast, start)

    def outcomes(self, hero: Hero, spell: Spell, from_health: bool = False) -> Distribution[Attempt]:
        """One try, before any memory that a success adds."""
        return self.attempt(*self.prepare(hero, spell, from_health))

    def price(self, hero: Hero, spell: Spell) -> Price:
        key = self.price_key(hero, spell)
        if key not in self._prices:
            if len(self._prices) > 500:
                self._prices.clear()
            self._prices[key] = self._work_out_price(hero, spell)
        return self._prices[key]

    def price_key(self, hero: Hero, spell: Spell) -> Hashable:
        """All that the payments read of a hero who has plenty."""
        return hero.race, self.cost(hero, spell), self.amulet_die(hero, spell), self.hunger(hero, spell, 600)

    def _work_out_price(self, hero: Hero, spell: Spell) -> Price:
        cost = self.cost(hero, spell)
        rich = Attempt(_PLENTY, _PLENTY, _PLENTY, 1, cost=cost)
        cast, failed = (run(self.payment_steps(), CastContext(hero, spell, success), rich) for success in (1.0, 0.0))

        def spend(outcomes: Distribution[Attempt]) -> Spend:
            return Spend(
                outcomes.mean_of(lambda after: _PLENTY - after.pw),
                outcomes.mean_of(lambda after: _PLENTY - after.hp),
                outcomes.mean_of(lambda after: _PLENTY - after.nutrition),
            )

        sides = self.amulet_die(hero, spell)
        return Price(
            spend(cast),
            spend(failed),
            pw=cast.map(lambda after: _PLENTY - after.pw),
            hp=_PLENTY - min(after.hp for after in cast.outcomes),
            needs=(cost + min(sides, 1), cost + sides),
        )

    def given_spells(self, hero: Hero) -> dict[str, str]:
        """The spells that this hero can cast with no memory of them, each with what gives it."""
        return {}

    def is_forgotten(self, hero: Hero, spell: Spell) -> bool:
        """So that a cast would backfire."""
        return hero.build.spells.get(spell.name) == 0 and spell.name not in self.given_spells(hero)

    def cost(self, hero: Hero, spell: Spell) -> int:
        return 5 * spell.level

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        """The sides of the die that the Amulet rolls; 0 for none."""
        return 2 * self.cost(hero, spell) if hero.has("amulet") else 0

    def success_chance(self, hero: Hero, spell: Spell) -> float:
        return 1 - hero.rules.failure.fail(hero, spell) / 100

    def confusion_spoils(self, hero: Hero, spell: Spell) -> bool:
        return hero.has("confused")

    def hunger(self, hero: Hero, spell: Spell, cost: int) -> int:
        if spell.name == self.free_spell:
            return 0
        relief = self.hunger_relief(hero)
        return 0 if relief >= 17 else 2 * cost // {15: 2, 16: 4}.get(relief, 1)

    def hunger_relief(self, hero: Hero) -> int:
        """The score that eases hunger from 15 up."""
        return hero.attribute("int") if hero.role == "Wizard" else 0

    def lives_on_pw(self, hero: Hero) -> bool:
        return False

    def has_nutrition(self, hero: Hero) -> bool:
        return True

    def too_hungry(self, hero: Hero, nutrition: int) -> bool:
        return nutrition <= 10

    def becomes_weak(self, nutrition_before: int, nutrition_after: int) -> bool:
        return nutrition_before > WEAK >= nutrition_after

    def weakened(self, hero: Hero) -> Hero:
        """The hero after becoming Weak, which takes a point of base Str (eat.c, newuhs)."""
        strength = max(hero.rules.attributes.base(hero, "str") - 1, 3)
        return hero.changed(attributes=hero.build.attributes | {"str": from_scale("str", strength)})

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        """A sentence on when this hero's casting takes HP, in a game where it can."""
        return None

    # The steps

    def refuse_speechless(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if cast.hero.has("stunned"):
            return refused(attempt, "you are stunned", "your stun wears off")
        if cast.hero.equipped_grants("strangulation"):
            return refused(attempt, "you are being strangled", "you can breathe")
        return attempt

    def refuse_no_free_hand(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        tied = cast.hero.rules.gear.hands_tied(cast.hero)
        return refused(attempt, "a curse leaves you no free hand", "you have a free hand") if tied else attempt

    def backfire(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if attempt.memory != 0:
            return attempt
        ended = replace(attempt, result=CastResult.BACKFIRED, reason="the spell is forgotten")
        if self.backfire_drains:
            return die(self.backfire_die(cast, attempt)).map(lambda lost: replace(ended, pw=max(attempt.pw - lost, 0)))
        return ended

    def backfire_die(self, cast: CastContext, attempt: Attempt) -> int:
        return attempt.cost

    def refuse_hungry(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        exempt = cast.spell.name == self.free_spell or self.lives_on_pw(cast.hero)
        if not exempt and self.too_hungry(cast.hero, attempt.nutrition):
            return refused(attempt, "you are too hungry", "you eat")
        return attempt

    def refuse_low_strength(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if cast.hero.attribute("str") < 4 and cast.spell.name != self.spell_for_the_weak:
            return refused(attempt, "you lack the strength", "your Str is 4 or more")
        return attempt

    def refuse_overtaxed(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if cast.hero.burden_reaches(Burden.OVERTAXED):
            return refused(attempt, "you are carrying too much", "you are no worse than Strained")
        return attempt

    def amulet(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        sides = self.amulet_die(cast.hero, cast.spell)
        if not sides or attempt.pw < attempt.cost:
            return attempt
        return die(sides).map(lambda drain: replace(attempt, pw=max(attempt.pw - drain, 0)))

    def refuse_low_pw(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return refused(attempt, "you do not have enough Pw") if attempt.pw < attempt.cost else attempt

    def food_available(self, cast: CastContext, attempt: Attempt) -> int:
        return attempt.pw if self.lives_on_pw(cast.hero) else attempt.nutrition

    def work_out_hunger(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if cast.spell.name == self.free_spell:
            return attempt
        hunger = self.hunger(cast.hero, cast.spell, attempt.cost)
        return replace(attempt, hunger=min(hunger, self.food_available(cast, attempt) - 3))

    def pay_hunger(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if self.lives_on_pw(cast.hero):
            return replace(attempt, pw=attempt.pw - attempt.hunger)
        if not cast.hero.profile.eats:
            return attempt
        fed = replace(attempt, nutrition=attempt.nutrition - attempt.hunger)
        return self.become_weak(cast, fed) if self.becomes_weak(attempt.nutrition, fed.nutrition) else fed

    def become_weak(self, cast: CastContext, attempt: Attempt) -> Attempt:
        return attempt

    def roll(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return either(cast.success, self.succeed(cast, attempt), self.fail(cast, attempt))

    def succeed(self, cast: CastContext, attempt: Attempt) -> Attempt:
        return replace(attempt, result=CastResult.CAST, pw=attempt.pw - attempt.cost)

    def fail(self, cast: CastContext, attempt: Attempt) -> Attempt:
        return replace(attempt, result=CastResult.FAILED, pw=attempt.pw - int(attempt.cost / 2))
