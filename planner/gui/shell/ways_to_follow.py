"""The window's doors to following a game. They load the rest only when one is used."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from planner.catalog.errors import InputError
from planner.gui.document.document import Document
from planner.gui.shell.pages import PageArea
from planner.gui.shell.recovery import Recovery, followed_folder
from planner.gui.shell.settings import FOLLOWED_HERO, saved_text
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import menu_text
from planner.reports.places import Page
from planner.reports.tones import Tone

if TYPE_CHECKING:
    from planner.gui.shell.following.following import Following
    from planner.gui.shell.following.replaying import Replaying
    from planner.live.sources.log import LogSource

_TIP = "Have the planner watch your game, and keep this character up to date."


class WaysToFollow(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        pages: PageArea,
        recovery: Recovery,
        settings: QSettings,
        may_discard: Callable[[], bool],
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._pages = window, document, pages
        self._recovery, self._settings, self._may_discard = recovery, settings, may_discard
        self.following: Following | None = None
        self._replaying: Replaying | None = None
        self._button = button("Follow a game…", self.choose, tip=_TIP)
        pages.buttons.addWidget(self._button)

    def _loaded(self) -> "Following":
        if self.following:
            return self.following
        from planner.gui.shell.feed_views import FeedBanners, FeedChip
        from planner.gui.shell.following.following import Following

        feed, pages = self._document.feed, self._pages
        self.following = following = Following(self._document, self._settings, self._may_discard, self)
        self._recovery.is_kept_elsewhere = lambda: following.holds_plan
        pages.status.addWidget(chip := FeedChip(feed))
        pages.below.insertWidget(0, banners := FeedBanners(feed))
        chip.refresh()
        banners.refresh()
        pages.room_changed.connect(chip.fit_into)
        feed.changed.connect(self._show_buttons)
        following.alerted.connect(self._ask_for_attention)
        return following

    def _show_buttons(self) -> None:
        self._pages.offer_buttons(not self._document.feed.report.is_on)

    def _ask_for_attention(self) -> None:
        """The task bar marks the window, and the keyboard stays with the game."""
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and not window.parent():
                QApplication.alert(window)

    def choose(self) -> None:
        from planner.gui.dialogs.follow import FollowDialog

        dialog = FollowDialog(self._window)
        if dialog.exec() and dialog.source:
            self._follow(dialog.source)
        dialog.deleteLater()

    def follow_file(self, path: Path) -> None:
        from planner.live.sources.log import follow_log

        try:
            self._follow(follow_log(path))
        except InputError as error:
            self._document.noticed.emit(f"That game cannot be followed. {error}", Tone.BAD)

    def _follow(self, source: "LogSource") -> None:
        self._loaded().follow(source)
        self._document.go_to(Page.PLAY)

    def resume(self) -> bool:
        """At the start, if a game was being followed when the planner last closed."""
        key = saved_text(self._settings, FOLLOWED_HERO)
        return bool(key and self._loaded().open_kept(key, at_start=True))

    def replay(self, paths: Sequence[Path]) -> None:
        from planner.gui.shell.following.replaying import Replaying

        if self._replaying is None:
            self._replaying = Replaying(self._document, self._may_discard, self._loaded().open_replayed)
            self._pages.above.addWidget(self._replaying)
        self._replaying.read(paths)

    def list_heroes(self, menu: QMenu) -> None:
        from planner.live.watching.kept_games import KeptGames

        for hero in KeptGames(followed_folder()).heroes():
            menu.addAction(menu_text(hero.words)).triggered.connect(partial(self._open_kept, hero.key))

    def _open_kept(self, key: str) -> None:
        if self._may_discard():
            self._loaded().open_kept(key)

    def keeps_plan(self) -> bool:
        """Whether the open plan is a followed hero's, and is now safe on disk."""
        return bool(self.following and self.following.keep_now() and self.following.holds_plan)

    def close(self) -> None:
        if self._replaying:
            self._replaying.cancel()
        if self.following:
            self.following.close()
