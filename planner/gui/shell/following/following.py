"""Brings a followed game into the open plan, and gives each hero a plan of their own."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QApplication

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.gui.document.document import Actor, Document
from planner.gui.document.game_feed import FeedAnswer, FeedCommand, FeedReport, FeedState
from planner.gui.document.typed_text import sparing_typed_text
from planner.gui.shell.following.keeping import AFTER_EDIT_MS, Keeper
from planner.gui.shell.following.pacing import Pacer
from planner.gui.shell.settings import FOLLOWED_HERO
from planner.live.follower import Follower
from planner.live.plans import FollowGame, plan_of_view
from planner.live.replaying import Replayed
from planner.live.sources.log import LogSource
from planner.live.view import HeroView
from planner.live.watching.followed import FollowedGame
from planner.live.watching.journal import Journal
from planner.live.watching.kept_games import KeptGame, kept_game
from planner.live.watching.what_ifs import as_what_if, joining
from planner.planning.starting import starting_plan
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone

_KEPT_UNDER = "File › Followed Heroes"


class _HeroPlan(NamedTuple):
    plan: Plan
    origin: Origin | None = None
    is_saved: bool = False


class Following(QObject):
    alerted = Signal()

    def __init__(
        self, document: Document, settings: QSettings, may_discard: Callable[[], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._settings, self._may_discard = document, settings, may_discard
        self._pacer = Pacer(self, self._after_reading, self._look)
        self.keeper = Keeper(self, self.keep_now)
        self._game: FollowedGame | None = None
        self._view: HeroView | None = None  # The last that the hero's plan has had.
        self._hero: _HeroPlan | None = None
        self._is_open = False  # The document has the hero's plan.
        self._is_untouched = False  # That plan has had nothing but the game.
        self._is_recognised = False
        self._has_missed_turns = True
        self._misfits = False  # The player has made the plan another hero's.
        self._joins_open_plan = True  # If it is of the hero that the game turns out to show.
        self._discardable: Plan | None = None  # An unsaved plan that is kept here, or that the player has given up.
        self._is_written = self._has_complained = False
        self._message, self._button = Paragraph(""), ""
        document.changed.connect(self._note_plan)
        document.saved.connect(self._note_plan)
        document.replaced.connect(self._note_other_plan)
        document.feed.asked.connect(self._obey)

    @property
    def is_busy(self) -> bool:
        return self._pacer.has_news

    def poll(self) -> None:
        self._pacer.poll()

    # Starting and stopping

    def follow(self, source: LogSource) -> None:
        """A log that was followed before goes on from where it was left."""
        if (old := self._game and self._game.source) and old.position.path == source.position.path:
            self._resume()
            return
        self.stop()
        self._begin(FollowedGame(source, Follower()))
        if hero := self.keeper.games.reading_from(source.position.path):
            with suppress(InputError):
                kept = self.keeper.games.read(hero.key)
                self._take_up(kept, kept.game(with_source=True))
        self._run()

    def open_kept(self, key: str, *, at_start: bool = False) -> bool:
        """Opens a kept hero's plan, and follows on if that game was being followed."""
        try:
            kept = self.keeper.games.read(key)
            hero = _HeroPlan(*kept.plan_and_origin(), kept.is_saved)
        except InputError as error:
            if not at_start:
                self._say(str(error), Tone.BAD)
            return False
        self.close()
        self._begin(None)
        if not self.keeper.take(kept) and at_start:
            return False
        self._open(hero)
        try:
            self._game = game = kept.game(with_source=True)
        except InputError as error:
            self._is_open = False
            self._say(f"{error} The plan is whole. Choose Follow a game to go on." if kept.position else "", Tone.WARN)
            return True
        self._view, self._is_recognised = game.follower.view(), True
        if game.source and not kept.is_paused:
            self._run()
        self._show()
        return True

    def open_replayed(self, replayed: Replayed) -> None:
        """It is kept like any followed hero, so that the next day's play goes on from it."""
        self.close()
        self._begin(FollowedGame(None, replayed.follower))
        self._view = replayed.view
        self._open(_HeroPlan(replayed.plan))
        self._note_in_journal(replayed.view)
        self.keep_now()
        self._show()

    def stop(self) -> None:
        self._pacer.stop()
        if self._game and self._game.source:
            self._game.source.stop()
            self._game.source = None
            self.keep_now()
        self._say("")

    def close(self) -> None:
        """Lets go of the game without stopping it, so that it can be followed on later."""
        self.keep_now()
        self._pacer.stop()
        self.keeper.release()
        self._game = None

    def _begin(self, game: FollowedGame | None) -> None:
        self._discardable = self._document.plan if self.keep_now() and self._is_open else None
        self.keeper.take(None)
        self._joins_open_plan, self._is_written = True, False
        self._game, self._view, self._hero = game, None, None
        self._is_open = self._is_untouched = self._is_recognised = self._misfits = False
        self._message, self._button = Paragraph(""), ""

    def _take_up(self, kept: KeptGame, game: FollowedGame) -> None:
        """Goes on with a kept hero. Their plan opens at the next look."""
        self._hero = _HeroPlan(*kept.plan_and_origin(), kept.is_saved)
        self._game, self._view, self._is_recognised = game, game.follower.view(), True
        self.keeper.take(kept)

    def _run(self) -> None:
        if self._game and self._game.source:
            self._has_missed_turns = True
            self._pacer.run(self._game)
        self._show()

    def _resume(self) -> None:
        if not self._is_open or self._misfits:
            if not self._may_discard():
                return
            if self._misfits and self._game:
                self._next_hero(None)
            self._discardable = self._document.plan
        self._message, self._button = Paragraph(""), ""
        self._run()
        self.keeper.keep_within(AFTER_EDIT_MS)

    def _pause(self, why: str = "", button: str = "") -> None:
        self._pacer.stop()
        self.keeper.keep_within(AFTER_EDIT_MS)
        self._say(why, Tone.WARN, button)

    def _obey(self, command: FeedCommand | FeedAnswer) -> None:
        match command:
            case FeedCommand.PAUSE:
                self._pause()
            case FeedCommand.RESUME:
                self._resume()
            case FeedCommand.STOP:
                self.stop()
            case FeedCommand.CLOSE_MESSAGE:
                self._say("")
            case FeedCommand.CLOSE_ALERTS if self._game:
                self._game.journal.alerts.standing = []
                self.keeper.keep_within(AFTER_EDIT_MS)
                self._show()
            case FeedAnswer(question, spell) if self._game and self._is_open:
                with suppress(InputError):  # The game has narrowed the question since it was shown.
                    self._game.follower.answer(question, spell)
                self._look()
                self.keeper.keep_within(AFTER_EDIT_MS)

    # Reading

    def _after_reading(self, had_output: bool) -> None:
        game = self._game
        if game is None or game.source is None:
            return
        if notices := game.source.take_notices():
            self._say(" ".join(notices), Tone.WARN)
        if had_output:
            self.keeper.note_play()
            if not self._is_recognised:
                self._recognise(game)
        if self._pacer.is_catching_up and self._document.feed.report.state is not FeedState.CATCHING_UP:
            self._has_missed_turns = True
            self._show()
        elif game.has_been_left and self._document.feed.report.state is FeedState.FOLLOWING:
            self.keep_now()  # The next `play` may begin at once, and goes on from this.
            self._show()
        elif game.source.has_ended and not self._pacer.has_news:
            self._pacer.stop()
            game.source = None
            self.keep_now()
            self._show()

    def _recognise(self, game: FollowedGame) -> None:
        """The first status line tells whether the planner knows more of this hero than the output will say."""
        view, plan = game.follower.view(), self._document.plan
        if not view.is_playing:
            return
        self._is_recognised = True
        if hero := self.keeper.games.continued_by(view):
            with suppress(InputError):
                kept = self.keeper.games.read(hero.key)
                earlier = kept.game(with_source=False)
                self._take_up(kept, game.from_the_start(earlier.follower, earlier.journal))
        elif not view.game_is_certain and (plan.name == view.name if plan.name else self._document.origin):
            self._game = game.from_the_start(Follower(plan.character.game))
        if self._game is not game:
            self._run()

    def _look(self) -> None:
        if (game := self._game) is None:
            return
        view = game.follower.view()
        is_other_hero = self._view is not None and view.number != self._view.number
        if view.is_playing and (is_other_hero or not self._is_open):
            if QApplication.activeModalWidget():  # It is asking about the plan that is open.
                self._pacer.look_again()
                return
            if is_other_hero:
                self._next_hero(game.follower.previous_view())
            if not self._open_plan_for(view):
                return
        if view.is_playing and self._apply(view):
            self._view = view
            self._note_in_journal(view)
            if is_other_hero or not (self._is_written or self._has_complained):
                self.keeper.keep_within(0)
        self._show()

    def _apply(self, view: HeroView) -> bool:
        document = self._document
        with sparing_typed_text():
            fits = document.apply(FollowGame(view), Actor.GAME)
        if not fits and self._is_untouched:
            # A first guess at the game or the role was wrong, and the player has built nothing on it.
            fits = self._open_new(view)
        if not fits and not self._misfits:
            text = "This plan's game, role or race is not the followed hero's. Undo that change to follow on."
            self._say(text, Tone.WARN, "Start a plan from the game")
        elif fits and self._misfits:
            self._say("")
        self._misfits = not fits
        return fits

    def _note_in_journal(self, view: HeroView) -> None:
        if self._game and self._game.journal.note(view, self._document.plan, is_live=not self._has_missed_turns):
            self.alerted.emit()
        self._has_missed_turns = False

    # Whose plan is open

    def _next_hero(self, previous: HeroView | None) -> None:
        """The last hero's plan is put away as it stands."""
        assert self._game
        if previous and self._view and previous.number == self._view.number and self._hero:
            with suppress(InputError):
                self._hero = self._hero._replace(plan=FollowGame(previous).apply(self._hero.plan).plan)
            self._view = previous
        name = self._view and self._view.name
        is_kept = self.keep_now(is_finished=True)
        self._discardable = self._document.plan if is_kept and self._is_open else None
        self._view, self._hero, self._is_open, self._misfits = None, None, False, False
        self._game.journal, self._has_missed_turns = Journal(), True
        self.keeper.take(None)
        where_kept = f"The plan of {name or 'the last hero'} is kept under {_KEPT_UNDER}."
        self._message = Paragraph(where_kept if is_kept else "")
        self._button, self._joins_open_plan = "", False

    def _open_plan_for(self, view: HeroView) -> bool:
        document, hero = self._document, self._hero
        is_blank = document.plan == starting_plan() and not document.origin
        may_replace = is_blank or document.is_saved or document.plan is self._discardable
        is_older_copy = hero is not None and may_replace and document.origin in (None, hero.origin)
        if self._joins_open_plan and not (is_blank or is_older_copy) and (actions := joining(document.plan, view)):
            if hero:  # The kept plan may have what-ifs that this one lacks.
                self.keep_now(is_finished=True)
                self.keeper.take(None)
            self._is_open = True
            for action in actions:
                document.apply(action, Actor.GAME)
            self._note_plan()
        elif may_replace:
            if document.origin and not hero and self._joins_open_plan:
                text = f"{document.origin.path.name} is not of this hero as they are now, so it was left as it is."
                self._message = Paragraph(text)
            if hero is None:
                return self._open_new(view)
            self._open(hero)
        else:
            who = view.name or "a hero"
            self._pause(f"The game shows {who}, and the open plan has changes that are not saved.", f"Follow {who}")
            return False
        return True

    def _open(self, hero: _HeroPlan) -> None:
        self._is_open = False
        self._document.open(hero.plan, hero.origin, saved=hero.is_saved)
        self._hero, self._is_open, self._is_untouched = hero, True, False

    def _open_new(self, view: HeroView) -> bool:
        try:
            self._open(_HeroPlan(plan_of_view(view)))
        except InputError as error:
            self._say(f"No plan can be made from what the game shows. {error}", Tone.BAD)
            return False
        self._is_untouched = True
        return True

    def _note_plan(self) -> None:
        document = self._document
        if not self._is_open:
            return
        self._hero = _HeroPlan(document.plan, document.origin, document.is_saved)
        if document.last_actor is Actor.PLAYER or document.origin:
            self._is_untouched = False
        if document.last_actor is Actor.PLAYER or document.is_saved:
            self.keeper.keep_within(AFTER_EDIT_MS)
            if self._misfits:
                self._pacer.look_again()

    def _note_other_plan(self) -> None:
        if not self._is_open:
            return
        self._is_open = self._joins_open_plan = False
        if self._game and self._game.source:
            who = (self._view and self._view.name) or "the hero"
            self._pause("Following is paused while another plan is open.", f"Back to {who}")
        self.keep_now()
        self._show()

    # Keeping and showing

    @property
    def holds_plan(self) -> bool:
        """Whether the open plan is kept here, and so needs neither a recovery copy nor a question at quitting."""
        return self._is_open and self._is_written and bool(self._game and self._game.source)

    def keep_now(self, *, is_finished: bool = False) -> bool:
        game, view, hero = self._game, self._view, self._hero
        if not (game and view and hero):
            return False
        kept = kept_game(self.keeper.key, game, view, hero.plan, hero.origin)
        kept.is_saved, kept.is_paused = hero.is_saved, not self._pacer.is_running
        # While catching up, the follower can already be at the next hero, who must never be read into this plan.
        if is_finished or game.follower.view().number != view.number:
            kept.position, kept.follower = "", b""
        error = self.keeper.write(kept)
        if error and not self._has_complained:
            self._has_complained = True
            self._say(f"Following cannot be resumed after a restart, so save the plan. {error}", Tone.WARN)
        self._is_written = error is None
        self._settings.setValue(FOLLOWED_HERO, kept.key if kept.position and self._is_open and not error else "")
        self._settings.sync()
        return self._is_written

    def _say(self, text: str, tone: Tone = Tone.PLAIN, button: str = "") -> None:
        self._message, self._button = Paragraph(text, tone), button
        self._show()

    def _state(self) -> FeedState:
        if not (self._game and self._game.source):
            return FeedState.STOPPED
        if not self._pacer.is_running or self._misfits:
            return FeedState.PAUSED
        if self._pacer.is_catching_up:
            return FeedState.CATCHING_UP
        if self._view is None:
            return FeedState.WAITING
        if self._view.has_ended:
            return FeedState.GAME_OVER
        return FeedState.NOT_RUNNING if self._game.has_been_left else FeedState.FOLLOWING

    def _show(self) -> None:
        game, view, document = self._game, self._view, self._document
        source = game.source.name if game and game.source else ""
        report = FeedReport(self._state(), source, message=self._message, button=self._button)
        if game and view and self._is_open:
            report = replace(report, lines=tuple(game.journal.lines(view)))
            if not view.has_ended:
                alerts = tuple(game.journal.alerts.standing)
                report = replace(report, questions=view.questions, unseen=view.unseen, alerts=alerts)
        document.redirect = as_what_if if report.is_on and self._is_open else None
        document.feed.show(report)
