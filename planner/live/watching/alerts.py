"""Warnings about a followed game. Each is given once, and stands until it is closed or no longer true."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from planner.character.plan import Plan
from planner.live.view import HeroView
from planner.live.watching.figures import Figures, changed_spells, changes_text
from planner.planning.present import hero_in_game
from planner.reports.play.memory_tips import SOON
from planner.reports.spells.book import safest_book
from planner.reports.tones import Tone
from planner.reports.wording import capitalised
from planner.rules.hero import Hero

# A cast adds a little memory in some games. It takes more than that before the same warning can come again.
_CLEARLY_REFRESHED = 2_000


class AlertCause(StrEnum):
    RUNNING_OUT = "running out"
    FORGOTTEN = "forgotten"
    CAN_REREAD = "can reread"
    CAN_REINFORCE = "can reinforce"
    RAISED_FAIL = "raised Fail"


class Alert(Struct, frozen=True):
    cause: AlertCause
    subject: str  # The spell, or the piece.
    text: str
    turn: int | None

    @property
    def tone(self) -> Tone:
        return Tone.BAD if self.cause is AlertCause.FORGOTTEN else Tone.WARN


class Alerts(Struct):
    standing: list[Alert] = []  # The oldest first.
    given: set[tuple[AlertCause, str]] = set()
    before_piece: Figures = {}  # As they were before the last piece that raised one.

    def check_memory(self, view: HeroView, plan: Plan) -> list[Alert]:
        """The new ones."""
        hero, new, holding = hero_in_game(plan), [], set()
        for name, (low, high) in view.memory.items():
            for cause, left, limit in _limits(hero, name, low, high):
                if left > limit + _CLEARLY_REFRESHED:
                    self.given.discard((cause, name))
                if left > limit or (not high and cause is not AlertCause.FORGOTTEN):
                    continue
                holding.add((cause, name))
                if (cause, name) not in self.given:
                    self.given.add((cause, name))
                    text = _memory_text(cause, plan, hero, name, (low, high))
                    new.append(Alert(cause, name, text, view.turn if view.has_clock else None))
        kept = [
            each
            for each in self.standing
            if each.cause is AlertCause.RAISED_FAIL or (each.cause, each.subject) in holding
        ]
        self.standing = kept + new
        return new

    def check_piece(self, piece: str, hero: Hero, before: Figures, after: Figures) -> None:
        """For a piece just put on. Its figures may still be settling, so a later word replaces an earlier one."""
        raised = [name for name in changed_spells(before, after) if after[name].most > before[name].most]
        earlier = [each for each in self.standing if each.cause is AlertCause.RAISED_FAIL]
        if not raised or (
            before == self.before_piece and (AlertCause.RAISED_FAIL, piece) in self.given and not earlier
        ):
            return
        verb = "raised" if any(after[name].least > before[name].least for name in raised) else "may have raised"
        changes = changes_text(hero, raised, before, after)
        text = f"{capitalised(piece)} {verb} {hero.rules.failure.column_title}: {changes}."
        self.standing = [each for each in self.standing if each not in earlier]
        self.standing.append(Alert(AlertCause.RAISED_FAIL, piece, text, None))
        self.given.add((AlertCause.RAISED_FAIL, piece))
        self.before_piece = before

    def forget_piece(self) -> None:
        """The gear has changed again, so what was said of the last piece is out of date."""
        self.standing = [each for each in self.standing if each.cause is not AlertCause.RAISED_FAIL]
        self.given = {each for each in self.given if each[0] is not AlertCause.RAISED_FAIL}


def _limits(hero: Hero, name: str, low: int, high: int) -> Iterator[tuple[AlertCause, int, int]]:
    """Each cause, with the turns left by its reckoning and the most at which it holds."""
    rules, spell = hero.rules, hero.catalog.spells.get(name)
    if spell is None or not rules.memory.decays(hero, spell):
        return
    yield AlertCause.FORGOTTEN, high, 0
    # A range that starts at 0 only says that little is known, as in a game that was joined late.
    yield AlertCause.RUNNING_OUT, low or high, SOON
    if not rules.books.offers_reread and rules.books.refreshes_at < rules.memory.start:
        yield AlertCause.CAN_REREAD, high, rules.books.refreshes_at
    if technique := rules.memory.reinforcing(hero):
        yield AlertCause.CAN_REINFORCE, high, technique.works_at


def _memory_text(cause: AlertCause, plan: Plan, hero: Hero, name: str, memory: tuple[int, int]) -> str:
    low, high = memory
    no_book = "" if safest_book(plan, hero, hero.catalog.spells[name]) else " You have no book for it."
    match cause:
        case AlertCause.FORGOTTEN:
            return f"You have forgotten {name}. Do not cast it.{no_book}"
        case AlertCause.CAN_REREAD:
            return f"Rereading the book of {name} now refreshes it.{no_book}"
        case AlertCause.CAN_REINFORCE:
            return f"Reinforce memory now works on {name}."
        case _ if not low:
            return f"You may have forgotten {name} already.{no_book}"
    turn = hero.rules.memory.turn_when_lost(hero, hero.build.turn, low)
    return f"You {'will' if low == high else 'may'} forget {name} on turn {turn:,}.{no_book}"
