"""The lists of the sheet's pickers, each entry with what choosing it would change."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from planner.advice.casting.aids import casting_aids
from planner.advice.casting.previews import Baseline, Difference
from planner.advice.combat.opponents import target_in
from planner.advice.unidentified import Bounds, Ranges
from planner.catalog.item import Item
from planner.catalog.records import Slot
from planner.character.items import slot_of
from planner.character.plan import Plan
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.planning import edits
from planner.planning.present import known_spells
from planner.reports.armour.exposure import Exposure, damage_change, ends_text
from planner.reports.monsters.listing import the
from planner.reports.offer import CapChange, Choice, Offer, skill_choices
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span, strong
from planner.reports.table import BLANK, Cell, Column, Table, mixed_cell, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_move, outfit_doubt
from planner.reports.wording import (
    change_tone,
    counted,
    fail_sample,
    item_name,
    listed,
    mean,
    number,
    percent,
    signed,
    span,
)
from planner.rules.hero import Hero

_MOST_PREVIEWED = 6


def _worst_shift(move: tuple[Bounds, Bounds]) -> int:
    """Where a piece is unidentified, a change is judged by its worse end."""
    before, after = move
    shifts = after.least - before.least, after.most - before.most
    return max(shifts) if max(shifts) > 0 else min(shifts)


def _move(hero: Hero, spell: str, move: tuple[Bounds, Bounds]) -> Span:
    return Span(f"{spell} {fail_move(hero, *move)}", change_tone(_worst_shift(move)))


def _protection_changes(before: Exposure, after: Exposure) -> list[Span]:
    parts = []
    old_dr, new_dr = Ranges(before.hero).dr, Ranges(after.hero).dr
    if old_dr != new_dr:
        parts.append(Span(f"DR {span(*old_dr)} → {span(*new_dr)}", change_tone(old_dr.least - new_dr.least)))
    old, new = ends_text(before.damage, mean), ends_text(after.damage, mean)
    if old != new:
        hits = f"{ends_text(before.hit_chance, percent)} → {ends_text(after.hit_chance, percent)}"
        text = f"{the(after.target.monster)} hits {hits}, for {old} → {new} a turn"
        parts.append(Span(text, change_tone(after.damage[1] - before.damage[1])))
        if left_out := after.threats[0].not_counted:
            parts.append(Span(f"not counting {listed(left_out, 2)}", Tone.DIM))
    return parts


def _room_change(before: Hero, after: Hero) -> Span | None:
    old, new = before.rules.load.room(before), after.rules.load.room(after)
    if old == new:
        return None
    return Span(f"weight left before Burdened {number(old)} → {number(new)}", Tone.WARN if new < 0 else Tone.DIM)


def _previewed(
    title: str, plan: Plan, hero: Hero, choices: list[Choice], chosen: Callable[[Choice], Hero], *, defence: bool
) -> Offer:
    baseline, figure = Baseline(hero, plan.path.wanted), hero.rules.failure.column_title

    @cache
    def difference(choice: Choice) -> Difference:
        return baseline.against(chosen(choice))

    @cache
    def exposure(choice: Choice | None) -> Exposure:
        return Exposure(Ranges(chosen(choice) if choice else hero), target_in(plan, hero))

    def damage(choice: Choice) -> Cell:
        before, after = exposure(None), exposure(choice)
        if change := damage_change(before, after):
            return Cell(f"{signed(change)}%", change, change_tone(change))
        if ends_text(after.damage, mean) == ends_text(before.damage, mean):
            return BLANK._replace(key=0)
        return Cell(ends_text(after.damage, mean), tip="Damage a turn, over what unidentified pieces can be.")

    def dr(choice: Choice) -> Cell:
        now, after = hero.rules.reduction.shown(hero), Ranges(chosen(choice)).dr
        if after.varies:
            return Cell(f"{signed(after.least - now)} to {signed(after.most - now)}", after.least - now)
        return shift(after.most - now, better=1)

    def shift(change: int, better: int = -1) -> Cell:
        return Cell(signed(change), change, change_tone(-better * change)) if change else BLANK._replace(key=0)

    def ac(choice: Choice) -> Cell:
        change = difference(choice)
        if not change.ac_range:
            return shift(change.ac)
        least, most = change.ac_range
        return Cell(f"{signed(least)} to {signed(most)}", most, change_tone(most))

    def spells(choice: Choice) -> Cell:
        """It names the spell that suffers most, or if none does the one that gains most."""
        change = difference(choice)
        if not change.ranges:
            return Cell(f"gives {listed(change.gained, 2)}", 0, Tone.DIM) if change.gained else BLANK._replace(key=0)
        shifts = {name: _worst_shift(move) for name, move in change.ranges.items()}
        pick = max if max(shifts.values()) > 0 else min
        name = pick(shifts, key=shifts.__getitem__)
        others = Span(f" and {len(shifts) - 1} more" if len(shifts) > 1 else "", Tone.DIM)
        own_aids, held = hero.rules.failure.own_aids, choice.value.item if isinstance(choice.value, Item) else None
        aided = [each for each, change in shifts.items() if change < 0 and held in own_aids(hero.catalog.spells[each])]
        if aided and shifts[name] > 0:  # A wand or book is there for its own spell, so that comes before any loss.
            name, others = aided[0], Span(f", but {len(shifts) - 1} worse", Tone.BAD)
        return mixed_cell(_move(hero, name, change.ranges[name]), others, key=sum(shifts.values()))

    def preview(choice: Choice) -> Paragraph:
        """Each change has the colour of its own direction."""
        change, parts = difference(choice), []
        ranges = Ranges(chosen(choice))
        if piece := next((piece for piece in ranges.pieces if piece.item == choice.value), None):
            doubt = outfit_doubt(ranges, known_spells(hero), hero, of=piece.item)
            parts += [Span(doubt.removesuffix("."), Tone.WARN)] if doubt else []
        if change.lost:
            parts.append(strong(f"Loses {listed(change.lost)}", Tone.BAD))
        if change.gained:
            parts.append(Span(f"Gains {listed(change.gained)}", Tone.GOOD))
        if change.ac_range:
            least, most = (baseline.ac + each for each in change.ac_range)
            parts.append(Span(f"AC {number(baseline.ac)} → {span(least, most)}", change_tone(change.ac_range.most)))
        elif change.ac:
            parts.append(Span(f"AC {number(baseline.ac)} → {number(baseline.ac + change.ac)}", change_tone(change.ac)))
        if change.mc:
            parts.append(Span(f"MC {baseline.mc} → {baseline.mc + change.mc}", change_tone(-change.mc)))
        parts += _protection_changes(exposure(None), exposure(choice)) if defence else []
        worst_first = sorted(change.ranges.items(), key=lambda move: -_worst_shift(move[1]))
        parts += [_move(hero, name, pair) for name, pair in worst_first[:_MOST_PREVIEWED]]
        if len(worst_first) > _MOST_PREVIEWED:
            parts.append(Span(f"{counted(len(worst_first) - _MOST_PREVIEWED, 'more spell')}", Tone.DIM))
        if not worst_first and hero.build.spells:
            parts.append(Span(f"No change to your spells' {figure}", Tone.DIM))
        if defence and (room := _room_change(hero, chosen(choice))):
            parts.append(room)
        if not parts:
            return Paragraph("No change. Tick the spells that you know, to see what it does to them.", Tone.DIM)
        return phrase(*[each for part in parts for each in (Span(" · ", Tone.DIM), part)][1:])

    def name(choice: Choice) -> Cell:
        return Cell(choice.label, bold=choice.owned, badge="owned" if choice.owned else "")

    has_unidentified = any(isinstance(choice.value, Item) and not choice.value.item for choice in choices)
    figures = "10–100 → 10–100%" if has_unidentified or Ranges(hero).pieces else "10 → 100%"
    if not hero.rules.failure.can_fail:
        figures = f"100 Pw → {fail_sample(hero)}"
    sample = "+5 silver dragon scale mail  owned" if defence else "Lift the cap to Skilled (a gift)"
    columns: list[Column[Choice]] = [words_column(title, name, sample, stretch=True)]
    if defence:
        columns += [
            Column("AC", ac, "−10 to −10" if has_unidentified else "−10"),
            *([Column("DR", dr, "−1 to +1" if has_unidentified else "−3")] if hero.rules.reduction.exists else []),
            Column("MC", lambda choice: shift(difference(choice).mc, better=1), "−3"),
            Column(
                f"Damage from\n{the(target_in(plan, hero).monster)}", damage, "+100%", tip="That you take in a turn."
            ),
        ]
    columns.append(
        Column(f"{hero.rules.failure.column_title} of your spells", spells, f"detect monsters {figures} and 9 more")
    )
    return Offer(Table(title, columns, choices, "Nothing matches."), preview)


def catalogue_for(hero: Hero, slot: str) -> list[Item]:
    """All that this hero can have in a slot, artifacts last."""
    catalog = hero.catalog
    artifacts = [Item(artifact.item, artifact=artifact.name) for artifact in catalog.artifacts.values()]
    if slot in edits.HELD:
        own_aids = hero.rules.failure.own_aids
        aids = [name for spell in catalog.spells.values() for name in own_aids(spell) if slot == "wielded"]
        items = [Item(name) for name in sorted((*catalog.weapons, *hero.rules.gear.tools, *aids), key=str.casefold)]
        items += [item for item in artifacts if not slot_of(catalog, item)]
        return [item for item in items if not hero.rules.gear.misfit(hero, hero.held(item))]
    items = [Item(name) for name in sorted(catalog.wearables, key=str.casefold) if catalog.wearables[name].slot == slot]
    items += [Item(name) for name in hero.rules.gear.eyewear if slot == Slot.FACE]
    items += [item for item in artifacts if slot_of(catalog, item) == slot]
    return [item for item in items if not hero.rules.gear.misfit(hero, hero.piece(item))]


def slot_offer(plan: Plan, hero: Hero, slot: str, position: int) -> Offer:
    """Nothing, then the wardrobe, then the catalogue, led by any weapons that help casting."""
    catalog = hero.catalog
    mine = {
        e.item: e.owned for e in plan.wardrobe if slot_of(catalog, e.item) == (None if slot in edits.HELD else slot)
    }
    others = [item for item in catalogue_for(hero, slot) if item not in mine]
    groups: dict[str, list[Item]] = {"In your wardrobe": list(mine)}
    if slot == "wielded":
        groups["Helps you cast"] = aids = casting_aids(hero, others, plan.path.wanted)
        groups["Gives a property"] = giving = [item for item in others if hero.held(item).grants and item not in aids]
        listed_above = {*aids, *giving}
        others = [item for item in others if item not in listed_above]
    groups["Everything else" if any(groups.values()) else ""] = others
    choices = [Choice("nothing", None), *(Choice(item_name(item), item, owned) for item, owned in mine.items())]
    choices += [Choice(item.name, item) for items in groups.values() for item in items if item not in mine]
    replaced = [index for index, piece in enumerate(hero.worn) if piece.slot == slot][position : position + 1]
    kept = tuple(item for index, item in enumerate(hero.build.worn) if index not in replaced)

    def chosen(choice: Choice) -> Hero:
        if slot in edits.HELD:
            return hero.changed(**{slot: choice.value})
        return hero.changed(worn=(*kept, choice.value) if choice.value else kept)

    offer = _previewed(slot.capitalize(), plan, hero, choices, chosen, defence=True)
    headings: dict[object, str] = {item: title for title, items in groups.items() for item in items}
    return replace(offer, table=replace(offer.table, heading=lambda choice: headings.get(choice.value, "")))


def skill_offer(plan: Plan, hero: Hero, skill: str) -> Offer:
    choices, cap = skill_choices(hero.cap(skill)), hero.cap(skill) or 0
    if cap < EXPERT:
        choices.append(Choice(f"Lift the cap to {SKILL_LEVELS[cap + 1].title()} (a gift)", CapChange.LIFT))
    if skill in hero.build.skill_caps:
        choices.append(Choice("Put back the role's own cap", CapChange.RESTORE))

    def chosen(choice: Choice) -> Hero:
        return hero if isinstance(choice.value, CapChange) else hero.with_skill(skill, str(choice.value))

    return _previewed(skill.capitalize(), plan, hero, choices, chosen, defence=False)
