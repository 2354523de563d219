"""Whose game the output is: the status lines, the welcome, the version, and one hero following another."""

import re
from functools import lru_cache

from msgspec import Struct, field

from planner.advice.jobs import finish
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Screens
from planner.game_text.screens.status import read_status
from planner.game_text.which_game import choose_game
from planner.live.events import Kind
from planner.live.tracking.casts import Casts
from planner.live.tracking.gear import GearChanges
from planner.live.tracking.life import Life
from planner.live.tracking.memory import Memories
from planner.live.tracking.readings import Readings
from planner.live.tracking.signs import Said, Sign, game_of_version, games_welcoming, signs_of

_NAME = re.compile(r"(.+?)(?: the |, )")
_TURNS_TO_SAVE = 2  # How far the turn may move between saving and restoring.


@lru_cache(maxsize=16)
def _status_of(rows: tuple[str, ...]) -> Screens:
    return read_status(rows)


def name_in(title: str | None) -> str:
    match = _NAME.match(title or "")
    return match[1] if match else ""


def _names_differ(one: str, other: str) -> bool:
    """The status cuts a long name short, and a menu can cover its start."""
    shorter, longer = sorted((one.casefold(), other.casefold()), key=len)
    return shorter not in longer


class Lives(Struct):
    given_game: str | None = None  # What the player says that it is, for output that does not.
    banner_game: str | None = None
    banner_turn: int | None = None  # The last turn before the game was started again.
    life: Life = field(default_factory=Life)
    previous: Life | None = None  # The hero before this one.
    casts: Casts = field(default_factory=Casts)
    readings: Readings = field(default_factory=Readings)
    gear: GearChanges = field(default_factory=GearChanges)
    status: tuple[str, ...] | None = None  # Not read yet. Most are replaced before anything depends on them.
    last_status: tuple[str, ...] = ()
    has_missed_output: bool = False

    def see_banner(self, line: str) -> None:
        self.read_status()
        self.banner_turn = self.life.now
        self.banner_game = game_of_version(line) or self.banner_game

    def finish_command(self) -> None:
        self.casts.finish(self.life)
        self.readings.finish(self.life)
        self.gear.finish(self.life)

    def settle(self) -> None:
        """Closes whatever is under way, as if nothing more were to come."""
        # Another hero's status comes just before the welcome, which says more.
        if self.status and not self._is_of_another(_status_of(self.status)) and self._turn_shown() >= self.life.turn:
            self.read_status()
        if self.life.game is None and self.life.sheet.numbers:
            self.guess_game(Screens())
        self.finish_command()

    def miss_some_play(self) -> None:
        self.read_status()
        self.finish_command()
        self.has_missed_output = True

    def _turn_shown(self) -> int:
        return _status_of(self.status or self.last_status).numbers.get("turn", self.life.turn)

    def _is_of_another(self, status: Screens) -> bool:
        life, turn = self.life, status.numbers.get("turn", self.life.turn)
        if _names_differ(name_in(status.title), name_in(life.sheet.title)):
            return turn != life.turn or status.numbers.get("max_pw") != life.sheet.numbers.get("max_pw")
        # With fewer digits, it is the edge of the screen that has cut the turn short.
        return turn < life.turn and (life.has_ended or len(str(turn)) == len(str(life.turn)))

    def read_status(self) -> None:
        if self.status is None:
            return
        status, self.last_status, self.status = _status_of(self.status), self.status, None
        life = self._begin_life() if self._is_of_another(status) else self.life
        if life.has_ended:
            return
        turn = status.numbers.get("turn", 0)
        has_clock, is_first = turn >= life.turn, not life.sheet.numbers
        clock_changes = life.is_set_up and has_clock != life.has_clock
        life.sheet.note_status(status)
        life.has_clock, life.turn = has_clock, max(turn, life.turn)
        if clock_changes:
            life.age()
        if "turn" in life.sheet.numbers:
            life.sheet.numbers["turn"] = life.turn
        if is_first:
            life.joined_on = life.now if life.game else None
            if not life.name:
                life.log(Kind.JOINED)
        elif self.has_missed_output and life.game:
            life.miss_some_play()
        self.has_missed_output = False

    def _begin_life(self) -> Life:
        old = self.life
        self.finish_command()
        self.previous = old
        self.casts, self.readings, self.gear = Casts(), Readings(), GearChanges()
        memories = Memories(asked=old.memories.asked)
        self.life = Life(old.number + 1, old.game, event_count=old.event_count, memories=memories)
        return self.life

    def welcome(self, said: Said) -> None:
        name, games = said.subject.partition(",")[0], games_welcoming(said.subject.rpartition(" ")[2])
        is_new, life = said.sign is Sign.WELCOME, self.life
        goes_on = not life.has_ended and not _names_differ(name, life.name or name_in(life.sheet.title))
        if is_new and goes_on and life.from_the_start and self._turn_shown() >= life.turn and not self.banner_turn:
            return  # Some games say it twice, and ^P says it again.
        is_other_game = life.game_is_certain and bool(games) and life.game not in games
        if (life.is_set_up or life.name) and (is_new or is_other_game or not goes_on):
            self._begin_life()
            self.status = self.status or self.last_status
        elif self.banner_turn and self._turn_shown() > self.banner_turn + _TURNS_TO_SAVE:
            self.has_missed_output = True  # It has been played elsewhere.
            self.status = self.status or self.last_status
        self.read_status()
        life = self.life
        life.name, life.from_the_start = name, life.from_the_start or is_new
        life.events = [event for event in life.events if event.kind is not Kind.JOINED]
        life.sheet.note_identity(scan(said.text))
        if games and not life.game_is_certain:
            hints = (self.banner_game, self.given_game, life.game)
            self._change_game(next((game for game in hints if game in games), games[0]))
            life.game_is_certain = len(games) == 1 or life.game == self.banner_game
        life.joined_on = life.joined_on or life.now
        self.banner_game = self.banner_turn = None
        life.log(Kind.NEW_HERO if is_new else Kind.RESTORED, name)

    def note_version(self, message: str) -> None:
        game, life = game_of_version(message), self.life
        if game and not life.game_is_certain:
            self._change_game(game)
            life.game_is_certain = True

    def guess_game(self, menu: Screens) -> None:
        """The output has not named the game, so it is the one that the status and this menu fit best."""
        if self.life.game and not menu.spells:
            return
        screens = self.life.sheet.screens()
        screens.spells = menu.spells
        screens.signs = menu.signs | scan("\n".join(self.last_status)).signs
        self._change_game(finish(choose_game(screens, None, None)).facts.catalog.game)

    def _change_game(self, game: str) -> None:
        """What was counted by another game's rules of memory is thrown away."""
        life = self.life
        old, life.game = life.game, game
        if life.is_set_up and game != old and signs_of(game).like != old and signs_of(old).like != game:
            life.is_set_up, life.from_the_start, life.aged_to, life.joined_on = False, False, 1, None
            life.memories, life.letters, life.menus = Memories(asked=life.memories.asked), {}, []
            self.casts = Casts()
