"""A staged game that writes a growing ttyrec, for a window to follow."""

from planner.live.frames import packed
from tests.gui.touring import settle
from tests.live.staged import Stage


def catch_up(window):
    following = window.ways_to_follow.following
    following.poll()
    while following.is_busy:
        following.poll()
    settle(window)


class RecordedStage(Stage):
    def __init__(self, path, *arguments, **options):
        self.path = path
        path.touch()
        super().__init__(*arguments, **options)

    def write(self, text):
        with self.path.open("ab") as file:
            file.write(packed(text.encode(), 1_700_000_000))

    def cast(self, spell):
        self.spell_menu(choice=spell)
        self.status(pw=self.figures["pw"] - 5)
        self.wait(1)

    def followed_by(self, player):
        player.window.ways_to_follow.follow_file(self.path)
        catch_up(player.window)
        return self
