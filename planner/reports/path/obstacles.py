"""For a wanted spell that is never both reliable and affordable, what would change that."""

from typing import NamedTuple

from planner.advice.casting.aids import owned_gear
from planner.advice.casting.improve import advise
from planner.advice.jobs import Job
from planner.advice.path.outlook import Outlook, SpellOutlook, is_reliable, outlook_of, reliable_limit
from planner.character.plan import Plan, SkillStep
from planner.character.scales import SKILL_LEVELS
from planner.planning.actions.path import SetSkillOrder
from planner.reports.prose import Suggestion, phrase
from planner.reports.spans import strong
from planner.reports.wording import fail_text, listed


def _too_dear(outlook: Outlook, row: SpellOutlook) -> Suggestion:
    hero = outlook.heroes[max(row.reliable)]
    price = hero.rules.casting.price(hero, row.spell)
    need, has, unit = (price.hp + 1, hero.build.max_hp, "HP") if price.hp else (price.needs[1], hero.build.max_pw, "Pw")
    sentence = phrase(strong(row.spell.name), f" is reliable, but needs {need:,} {unit}.")
    return Suggestion(sentence, f"At XL {hero.level} you will have about {has:,}, so find {need - has:,} more.")


class _Remedy(NamedTuple):
    """Changes that make a spell reliable at XL 30. Spells that need the same ones are told of together."""

    changes: str


def _obstacle(outlook: Outlook, row: SpellOutlook) -> Job[Suggestion | _Remedy]:
    if row.reliable:
        return _too_dear(outlook, row)
    spell, path = row.spell, outlook.plan.path
    hero, name = outlook.heroes[outlook.future.levels[-1]], strong(spell.name)
    stays = f"At XL {hero.level} it is still {fail_text(hero, row.figures[hero.level])}."
    for rank in SKILL_LEVELS[hero.trained(spell.school) + 1 : hero.caps.get(spell.school, 0) + 1]:
        if is_reliable(path, hero.with_skill(spell.school, rank), spell):
            sentence = phrase(name, f" needs {rank.title()} in {spell.school}.")
            step = SkillStep(spell.school, rank)
            if step in path.steps:
                return Suggestion(
                    sentence, "Your slots run out first. Remove an earlier step, or keep fewer for weapons."
                )
            return Suggestion(sentence, stays, "Add the step", SetSkillOrder((*path.steps, step)))
    owned = owned_gear(outlook.plan, hero)
    advice = yield from advise(hero, spell, owned, reliable_limit(path, hero, spell))
    if fix := advice.shortest:
        return _Remedy(listed(change.words(hero) for change in fix.changes))
    best = fail_text(hero, advice.best_case.fail_or_cost)
    detail = f"With the best skill, attributes and gear that it can have, it is still {best}."
    return Suggestion(phrase(name, " is beyond this role and race."), detail)


def obstacles(plan: Plan) -> Job[list[Suggestion]]:
    outlook = yield from outlook_of(plan)
    found: dict[str, list[str]] = {}
    others = []
    for row in outlook.spells:
        if not row.ready_at:
            obstacle = yield from _obstacle(outlook, row)
            if isinstance(obstacle, _Remedy):
                found.setdefault(obstacle.changes, []).append(row.spell.name)
            else:
                others.append(obstacle)
    detail = "That is what it takes at XL 30. Give a stage these changes, to see how much sooner they work."
    remedies = [phrase("For ", strong(listed(names)), f", {changes}.") for changes, names in found.items()]
    return [*(Suggestion(remedy, detail) for remedy in remedies), *others]
