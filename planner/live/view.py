"""What the follower knows of a hero at one moment."""

from dataclasses import dataclass

from planner.catalog.catalog import game_titles
from planner.game_text.screens.seen import Menu
from planner.live.events import Event
from planner.live.tracking.life import Life
from planner.live.tracking.lives import name_in
from planner.live.tracking.memory import UNLISTED, Doubt, OpenQuestion
from planner.live.tracking.sheet import HeroSheet, MenuMoment

_QUESTIONS = {
    Doubt.BOOK: "Which book did you reread{}?",
    Doubt.HIDDEN_BOOK: "Did you reread a book{}?",
    Doubt.CAST: "Which spell did you cast{}?",
    Doubt.REINFORCE: "Which spell did you reinforce{}?",
}


def question_text(question: OpenQuestion) -> str:
    return _QUESTIONS[question.topic].format("" if question.turn is None else f" on turn {question.turn:,}")


@dataclass(frozen=True)
class HeroView:
    number: int  # It goes up with each new hero.
    name: str | None
    game: str | None
    game_is_certain: bool
    has_ended: bool
    turn: int  # The last that was shown.
    has_clock: bool
    sheet: HeroSheet
    memory: dict[str, tuple[int, int]]  # The least and most turns left of each listed spell, in the game's order.
    letters: dict[str, str]
    lists_every_spell: bool
    menus: tuple[MenuMoment, ...]
    events: tuple[Event, ...]  # The latest, oldest first.
    questions: tuple[OpenQuestion, ...]
    unseen: tuple[str, ...]  # Sentences on what the output does not show, and what the player can do about it.

    @property
    def is_playing(self) -> bool:
        """A status line has been seen."""
        return self.game is not None and bool(self.sheet.numbers)


def view_of(life: Life) -> HeroView:
    memory = life.ranges() if life.letters else {}
    lists_every_spell = life.is_set_up and UNLISTED not in life.memories.spells
    return HeroView(
        number=life.number,
        name=life.name or name_in(life.sheet.title) or None,
        game=life.game,
        game_is_certain=life.game_is_certain,
        has_ended=life.has_ended,
        turn=life.turn,
        has_clock=life.has_clock,
        sheet=life.sheet,
        memory=memory,
        letters={name: letter for name, letter in life.letters.items() if letter},
        lists_every_spell=lists_every_spell,
        menus=tuple(life.menus),
        events=tuple(life.events),
        questions=tuple(life.memories.questions),
        unseen=_unseen(life, lists_every_spell=lists_every_spell),
    )


def _unseen(life: Life, *, lists_every_spell: bool) -> tuple[str, ...]:
    if not (life.game and life.sheet.numbers):
        return ("No game has shown its status lines yet. If one is running, press Ctrl+R in it.",)
    title, whole = game_titles()[life.game], life.sheet.whole
    gaps = (
        (not life.game_is_certain, f"The game has not shown its version, so it is taken to be {title}. Press v in it."),
        (not life.has_clock, "The game shows no turn count, so any spell may have run out. Turn on its time option."),
        (not life.sheet.descriptions, "The game has not shown your race. Press Ctrl+X in it."),
        (not lists_every_spell or bool(life.maybe_lost), "The spell list may be out of date. Press + in the game."),
        (Menu.INVENTORY not in whole, "Not all of your gear has been seen. Press i in the game, and show each page."),
        (Menu.SKILLS not in whole, "Not all of your skills have been seen. Use #enhance, and show each page."),
    )
    return (*(text for applies, text in gaps if applies), *(f"{title}: {text}" for text in life.signs.unseen))
