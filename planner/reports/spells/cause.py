"""Why a spell's Fail or cost is what it is, in plain words. Each cause is found by asking the rules "what if"."""

from planner.advice.outfits.parts import undressed
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.scales import SKILL_LEVELS
from planner.reports.prose import Paragraph, Prose, working_grid
from planner.reports.tones import Tone
from planner.reports.wording import capitalised, fail_text, listed
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero
from planner.rules.working import Working

_TOP_STAT = 25
_MOST_PIECES_NAMED = 3
_ALWAYS_FAILS = 100


def _figure(hero: Hero, spell: Spell) -> int:
    return hero.rules.failure.fail_or_cost(hero, spell)


def _strongest(hero: Hero, spell: Spell, *, stat: bool = True, level: bool = True, skill: bool = True) -> Hero:
    if stat:
        hero = hero.changed(attributes=hero.build.attributes | {hero.rules.failure.stat(hero, spell): _TOP_STAT})
    if skill:
        hero = hero.with_skill(
            spell.school, SKILL_LEVELS[max(hero.caps.get(spell.school, 0), hero.trained(spell.school))]
        )
    return hero.changed(level=MAX_LEVEL) if level else hero


def _least_hindered(hero: Hero, spell: Spell, now: int) -> Hero:
    """Without what hinders. That is not always without armour, since a robe helps."""
    lighter = hero
    for piece in hero.armour:
        if _figure(hero.with_slot(piece.slot, None), spell) < now:
            lighter = lighter.with_slot(piece.slot, None)
    return min(lighter, undressed(hero), key=lambda each: _figure(each, spell))


def _without_armour(hero: Hero, spell: Spell, now: int, bare: int) -> str:
    """What taking things off would make of the figure. Empty unless that helps."""
    without = {piece.label: _figure(hero.with_slot(piece.slot, None), spell) for piece in hero.armour}
    hindering = sorted((value, label) for label, value in without.items() if value < now)[:_MOST_PIECES_NAMED]
    parts = [f"{fail_text(hero, value)} without the {label}" for value, label in hindering]
    if bare < min([now, *without.values()]):
        parts.append(f"{fail_text(hero, bare)} with no armour")
    return f"It would be {listed(parts)}." if parts else ""


def _heavy_shield(hero: Hero) -> str:
    test = hero.rules.failure.heavy_shield(hero, hero.shield) if hero.shield else None
    return f"A heavy shield spoils casting, and the {test}." if test else ""


def _wielded(hero: Hero, spell: Spell, now: int) -> str:
    empty_handed = _figure(hero.changed(wielded=None), spell) if hero.build.wielded else now
    if empty_handed == now:
        return ""
    verb = "helps" if empty_handed > now else "hinders"
    return f"Wielding the {hero.wielded.label} {verb}: it would be {fail_text(hero, empty_handed)} without."


def _difficulty(hero: Hero, spell: Spell, now: int) -> str:
    """As a sentence without its capital."""
    restricted = "" if spell.school in hero.caps else f" You are restricted in {spell.school} spells."
    if _figure(_strongest(hero, spell), spell) >= now:
        return f"no XL, skill or attribute would make it easier for this {hero.role}.{restricted}"
    stat = hero.rules.failure.stat(hero, spell).capitalize()
    raised = {
        "XL": _strongest(hero, spell, stat=False, skill=False),
        stat: _strongest(hero, spell, level=False, skill=False),
    }
    if hero.caps.get(spell.school, 0) > hero.trained(spell.school):
        raised[f"{spell.school} skill"] = _strongest(hero, spell, stat=False, level=False)
    lacking = [name for name, other in raised.items() if _figure(other, spell) < now] or list(raised)
    if hero.rules.failure.can_fail and now == _ALWAYS_FAILS:  # The limit hides what each would do on its own.
        lacking = [name for name, other in raised.items() if other.build != hero.build] or lacking
    hard = "is too hard for" if hero.rules.failure.can_fail or now == CANNOT_CAST else "costs extra at"
    return f"a level {spell.level} spell {hard} your {listed(lacking)}.{restricted}"


def cause(hero: Hero, spell: Spell) -> Paragraph:
    """Empty where the figure is the best possible, and nothing in the hand is to thank for it."""
    now = _figure(hero, spell)
    best, wielded = hero.rules.failure.best_possible(hero, spell), _wielded(hero, spell, now)
    if now <= best:
        return Paragraph(wielded)
    naked = undressed(hero)
    bare = _figure(naked, spell)
    if without := _without_armour(hero, spell, now, bare):
        lighter = _least_hindered(hero, spell, now)
        left = _figure(lighter, spell)
        rest = _difficulty(lighter, spell, left) if left > best else ""
        if now - left >= left - best:  # The greater cause comes first.
            sentences = ["Your armour gets in the way.", without, _heavy_shield(hero), rest and f"Besides, {rest}"]
        else:
            sentences = [capitalised(rest), "Your armour makes it worse.", without, _heavy_shield(hero)]
    elif bare > now:
        sentences = [capitalised(_difficulty(hero, spell, now)), f"Without armour it would be {fail_text(hero, bare)}."]
    elif _figure(_strongest(naked, spell), spell) < _figure(_strongest(hero, spell), spell):
        later = "Your armour hinders it too, but taking it off is not enough."
        sentences = [capitalised(_difficulty(naked, spell, now)), later, _heavy_shield(hero)]
    else:
        blameless = "Taking off armour would not help." if hero.armour else ""
        sentences = [capitalised(_difficulty(hero, spell, now)), blameless]
    return Paragraph(" ".join(filter(None, [*sentences, wielded])))


def working_prose(hero: Hero, spell: Spell) -> Prose:
    working = Working()
    hero.rules.failure.fail_or_cost(hero, spell, working)
    guessed = [f"the {piece.label} as {piece.name}" for piece in (*hero.worn, hero.wielded) if piece.guessed]
    return [working_grid(working), *([Paragraph(f"This counts {listed(guessed)}.", Tone.WARN)] if guessed else [])]
