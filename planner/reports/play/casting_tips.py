"""Suggestions that would make the known and wanted spells work better."""

from collections.abc import Iterator
from typing import NamedTuple

from planner.advice.casting.aids import owned_gear
from planner.advice.casting.changes import Equip, Train, action_for, gear_price
from planner.advice.casting.effects_on_spells import Shift, SpellsOfInterest
from planner.advice.jobs import Job
from planner.advice.unidentified import Ranges
from planner.character.plan import Plan
from planner.character.scales import SKILL_LEVELS
from planner.planning.present import ac_was_shown, hero_in_game
from planner.planning.skill_slots import level_with_slots, slots_in_hand
from planner.reports.places import Page, Side
from planner.reports.play.tips import Tip, Urgency
from planner.reports.prose import Paragraph, Suggestion, phrase
from planner.reports.spans import Span, strong
from planner.reports.spells.shifts import shift_text, shifts_text
from planner.reports.unidentified import outfit_doubt
from planner.reports.wording import counted, listed
from planner.rules.hero import Hero

# Losing AC or a property is suggested only for a spell whose Fail or cost falls by this much.
_WORTH_A_TRADE = 10


def unidentified_gear(plan: Plan, hero: Hero) -> Job[list[Tip]]:
    ranges = Ranges(hero)
    doubt = outfit_doubt(
        ranges, SpellsOfInterest(hero, plan.path.wanted).spells, hero_in_game(plan), knows_ac=ac_was_shown(plan, hero)
    )
    yield
    if not doubt:
        return []
    words = Paragraph(f"Not identified yet: {listed((f'the {p.label}' for p in ranges.pieces), 3)}.")
    return [Tip(Urgency.GAIN, Suggestion(words, doubt, "Wardrobe", Side.WARDROBE))]


def _takes(hero: Hero, shifts: list[Shift]) -> list[str | Span]:
    more = f", and helps {counted(len(shifts) - 1, 'more spell')}" if shifts[1:] else ""
    return [" takes ", strong(shifts[0].spell), f" {shift_text(hero, shifts[0])}{more}."]


def next_skill(plan: Plan, hero: Hero) -> Job[list[Tip]]:
    """The rank that helps most of those that the free slots pay for, or else the one that comes soonest."""
    spells, free = SpellsOfInterest(hero, plan.path.wanted), slots_in_hand(hero, plan.path)
    level_with, options = level_with_slots(hero, free), []
    for school in dict.fromkeys(spell.school for spell in spells.spells):
        for rank in range(hero.trained(school) + 1, hero.caps.get(school, 0) + 1):
            step = Train(school, rank)
            slots, shifts = step.slots(hero), spells.shifts(step.of(hero))
            yield
            if shifts and (level := level_with(slots)):
                options.append(((level, sum(shift.change for shift in shifts) / slots), step, shifts))
                break
    if not options:
        return []
    (level, _), step, shifts = min(options, key=lambda option: option[0])
    price = counted(step.slots(hero), "skill slot")
    if level == hero.level:
        urgency, detail = Urgency.GAIN, f"It costs {price}, and you have {free} free."
    else:
        urgency, detail = Urgency.LATER, f"It costs {price}, which you will have at XL {level}."
    words = phrase(f"{SKILL_LEVELS[step.rank].title()} in {step.skill}", *_takes(hero, shifts))
    return [Tip(urgency, Suggestion(words, detail, "Path", Page.PATH))]


class _Swap(NamedTuple):
    change: Equip
    shifts: list[Shift]
    ac_gain: int
    is_free: bool  # Nothing gets worse.

    @property
    def merit(self) -> tuple[int, int]:
        return -sum(shift.change for shift in self.shifts), self.ac_gain


def _changes_of_gear(plan: Plan, hero: Hero) -> Iterator[Equip]:
    """Each piece taken off, and each owned one put on, unless it is cursed or a curse is in the way."""
    gear = hero.rules.gear
    open_slots, on = set(hero.catalog.armour_slots) - gear.stuck_slots(hero), (*hero.build.worn, hero.build.wielded)
    yield from (Equip(piece.slot, None) for piece in hero.armour if piece.slot in open_slots)
    for item in dict.fromkeys(item for item in owned_gear(plan, hero) if item not in on):
        if item.buc == "cursed":
            continue
        if (held := hero.held(item)).name not in hero.catalog.wearables:
            if not gear.weapon_sticks(hero) and not gear.misfit(hero, held):
                yield Equip("wielded", item)
        elif (piece := hero.piece(item)).slot in open_slots and not piece.guessed and not gear.misfit(hero, piece):
            yield Equip(piece.slot, item)


def _gear_tip(hero: Hero, swap: _Swap) -> Tip:
    change = swap.change
    harmless = ", and none of your spells suffers" if hero.build.spells else ""
    helped = [shift for shift in swap.shifts if shift.change < 0]
    verb = "Taking off" if change.item is None else "Wielding" if change.slot == "wielded" else "Wearing"
    gain = _takes(hero, helped) if helped else [f" gains {swap.ac_gain} AC{harmless}."]
    words = phrase(f"{verb} the ", strong(change.label(hero)), *gain)
    price = " ".join(gear_price(hero, [change]))
    hurt = [shift for shift in swap.shifts if shift.change > 0]
    detail = " ".join(filter(None, [price, f"Worse: {shifts_text(hero, hurt)}." if hurt else ""]))
    button = "Try it on" if change.item else "Try without"
    suggestion = Suggestion(words, detail, button, action_for(hero, [change]))
    return Tip(Urgency.GAIN if swap.is_free else Urgency.TRADE, suggestion)


def better_gear(plan: Plan, hero: Hero) -> Job[list[Tip]]:
    """The best change of one piece that costs nothing, and the best that gives up some defence for a spell."""
    spells, swaps = SpellsOfInterest(hero, plan.path.wanted), []
    ac, mc, properties = hero.ac, hero.mc, hero.properties
    for change in _changes_of_gear(plan, hero):
        after = change.of(hero)
        if change.slot not in ("wielded", "shield") or not hero.rules.gear.clash(after, after.shield):
            shifts = spells.shifts(after)
            no_worse = after.ac <= ac and after.mc >= mc and properties <= after.properties
            no_worse &= hero.rules.reduction.shown(after) >= hero.rules.reduction.shown(hero)
            swaps.append(_Swap(change, shifts, ac - after.ac, no_worse and all(each.change < 0 for each in shifts)))
        yield
    free = [swap for swap in swaps if swap.is_free and swap.merit > (0, 0)]
    best_free = max((swap.merit[0] for swap in free), default=0)
    trades = [swap for swap in swaps if not swap.is_free and swap.merit[0] >= best_free + _WORTH_A_TRADE]
    return [_gear_tip(hero, max(each, key=lambda swap: swap.merit)) for each in (free, trades) if each]
