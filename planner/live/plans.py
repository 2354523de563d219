"""Bringing what the follower has seen into a plan. It goes into the same store as pasted screens do."""

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import Plan, Recall
from planner.character.shown import Shown
from planner.game_text.actions import AddScreens, new_plan
from planner.game_text.screens.seen import Menu, Screens
from planner.live.tracking.sheet import MenuMoment
from planner.live.tracking.signs import signs_of
from planner.live.view import HeroView
from planner.planning.actions.base import Action
from planner.planning.present import memory_left
from planner.rules.games import hero_of


class FollowGame(Action, frozen=True):
    """Makes the plan agree with the view, whatever earlier views it has had. Raises AnotherHero for another's plan."""

    view: HeroView

    def label(self, plan: Plan) -> str:
        return "follow the game"

    @property
    def overwrites(self) -> int:
        return self.view.number

    def change(self, plan: Plan) -> Plan:
        view = self.view
        if not view.is_playing:
            return plan
        game = plan.character.game
        is_other_version = game != view.game and signs_of(game).welcome == signs_of(view.game).welcome
        if view.game_is_certain or not is_other_version:
            game = view.game or game
        if is_other_version and game == view.game:
            plan = _with_game_guessed(plan)
        if view.sheet.attributes_are_old and plan.shown and plan.shown.attributes:
            plan = replace(plan, shown=replace(plan.shown, attributes={}))
        for menu in view.menus:
            if _is_news(menu, view, plan.shown or Shown()):
                plan = AddScreens(menu.screens(), game).change(plan)
        plan = AddScreens(_new_screens(view, plan, game), game).change(plan)
        # The present figures can have outdated the plan's menu, where the last one seen is still true.
        if view.menus and _is_news(view.menus[-1], view, plan.shown or Shown()):
            plan = AddScreens(view.menus[-1].screens(), game).change(plan)
            plan = AddScreens(_new_screens(view, plan, game), game).change(plan)
        plan = _with_spells(plan, view)
        return plan if view.game_is_certain else _with_game_guessed(plan)


def _with_game_guessed(plan: Plan) -> Plan:
    """So that the game's own word on its version can still change it."""
    notes = plan.worked_out
    if notes is None or "game" in notes.guessed:
        return plan
    return replace(plan, worked_out=replace(notes, guessed=("game", *notes.guessed)))


def plan_of_view(view: HeroView) -> Plan:
    """A new plan for the followed hero."""
    if not view.is_playing:
        raise InputError("No game has shown its status lines, so there is no character to open.")
    first = view.menus[0].screens() if view.menus else view.sheet.screens()
    return FollowGame(view).change(new_plan(first, view.game))


def _is_news(menu: MenuMoment, view: HeroView, shown: Shown) -> bool:
    """Every cast shows the menu, and working the hero out is slow, so one that says nothing new is passed over."""
    listing, turn = shown.listings.get(Menu.SPELLS), menu.sheet.numbers.get("turn")
    if listing is None:
        return True
    held = {(line.words, line.percent if line.cost is None else line.cost) for line in shown.spells}
    differs = not menu.fail_shown <= held or (menu.is_whole and not listing.whole)
    if turn is None or listing.turn is None or turn == listing.turn:
        return menu is view.menus[-1] and differs
    listed = {words for words, _ in menu.fail_shown}
    is_wanted = any(line.outdated for line in shown.spells if line.words in listed) and menu.sheet.casts_like(
        view.sheet
    )
    return turn > listing.turn and (differs or is_wanted)


def _new_screens(view: HeroView, plan: Plan, game: str) -> Screens:
    """Without the lists that the plan has already, which lets a mere change of turn take the quick way."""
    screens, shown = view.sheet.screens(), plan.shown or Shown()
    has_pack = {(e.letter, e.text) for e in screens.entries} == {(line.letter, line.text) for line in shown.pack}
    # While the gear is known, another AC comes from protection, and the solver needs the pack with it to see that.
    vouches_for_ac = Menu.INVENTORY in view.sheet.whole and not view.sheet.polymorphed
    if has_pack and not (vouches_for_ac and screens.numbers.get("ac") != shown.numbers.get("ac")):
        screens.entries, screens.headings = [], set()
        screens.whole.discard(Menu.INVENTORY)
    if {(row.words, row.rank) for row in screens.skills} <= {(line.words, line.rank) for line in shown.skills}:
        screens.skills = []
        screens.whole.discard(Menu.SKILLS)
    if set(screens.descriptions) <= set(shown.descriptions) and game == plan.character.game:
        screens.descriptions = []
    if not screens.entries and screens.base_attributes.items() <= shown.base_attributes.items():
        screens.base_attributes = {}
    if view.sheet.attributes_are_old:
        screens.attributes = {}
    if view.sheet.polymorphed:  # That AC is the other form's.
        screens.numbers.pop("ac", None)
    return screens


def _with_spells(plan: Plan, view: HeroView) -> Plan:
    hero, turn = hero_of(plan.character), plan.character.turn
    spells = {} if view.lists_every_spell else dict(plan.spells)
    for name, (low, high) in view.memory.items():
        if name not in hero.catalog.spells:
            continue
        old = plan.spells.get(name)
        # One that is still right stays as it is, so that work which depends on it is not done again each turn.
        is_right = old is not None and memory_left(hero, hero.catalog.spells[name], old) == (low, high)
        spells[name] = old if old and is_right else Recall(low, high, turn, old.cast_every if old else None)
    shown = plan.shown
    if shown:
        lines = (replace(line, letter=view.letters.get(line.words, line.letter)) for line in shown.spells)
        shown = replace(shown, spells=tuple(lines))
    lost = plan.spells.keys() - spells.keys()
    return replace(plan, spells=spells, shown=shown, schedule=tuple(s for s in plan.schedule if s.spell not in lost))
