"""Takes what the screen shows, and hands each sign to the part that keeps track of it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct, field

from planner.advice.jobs import finish
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Menu, Screens
from planner.game_text.screens.status import read_status
from planner.live.events import Kind
from planner.live.screen.sights import MenuPage
from planner.live.tracking.casts import Casts
from planner.live.tracking.gear import GearChanges
from planner.live.tracking.life import Life
from planner.live.tracking.memory import Memories
from planner.live.tracking.menus import OpenMenu, Purpose, change_skill, note_menu, purpose_of, scanned, title_of
from planner.live.tracking.readings import Readings
from planner.live.tracking.signs import PROMPTS, Said, Sign, game_of_version, games_welcoming, signs_in, signs_of

_CHOSEN_LETTER = re.compile(r" ?([A-Za-z])(?:\)| -) ")
_CLOCK = re.compile(r"\bT:?\d|Time +:")
_TURNS_TO_SAVE = 2  # How far the turn may move between saving and restoring.
_SIMPLE_EVENTS = {
    Sign.LEVEL_GAINED: Kind.LEVEL_GAINED,
    Sign.LEVEL_LOST: Kind.LEVEL_LOST,
    Sign.POLYMORPHED: Kind.POLYMORPHED,
    Sign.OWN_FORM: Kind.OWN_FORM,
}


@lru_cache(maxsize=16)
def _status_of(rows: tuple[str, ...]) -> Screens:
    return read_status(rows)


class Tracker(Struct):
    given_game: str | None = None  # What the player says that it is, for output that does not.
    banner_game: str | None = None
    life: Life = field(default_factory=Life)
    previous: Life | None = None  # The hero before this one.
    casts: Casts = field(default_factory=Casts)
    readings: Readings = field(default_factory=Readings)
    gear: GearChanges = field(default_factory=GearChanges)
    menu: OpenMenu | None = None
    status: tuple[str, ...] | None = None  # Not read yet. Most are replaced before anything depends on them.
    last_status: tuple[str, ...] = ()
    prompt_is_up: bool = False  # A list of items that opens now is that prompt's.
    skill_menu_turn: int | None = None
    left_on: int | None = None  # The last turn before the game was started again.
    wants_every_status: bool = True

    def see(self, status: Sequence[str] | None, messages: Sequence[str], *, exact: bool) -> None:
        if status:
            # The turns on either side of a spell with no clock are the ones that bound it.
            clock_changes = any(map(_CLOCK.search, status)) != self.life.has_clock
            if clock_changes:
                self._read_status()
            self.status = tuple(status)
            if clock_changes or not self.life.sheet.numbers:
                self._read_status()
        for message in messages:
            found = signs_in(self.life.game, message)
            for said in found:
                self._hear(said, slop=0 if exact else 1)
            if not found and exact:
                self.casts.hear_other()
            if not found and self.readings.under_way and self.readings.under_way.hidden_since is not None:
                self._read_status()
                self.readings.hear_other(self.life)
        if status and self._waits_for_status:
            self._read_status()
            self.prompt_is_up = False
            self.casts.see_status(self.life)
            self.gear.see_status(self.life)
        self._note_wants()

    @property
    def _waits_for_status(self) -> bool:
        return self.casts.under_way is not None or self.gear.waits_for_ac

    def _note_wants(self) -> None:
        self.wants_every_status = self._waits_for_status or not self.life.has_clock

    def see_banner(self, line: str) -> None:
        self._read_status()
        self.left_on = self.life.now
        self.banner_game = game_of_version(line) or self.banner_game

    def see_skipping(self) -> None:
        self._read_status()
        self.casts.skip()
        self.readings.skip(self.life)

    def see_choice(self, line: str) -> None:
        purpose = self.menu.purpose if self.menu else None
        if purpose is Purpose.CAST:
            rows = scanned(line).spells
            if rows and (spell := self.life.spell_named(rows[0].words)) in self.life.letters and spell:
                self.casts.choose(spell)
        elif purpose is Purpose.PICKING and (letter := _CHOSEN_LETTER.match(line)):
            self.readings.choose(letter[1])
            self.gear.choose(letter[1])

    def see_menu(self, page: MenuPage) -> None:
        self._read_status()
        life, menu, purpose = self.life, self.menu, purpose_of(page)
        if life.has_ended:
            return
        is_later_page = page.place[0] > 1 or (not page.opens and menu is not None and menu.title == title_of(page))
        if menu is None or not is_later_page:
            menu = self.menu = self._open(page, Purpose.OTHER if is_later_page else purpose)
        is_whole = menu.add(page)
        if menu.purpose is Purpose.OTHER:
            return
        if not (life.game_is_certain or life.letters or life.name or self.given_game):
            self._guess_game(menu.screens)
        note_menu(life, menu, is_whole=is_whole)
        if menu.purpose is Purpose.INVENTORY and is_whole:
            self.readings.note_inventory()
        self._note_wants()

    def _open(self, page: MenuPage, purpose: Purpose) -> OpenMenu:
        life = self.life
        if purpose is Purpose.PICKING:
            for said in signs_in(life.game, title_of(page)) if not self.prompt_is_up else ():
                self._hear(said, slop=0)
        elif purpose is Purpose.INVENTORY and self.prompt_is_up:
            purpose = Purpose.PICKING
        elif purpose is not Purpose.OTHER:
            self.finish_command()
        if purpose is Purpose.CAST:
            self.casts.begin(life)
        self.skill_menu_turn = life.turn if purpose is Purpose.SKILLS else None
        self.prompt_is_up = False
        return OpenMenu(purpose, title_of(page))

    def finish_command(self) -> None:
        self.casts.finish(self.life)
        self.readings.finish(self.life)
        self.gear.finish(self.life)

    def settle(self) -> None:
        """Closes whatever is under way, as if nothing more were to come."""
        status = _status_of(self.status) if self.status else None
        # A lower turn is a half-drawn figure, or another hero's, whose welcome is still to come.
        if status and status.numbers.get("turn", self.life.turn) >= self.life.turn:
            self._read_status()
        if self.life.game is None and self.life.sheet.numbers:
            self._guess_game(Screens())
        self.finish_command()

    def miss_some_play(self) -> None:
        self._read_status()
        self.finish_command()
        self.left_on = -_TURNS_TO_SAVE

    def _read_status(self) -> None:
        if self.status is None:
            return
        status, self.last_status, self.status = _status_of(self.status), self.status, None
        turn, life = status.numbers.get("turn"), self.life
        if turn is not None and turn < life.turn:
            is_same_name = (status.title or "").split()[:1] in ([], (life.sheet.title or "").split()[:1])
            if is_same_name and not life.has_ended and len(str(turn)) < len(str(life.turn)):
                turn = None  # The edge of the screen has cut it short.
            else:
                life = self._begin_life()
        if life.has_ended:
            return
        if life.has_clock and turn is None and life.is_set_up:
            life.age()
        is_first = not life.sheet.numbers
        life.sheet.note_status(status)
        life.game = life.game or self.given_game
        had_clock = life.has_clock
        life.has_clock, life.turn = turn is not None, turn or life.turn
        if life.is_set_up and not had_clock:
            life.age()
        if "turn" in life.sheet.numbers:
            life.sheet.numbers["turn"] = life.turn
        if is_first:
            life.joined_on = life.now if life.game else None
            life.log(Kind.JOINED)
        elif self.left_on is not None and (turn is None or turn > self.left_on + _TURNS_TO_SAVE) and life.is_set_up:
            life.miss_some_play()
        self.left_on = None

    def _begin_life(self) -> Life:
        old = self.life
        self.finish_command()
        self.previous, self.menu = old, None
        self.casts, self.readings, self.gear = Casts(), Readings(), GearChanges()
        self.life = Life(
            old.number + 1, old.game, event_count=old.event_count, memories=Memories(asked=old.memories.asked)
        )
        return self.life

    def _hear(self, said: Said, slop: int) -> None:
        sign = said.sign
        if sign in (Sign.WELCOME, Sign.WELCOME_BACK):
            self._welcome(said)
            return
        if said.sign is Sign.OTHER_PROMPT and not (self._waits_for_status or self.readings.under_way):
            self.prompt_is_up, self.gear.dressing = said.text.startswith("What"), None
            return
        self._read_status()
        life = self.life
        if life.has_ended:
            return
        self.prompt_is_up = sign in PROMPTS and "?" in said.text
        if sign is Sign.IDENTITY and not life.sheet.descriptions:
            life.sheet.note_identity(scan(f"welcome! {said.text}"))
        elif sign is Sign.VERSION:
            self._name_version(game_of_version(said.text))
        elif sign is Sign.GAME_OVER:
            self.finish_command()
            life.has_ended = True
            life.log(Kind.GAME_OVER)
        elif sign is Sign.SKILL_RAISED and self.skill_menu_turn == life.turn:
            self.skill_menu_turn = None
            change_skill(life, said.subject, 1)
            life.log(Kind.SKILL_RAISED, said.subject.removesuffix(" spells"))
        elif sign is Sign.SKILL_LOST:
            change_skill(life, said.subject, -1)
            life.sheet.whole.discard(Menu.SKILLS)  # It may have been more than one step.
            life.log(Kind.SKILL_LOST, said.subject.removesuffix(" spells"))
        elif sign in _SIMPLE_EVENTS:
            life.log(_SIMPLE_EVENTS[sign], *filter(None, [said.subject]))
        if life.game:
            self.casts.hear(life, said)
            self.readings.hear(life, said, slop)
            self.gear.hear(life, said)

    def _welcome(self, said: Said) -> None:
        name, games = said.subject.partition(",")[0], games_welcoming(said.subject.rpartition(" ")[2])
        is_new, life = said.sign is Sign.WELCOME, self.life
        if is_new and life.from_the_start and life.name == name and not life.has_ended and self.left_on is None:
            return  # Some games say it twice, and ^P says it again.
        has_played = life.is_set_up or life.name is not None
        title = life.sheet.title or name
        is_another = (
            is_new or life.has_ended or (life.name or name) != name or not title.lower().startswith(name[:8].lower())
        )
        if has_played and (is_another or (life.game_is_certain and games and life.game not in games)):
            self._begin_life()
            self.status = self.status or self.last_status
        self._read_status()
        life = self.life
        life.name, life.from_the_start = name, life.from_the_start or is_new
        life.events = [event for event in life.events if event.kind is not Kind.JOINED]
        life.sheet.note_identity(scan(said.text))
        if games and not life.game_is_certain:
            hints = (self.banner_game, self.given_game, life.game)
            life.game = next((game for game in hints if game in games), games[0])
            life.game_is_certain = len(games) == 1 or life.game in hints[:2]
        life.joined_on = life.joined_on or life.now
        self.banner_game = self.left_on = None
        life.log(Kind.NEW_HERO if is_new else Kind.RESTORED, name)

    def _name_version(self, game: str | None) -> None:
        life = self.life
        is_related = game is not None and signs_of(game).welcome == life.signs.welcome
        if game and not life.game_is_certain and (is_related or not life.letters):
            life.game, life.game_is_certain = game, True

    def _guess_game(self, menu: Screens) -> None:
        """The output has not named the game, so it is the one that the status and this menu fit best."""
        from planner.game_text.which_game import choose_game

        life = self.life
        if life.game and not menu.spells:
            return
        screens = life.sheet.screens()
        screens.spells = menu.spells
        screens.signs = menu.signs | scan("\n".join(self.last_status)).signs
        game = finish(choose_game(screens, None, None)).facts.catalog.game
        if game != life.game:
            life.game, life.is_set_up, life.aged_to, life.joined_on = game, False, 1, None
            life.memories = Memories(asked=life.memories.asked)
