"""What casting a spell would do now, in a sentence or two."""

from planner.advice.casting.readiness import Prospect, Readiness, wait_for
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.planning.present import memory_left
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone
from planner.reports.wording import counted, percent, sentence, span
from planner.rules.casting import CastResult
from planner.rules.hero import Hero

SKULL = "☠"
ON_PW_ALONE = " on Pw alone"
MAY_BE_FORGOTTEN = "It may be forgotten already, and then it backfires."


def turns_text(turns: float) -> str:
    return counted(max(round(turns), 1), "turn")


def may_be_forgotten(plan: Plan, hero: Hero, spell: Spell) -> bool:
    recall = plan.spells.get(spell.name)
    low, high = memory_left(hero, spell, recall) if recall else (0, 0)
    return low == 0 < high


def hopeful_hero(plan: Plan, hero: Hero) -> Hero:
    """Still knowing each spell that may or may not be forgotten, so that a backfire cannot hide a deadly cast."""
    spells = hero.build.spells
    unsure = [name for name in spells if not spells[name] and may_be_forgotten(plan, hero, hero.catalog.spells[name])]
    return hero.changed(spells=spells | dict.fromkeys(unsure, 1)) if unsure else hero


def danger(possible: list[Readiness]) -> str:
    """The warning to keep in view, if casting now can kill or hang the game."""
    now = possible[0]
    if now.prospect < Prospect.MAY_KILL:
        return now.hero.rules.effects.fault(now.hero, now.spell) or ""
    chances = [each.chance_of(CastResult.DIED) for each in possible]
    how = " from health" if any(attempt.asked for attempt in now.outcomes.outcomes) else " now"
    if all(each.prospect == Prospect.KILLS for each in possible):
        return f"{SKULL} Casting {now.spell.name}{how} kills you."
    chance = f"{'up to ' if min(chances) < max(chances) else ''}{percent(max(chances))}"
    return f"{SKULL} Casting {now.spell.name}{how} can kill you: {chance} chance of death."


def waiting(hero: Hero, spell: Spell, *, how: str = "") -> str:
    """When the missing Pw will be there. Empty if none is missing."""
    wait = wait_for(hero, spell)
    if wait.is_beyond_maximum:
        return f"Your maximum is {hero.build.max_pw:,} Pw, so waiting will not help."
    if not wait.missing:
        return ""
    caveat = hero.rules.recovery.pw(hero).caveat
    if wait.turns is None:
        return f"Your Pw does not come back with time: {caveat}."
    turn, then = hero.build.turn + max(round(wait.turns), 1), f"cast it{how}" if wait.is_enough else "try"
    return (
        f"The missing {wait.missing:,} Pw {'takes' if wait.missing == 1 else 'take'} about {turns_text(wait.turns)}"
        f"{f' ({caveat})' if caveat else ''}, so you can {then} around turn {turn:,}."
    )


def _chance_to_work(possible: list[Readiness]) -> str:
    least, *_, most = sorted(each.chance_of(CastResult.CAST) for each in (possible[0], possible[-1]))
    if not most:
        return "The cast cannot succeed"
    if percent(least) == percent(1):
        return "The cast never fails"
    return (
        f"The cast succeeds {percent(least) if least == most else f'{percent(least)} to {percent(most)}'} of the time"
    )


def _sentences(possible: list[Readiness]) -> tuple[list[str], Tone]:
    now = possible[0]
    hero, spell, first = now.hero, now.spell, now.outcomes.outcomes[0]
    rules, build, works = hero.rules.casting, hero.build, _chance_to_work(possible)
    match now.prospect:
        case Prospect.KILLS:
            return [sentence(first.reason), "It kills you."], Tone.BAD
        case Prospect.MAY_KILL:
            return [f"It kills you {percent(now.chance_of(CastResult.DIED))} of the time.", f"{works}."], Tone.BAD
        case Prospect.BACKFIRES:
            return ["You have forgotten it, so it backfires. Its book will bring it back."], Tone.BAD
        case Prospect.FROM_HEALTH:
            draws = "draws" if now.always_needs_health else "may draw"
            paid = f"It {draws} on your health: HP {build.hp:,} → {span(*now.hp_left)}. It cannot kill you."
            wait = "" if rules.price(hero, spell).hp else waiting(hero, spell, how=ON_PW_ALONE)
            return [paid, f"{works}.", wait], Tone.WARN
        case Prospect.REFUSED:
            until = f"You cannot cast it until {first.until}." if first.until else ""
            return [f"The game refuses: {first.reason}.", until], Tone.PLAIN
        case Prospect.SHORT_OF_PW:
            needs = span(*rules.price(hero, spell).needs)
            return [
                f"The game refuses: it needs {needs} Pw, and you have {build.pw:,}.",
                waiting(hero, spell),
            ], Tone.PLAIN
        case Prospect.MAY_BE_REFUSED:
            stopped = percent(now.chance_of(CastResult.REFUSED))
            return [f"{works}. The Amulet drains too much Pw {stopped} of the time.", waiting(hero, spell)], Tone.WARN
        case Prospect.ALWAYS_FAILS if rules.confusion_spoils(hero, spell):
            return ["It fails, because you are confused."], Tone.WARN
        case Prospect.ALWAYS_FAILS:
            return [f"{works}."], Tone.WARN
        case Prospect.READY:
            return ["You have the Pw for it.", f"{works}." if hero.rules.failure.can_fail else ""], Tone.PLAIN


def cast_summary(possible: list[Readiness]) -> Paragraph:
    """`possible` is as `possible_readiness` gives it."""
    sentences, tone = _sentences(possible)
    if sentences != _sentences(possible[::-1])[0]:
        sentences.append("That is the worst that your unidentified gear allows.")
    return Paragraph(" ".join(filter(None, sentences)), tone)
