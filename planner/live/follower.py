"""Follows a game from its output. Feed it bytes as they come, and ask for a view whenever one is wanted."""

import msgspec
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.live.screen.reader import SavedReader, ScreenReader
from planner.live.tracking.life import Life
from planner.live.tracking.tracker import Tracker
from planner.live.view import HeroView, view_of

_FORMAT = 1


class _SavedFollower(msgspec.Struct):
    format: int
    reader: SavedReader
    tracker: Tracker


_DECODER = msgspec.msgpack.Decoder(_SavedFollower)


class Follower:
    def __init__(self, game: str | None = None) -> None:
        """`game` is used where the output does not name its own."""
        self._tracker = Tracker(given_game=game, life=Life(game=game))
        self._reader = ScreenReader(SavedReader(), self._tracker)

    def feed(self, data: bytes, *, after_gap: bool = False) -> None:
        """`after_gap` says that output was lost just before this."""
        if after_gap:
            self._reader.feed(b"", to_the_end=True)
            self._tracker.miss_some_play()
        self._reader.feed(data)

    def view(self) -> HeroView:
        """The hero as if the game were now waiting for a command.

        Whatever is under way is closed on a copy, so that asking changes nothing. The last event or two may therefore
        read otherwise in the next view.
        """
        copy = Follower.restored(self.saved())
        copy._settle()
        return view_of(copy._tracker.life)

    def _settle(self) -> None:
        self._reader.feed(b"", to_the_end=True)
        self._tracker.settle()

    def previous_view(self) -> HeroView | None:
        """The hero before the present one, as last seen."""
        copy = Follower.restored(self.saved())
        copy._reader.feed(b"", to_the_end=True)
        return view_of(copy._tracker.previous) if copy._tracker.previous else None

    def answer(self, question_id: int, spell: str | None) -> None:
        """None means that none of the question's spells was reread. A question that has closed is ignored."""
        if question_id > self._tracker.life.memories.asked:  # Only a view has closed that command so far.
            self._settle()
        memories = self._tracker.life.memories
        question = next((question for question in memories.questions if question.id == question_id), None)
        if question is None:
            return
        if spell not in question.spells and not (spell is None and question.allows_none):
            raise InputError(f"{spell or 'No spell'} is not one of the answers to that question.")
        memories.answer(question, spell)
        events = self._tracker.life.events
        for index, event in enumerate(events):
            if spell and (event.turn, event.subjects) == (question.turn, question.spells):
                events[index] = replace(event, subjects=(spell,))
                break

    def saved(self) -> bytes:
        """All that it knows, with the screen as it stands."""
        return msgspec.msgpack.encode(_SavedFollower(_FORMAT, self._reader.saved(), self._tracker))

    @staticmethod
    def restored(saved: bytes) -> "Follower":
        """One that goes on from where `saved` was made."""
        try:
            state = _DECODER.decode(saved)
        except (msgspec.DecodeError, UnicodeDecodeError):
            state = None
        if state is None or state.format != _FORMAT:
            raise InputError("What was saved of the followed game is damaged, or is from another release.")
        follower = Follower.__new__(Follower)
        follower._tracker = state.tracker
        follower._reader = ScreenReader(state.reader, state.tracker)
        return follower
