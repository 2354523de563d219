"""A monster's whole turn against the hero: its hits, its damage, the chance that it kills, and its special attacks.

The hero stands next to it, is not yet held, and has been found. A round's attacks share one roll of the hero's AC, and
some depend on those before them, so a round is worked out as the distribution of which hits land.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from planner.catalog.records import Attack
from planner.rules.blows import MISS, Swing
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.hits import KILLS
from planner.rules.targets import Target

if TYPE_CHECKING:
    import numpy

    Losses = numpy.typing.NDArray[numpy.floating]

_WEAPON_HOWS = ("weapon", "off-hand weapon", "extra weapon", "many weapons", "mirrored weapon")
_HOWS_IN_WORDS = {
    "spell": "its spells",
    "engulf": "being engulfed",
    "explode": "its explosion",
    "explode on death": "its explosion when it dies",
    "passive": "what touching it does",
    "arrow": "its missiles",
    "tinker": "its tinkering",
}
# The hits that land in a round, each as its place in `Threat.damages`.
Landed = tuple[int, ...]


class MeleeAttack(NamedTuple):
    swing: Swing
    hit_chance: float  # That it lands in a round, if the round gets as far as it.
    damage: Distribution[int] | None  # Of a hit, with KILLS for a death outright. None where it is not known.


class SpecialAttack(NamedTuple):
    """An attack that does more than physical damage."""

    attack: Attack
    mc_stops: float | None  # The chance that this hero's MC stops it; None where no MC can.
    stopped_by: str | None  # What the hero has that stops it.
    would_stop: tuple[str, ...]  # All that would.
    takes_hold: float | None  # For a hit that nothing stops; None where that is not known.
    helm_stops: float  # The chance that this hero's helm does.
    is_deadly: bool  # Its effect can end the game whatever the hero's HP.


class Threat(NamedTuple):
    rounds: Distribution[int]  # In a turn.
    attacks: tuple[MeleeAttack, ...]
    landed: Distribution[Landed]
    damages: tuple[Distribution[int], ...]
    specials: tuple[SpecialAttack, ...]
    not_counted: tuple[str, ...]  # All that can make it worse than the figures say, each as a noun: "its spells".
    reliefs: tuple[str, ...]  # Sentences on what can make it less bad.
    doubt: str | None  # Why even its blows are not exact, as a clause.

    @property
    def hit_chance(self) -> float | None:
        """Of its first attack in melee; None if it has none."""
        return self.attacks[0].hit_chance if self.attacks else None

    @property
    def damage_a_turn(self) -> float:
        """On average. A hit that kills outright is in `kill_chance`, and adds nothing here."""
        means = [mean_damage(damage) for damage in self.damages]
        return self.rounds.mean() * self.landed.mean_of(lambda hits: sum(means[hit] for hit in hits))

    @property
    def most_damage(self) -> int:
        """In one turn, but for a hit that kills outright."""
        worst = [max((points for points in each.outcomes if points < KILLS), default=0) for each in self.damages]
        return self.rounds.span()[1] * max(sum(worst[hit] for hit in hits) for hits in self.landed.outcomes)

    def kill_chance(self, hp: int) -> float:
        """That one turn of the counted attacks kills a hero with this much HP."""
        hp = max(hp, 1)
        if self.most_damage < hp:
            spared = [1 - damage.chance_that(lambda points: points >= KILLS) for damage in self.damages]
            a_round = 1 - self.landed.mean_of(lambda hits: 1 - prod(spared[hit] for hit in hits))
            return self.rounds.mean_of(lambda rounds: 1 - a_round**rounds)
        return _kill_chance(self, hp)


def mean_damage(damage: Distribution[int]) -> float:
    return sum(points * p for points, p in damage if points < KILLS)


def threat(hero: Hero, attacker: Target) -> Threat:
    rules, ac, properties = hero.rules, hero.ac, hero.properties
    swings = [Swing(hero, attacker, *each, ac, properties) for each in rules.rounds.attacks(hero, attacker)]
    in_melee = rules.blows.melee | rules.rounds.follow_ups | rules.rounds.sure_hits
    melee = [swing for swing in swings if swing.attack.how in in_melee]
    one_round = _OneRound(melee)
    unknown = [swing for swing in swings if swing not in melee or not rules.hits.counts(swing)]
    return Threat(
        rounds=rules.rounds.rounds(attacker),
        attacks=one_round.attacks,
        landed=one_round.landed,
        damages=tuple(one_round.damages),
        specials=tuple(dict.fromkeys(_special(swing) for swing in swings if swing.attack.kind != "physical")),
        not_counted=tuple(dict.fromkeys(_not_counted(hero, attacker, melee, unknown))),
        reliefs=tuple(rules.rounds.reliefs(hero, attacker)) if melee else (),
        doubt=rules.blows.why_not_exact(hero, attacker),
    )


def _special(swing: Swing) -> SpecialAttack:
    rules = swing.hero.rules.specials
    ward = rules.ward_chance(swing)
    return SpecialAttack(
        swing.attack,
        ward if ward or rules.is_warded(swing) else None,
        rules.stopped_by(swing),
        tuple(rules.stoppers(swing)),
        rules.hold_chance(swing),
        swing.hero.rules.hits.helm_chance(swing) if swing.attack.kind == "eat brain" else 0,
        swing.attack.kind in rules.deadly,
    )


def _not_counted(hero: Hero, attacker: Target, melee: list[Swing], unknown: list[Swing]) -> Iterator[str]:
    specials = hero.rules.specials
    if any(swing.attack.how in _WEAPON_HOWS for swing in melee):
        yield "what a wielded weapon adds"
    for swing in unknown:
        how = swing.attack.how
        yield f"its {swing.attack.kind} attack" if swing in melee else _HOWS_IN_WORDS.get(how, f"its {how}")
    for swing in melee:
        kind = swing.attack.kind
        if (
            kind in specials.deadly - specials.deaths_counted
            and swing not in unknown
            and not specials.stopped_by(swing)
        ):
            yield f"death by {kind}" if kind != "eat brain" else "death by losing your brain"
    if melee:
        yield from hero.rules.rounds.aggravations(hero, attacker)


class _SoFar(NamedTuple):
    """Part of a round."""

    hits: Landed
    places: tuple[int, ...]  # Of the last two attacks, those that have hit.
    is_over: bool = False


class _OneRound:
    def __init__(self, swings: list[Swing]) -> None:
        self.damages: list[Distribution[int]] = []
        self._known: dict[tuple[Attack, int | None], int] = {}
        rolls = swings[0].hero.rules.blows.ac_rolls(swings[0]) if swings else MISS
        aims = [swing.hero.rules.blows.aim(swing) for swing in swings]
        self._landings: dict[int, float] = defaultdict(float)
        self.landed: Distribution[Landed] = Distribution(
            (hits, p * q)
            for roll, p in rolls
            for hits, q in self._after_roll([swing._replace(ac_roll=roll) for swing in swings], aims, p)
        )
        self.attacks = tuple(self._attack(swing) for swing in swings)

    def _attack(self, swing: Swing) -> MeleeAttack:
        rules = swing.hero.rules
        rolls = swing.attack.how in rules.blows.melee
        chance = rules.blows.hit_chance(swing) if rolls else min(self._landings[swing.place], 1.0)
        if not rules.hits.counts(swing):
            return MeleeAttack(swing, chance, None)
        if not rules.hits.follows_ac_roll(swing):
            return MeleeAttack(swing, chance, self.damages[self._hit(swing)])
        ways, aim = (
            [swing._replace(ac_roll=roll) for roll in rules.blows.ac_rolls(swing).outcomes],
            rules.blows.aim(swing),
        )
        weights = [rules.blows.chance_at(way, aim) if rolls and chance else 1 for way in ways]
        likely = Distribution(
            (self._hit(way), weight / sum(weights)) for way, weight in zip(ways, weights, strict=True)
        )
        return MeleeAttack(swing, chance, likely.bind(self.damages.__getitem__))

    def _hit(self, swing: Swing) -> int:
        """The place in `damages` of what this swing does when it hits."""
        hits = swing.hero.rules.hits
        key = swing.attack, swing.ac_roll if hits.follows_ac_roll(swing) else None
        if key not in self._known:
            damage = hits.damage(swing) if hits.counts(swing) else MISS
            if damage not in self.damages:
                self.damages.append(damage)
            self._known[key] = self.damages.index(damage)
        return self._known[key]

    def _after_roll(self, swings: list[Swing], aims: list[int], weight: float) -> Iterator[tuple[Landed, float]]:
        states = {_SoFar((), ()): 1.0}
        for swing, aim in zip(swings, aims, strict=True):
            rounds, place = swing.hero.rules.rounds, swing.place
            counts, ends, follows = rounds.hits(swing, aim), rounds.ends_round(swing), rounds.needs_hits_before(swing)
            usual, second = self._hit(swing), self._hit(swing._replace(attack=rounds.after_a_hit(swing)))
            before, states = states, defaultdict(float)
            for state, p in before.items():
                last = (place - 1,) if place - 1 in state.places else ()
                is_made = not state.is_over and (not follows or state.places == (place - 2, place - 1))
                for count, q in counts if is_made else MISS:
                    if not count:
                        states[_SoFar(state.hits, last, state.is_over)] += p * q
                        continue
                    self._landings[place] += weight * p * q
                    hits = tuple(sorted(state.hits + (second if last else usual,) * count))
                    states[_SoFar(hits, (*last, place))] += p * q * (1 - ends)
                    if ends:
                        states[_SoFar(hits, (), is_over=True)] += p * q * ends
        return ((state.hits, p) for state, p in states.items())


def _kill_chance(turn: Threat, hp: int) -> float:
    """Each array has the chance of every loss below `hp`, and last the chance of that much or more."""
    import numpy  # Slow to import, and needed only when a turn can take all the hero's HP.

    def added(first: "Losses", second: "Losses") -> "Losses":
        sums = numpy.convolve(first, second)
        return numpy.append(sums[:hp], sums[hp:].sum()) if len(sums) > hp + 1 else sums

    singles = [
        numpy.bincount([min(points, hp) for points in damage.outcomes], [p for _, p in damage]).astype(float)
        for damage in turn.damages
    ]
    totals: dict[Landed, Losses] = {(): numpy.ones(1)}

    def total(hits: Landed) -> "Losses":
        if hits not in totals:
            totals[hits] = added(total(hits[:-1]), singles[hits[-1]])
        return totals[hits]

    a_round = numpy.zeros(hp + 1)
    for hits, p in turn.landed:
        a_round[: len(total(hits))] += p * total(hits)
    so_far, deaths = totals[()], [0.0]
    for _ in range(turn.rounds.span()[1]):
        so_far = added(so_far, a_round)
        deaths.append(float(so_far[hp]))
    return min(turn.rounds.mean_of(deaths.__getitem__), 1.0)
