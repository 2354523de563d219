"""What would lower a spell's Fail or cost, and when the hero can do it."""

from typing import NamedTuple

from planner.advice.casting.aids import owned_gear
from planner.advice.casting.changes import Advance, Train, action_for, price_of, with_changes
from planner.advice.casting.effects_on_spells import SpellsOfInterest
from planner.advice.casting.improve import Advice, Fix, advise
from planner.advice.casting.powers import needs_a_find
from planner.advice.jobs import Job
from planner.advice.unidentified import Assume, Ranges, fail_assuming
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.plan import Plan
from planner.planning.future import Future
from planner.planning.skill_slots import level_with_slots, slots_in_hand
from planner.reports.prose import Paragraph, Suggestion, phrase
from planner.reports.spans import strong
from planner.reports.spell_table import distance_from_best
from planner.reports.spells.shifts import shifts_text
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import capitalised, fail_text, listed
from planner.rules.failure import CANNOT_CAST
from planner.rules.growth import Maximum
from planner.rules.hero import Hero

_SHOWN_AT_ONCE, _MOST_SINGLES = 2, 10
_APPLY = "Apply"


class Help(NamedTuple):
    verdict: Paragraph  # Empty where the suggestions speak for themselves.
    first: list[Suggestion]
    more: list[Suggestion]


def pw_outlook(plan: Plan, hero: Hero, spell: Spell) -> str:
    """When the hero's maximum Pw is likely to be enough. Empty if it already is."""

    def needed(level: int) -> int:
        later = hero.changed(level=level)
        return later.rules.casting.price(later, spell).needs[0]

    if (now := needed(hero.level)) <= hero.build.max_pw or now == CANNOT_CAST:
        return ""
    future, levels = Future(plan), range(hero.level + 1, MAX_LEVEL + 1)
    level = next((level for level in levels if future.likely(level, Maximum.PW) >= needed(level)), None)
    when = f"You are likely to have enough from XL {level}." if level else "Levels alone are unlikely to bring enough."
    return f"It needs {now:,} Pw, and your maximum is {hero.build.max_pw:,}. {when}"


def _steps(hero: Hero, fix: Fix) -> str:
    """As in "Reach Expert in attack at XL 6 and wear the robe"."""
    level = next((change.level for change in fix.changes if isinstance(change, Advance)), None)
    training = [change for change in fix.changes if isinstance(change, Train)]
    if not level or not training:
        return capitalised(listed(change.words(hero) for change in fix.changes))
    rest = (change.words(hero) for change in fix.changes if not isinstance(change, Advance | Train))
    return capitalised(listed([*(f"{change.words(hero)} at XL {level}" for change in training), *rest]))


class _Writer:
    def __init__(self, plan: Plan, hero: Hero, spell: Spell, target: int) -> None:
        self.hero, self.spell, self.target = hero, spell, target
        self.level_with = level_with_slots(hero, slots_in_hand(hero, plan.path))
        self.spells = SpellsOfInterest(hero, plan.path.wanted)

    def _slots_note(self, fix: Fix) -> str:
        slots = sum(change.slots(self.hero) for change in fix.changes if isinstance(change, Train))
        level = self.level_with(slots)
        return f"You have the {'slot' if slots == 1 else 'slots'} from XL {level}." if level != self.hero.level else ""

    def slots_verdict(self) -> str:
        """Empty unless the highest rank in the spell's school is out of reach for want of slots."""
        school = self.spell.school
        top = Train(school, self.hero.caps.get(school, 0))
        return (
            "" if self.level_with(top.slots(self.hero)) else f"You have too few slots left to {top.words(self.hero)}."
        )

    def suggestion(self, fix: Fix) -> Suggestion:
        hero, spell = self.hero, self.spell
        after = with_changes(hero, fix.changes)
        tone = Tone.GOOD if fix.fail_or_cost <= self.target else Tone.PLAIN
        figure = strong(fail_range_text(hero, Ranges(after).fail_or_cost(spell)), tone)
        price = " ".join(price_of(hero, spell, fix.changes))
        others = [shift for shift in self.spells.shifts(after) if shift.spell != spell.name]
        helped, hurt = [each.spell for each in others if each.change < 0], [each for each in others if each.change > 0]
        also = f"It helps {helped[0] if len(helped) == 1 else f'{len(helped)} other spells'} too." if helped else ""
        worse = f"Worse: {shifts_text(hero, hurt)}." if hurt else ""
        detail = " ".join(filter(None, [price, self._slots_note(fix), also, worse]))
        return Suggestion(phrase(f"{_steps(hero, fix)}: ", figure), detail, _APPLY, action_for(hero, fix.changes))


def _out_of_reach(hero: Hero, spell: Spell, target: int, advice: Advice) -> str:
    best, goal = advice.best_case.fail_or_cost, fail_text(hero, target)
    text = f"This {hero.role} cannot reach {goal}. The best case is {fail_text(hero, best)}"
    if best == CANNOT_CAST:
        text = f"For this {hero.role} it stays {fail_text(hero, best)} with any level, skill and gear"
    if advice.with_top_stat < best:
        stat = hero.rules.failure.stat(hero, spell).capitalize()
        text += f", or {fail_text(hero, advice.with_top_stat)} with {stat} raised to 25 by magic"
    return f"{text}."


def _best_value_first(hero: Hero, spell: Spell, now: int, fixes: list[Fix]) -> list[Fix]:
    """What needs gear that the hero does not own comes last, after a cost that its Pw cannot pay."""

    def order(fix: Fix) -> tuple[bool, bool, float]:
        gain = distance_from_best(hero, spell, now) - distance_from_best(hero, spell, fix.fail_or_cost)
        too_dear = not hero.rules.failure.can_fail and fix.fail_or_cost > hero.build.max_pw
        return any(map(needs_a_find, fix.changes)), too_dear, -gain / sum(change.effort(hero) for change in fix.changes)

    return sorted(fixes, key=order)


def what_would_help(plan: Plan, hero: Hero, spell: Spell, target: int, assume: Assume) -> Job[Help]:
    now, outlook = fail_assuming(hero, spell, assume), pw_outlook(plan, hero, spell)
    if now <= target:
        has_target = target > hero.rules.failure.best_possible(hero, spell)
        met = f"At {fail_text(hero, now)} it already meets your target." if has_target else ""
        return Help(Paragraph(f"{met} {outlook}".strip()), [], [])
    owned = owned_gear(plan, hero)
    advice = yield from advise(hero, spell, owned, target, assume, slots_in_hand(hero, plan.path))
    writer, singles = _Writer(plan, hero, spell, target), _best_value_first(hero, spell, now, advice.singles)
    first = singles[:_SHOWN_AT_ONCE]
    if advice.best_case.changes and advice.best_case not in first:
        first.append(advice.best_case)
    more = [fix for fix in singles[:_MOST_SINGLES] if fix not in first]
    suggestions = []
    for fix in (*first, *more):
        suggestions.append(writer.suggestion(fix))
        yield
    verdict = [
        *([] if advice.shortest else [_out_of_reach(hero, spell, target, advice), writer.slots_verdict()]),
        "No single change helps." if first and not singles else "",
        outlook,
    ]
    return Help(Paragraph(" ".join(filter(None, verdict))), suggestions[: len(first)], suggestions[len(first) :])
