"""Takes what the screen shows, and hands each sign to the part that keeps track of it."""

import re
from collections.abc import Sequence

from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Menu
from planner.live.events import Kind
from planner.live.screen.sights import MenuPage
from planner.live.tracking.body import hear_of_body
from planner.live.tracking.lives import Lives
from planner.live.tracking.menus import OpenMenu, Purpose, change_skill, note_menu, purpose_of, scanned, title_of
from planner.live.tracking.signs import PROMPTS, Said, Sign, signs_in

_CHOSEN_LETTER = re.compile(r" ?([A-Za-z])(?:\)| -) ")
_CLOCK = re.compile(r"\bT:?\d|Time +:")
_SIMPLE_EVENTS = {
    Sign.LEVEL_GAINED: Kind.LEVEL_GAINED,
    Sign.LEVEL_LOST: Kind.LEVEL_LOST,
    Sign.POLYMORPHED: Kind.POLYMORPHED,
    Sign.OWN_FORM: Kind.OWN_FORM,
}


class Tracker(Lives):
    menu: OpenMenu | None = None
    prompt_is_up: bool = False  # A list of items that opens now is that prompt's.
    skill_menu_turn: int | None = None
    wants_every_status: bool = True

    def see(self, status: Sequence[str] | None, messages: Sequence[str], *, exact: bool) -> None:
        if status:
            self.prompt_is_up = False
            # The turns on either side of a spell with no clock are the ones that bound it.
            clock_changes = any(map(_CLOCK.search, status)) != self.life.has_clock
            if clock_changes:
                self.read_status()
            self.status = tuple(status)
            if clock_changes or not self.life.sheet.numbers:
                self.read_status()
        for message in messages:
            hear_of_body(self.life.sheet, message, is_casting=self.casts.under_way is not None)
            found = signs_in(self.life.game, message)
            for said in found:
                self._hear(said, slop=0 if exact else 1)
            if not found:
                self.casts.hear_other()
            if not found and self.readings.under_way and self.readings.under_way.hidden_since is not None:
                self.read_status()
                self.readings.hear_other(self.life)
        if status and self._waits_for_status:
            self.read_status()
            self.casts.see_status(self.life)
            self.gear.see_status(self.life)
        self._note_wants()

    @property
    def _waits_for_status(self) -> bool:
        return self.casts.under_way is not None or self.gear.waits_for_ac

    def _note_wants(self) -> None:
        self.wants_every_status = self._waits_for_status or not self.life.has_clock

    def see_skipping(self) -> None:
        self.read_status()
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
        self.read_status()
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
            self.guess_game(menu.screens)
        if life.game is None:
            return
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

    def _hear(self, said: Said, slop: int) -> None:
        sign = said.sign
        if sign in (Sign.WELCOME, Sign.WELCOME_BACK):
            self.welcome(said)
            return
        if said.sign is Sign.OTHER_PROMPT and not (self._waits_for_status or self.readings.under_way):
            self.prompt_is_up, self.gear.dressing = said.text.startswith("What"), None
            return
        self.read_status()
        life = self.life
        if life.has_ended:
            return
        self.prompt_is_up = sign in PROMPTS and "?" in said.text
        if sign is Sign.IDENTITY and not life.sheet.descriptions:
            life.sheet.note_identity(scan(f"welcome! {said.text}"))
        elif sign is Sign.VERSION:
            self.note_version(said.text)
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
