"""One hero's game so far: the sheet, the clock and the spells' memory, which all the trackers share."""

from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from planner.catalog.catalog import DEFAULT_GAME, Catalog, load_catalog
from planner.catalog.item import Item
from planner.character.build import MAX_LEVEL, Build
from planner.character.items import candidates_of
from planner.character.shown import PackLine
from planner.game_text.facts.gathering import facts_of
from planner.game_text.facts.item_names import thing_of
from planner.game_text.screens.seen import Menu, Screens, Use
from planner.live.events import Event, Kind
from planner.live.tracking.memory import UNLISTED, Memories, MemoryChange, Verb
from planner.live.tracking.sheet import HeroSheet, MenuMoment, entry_of
from planner.live.tracking.signs import GameSigns, signs_of
from planner.planning.starting import DEFAULT_ROLE
from planner.rules.games import hero_of, ruleset
from planner.rules.hero import Hero

MOST_EVENTS = 500


@lru_cache(maxsize=32)
def _role_and_race(game: str, descriptions: tuple[str, ...], title: str | None) -> tuple[str, str]:
    facts = facts_of(Screens(descriptions=list(descriptions), title=title), game)
    role = facts.roles[0] if facts.roles else DEFAULT_ROLE
    return role, facts.race or facts.catalog.usual_race(role)


@lru_cache(maxsize=32)
def _bare_hero(game: str, role: str, race: str, level: int, intelligence: int) -> Hero:
    attributes: dict[str, int | str] = {"int": intelligence}
    return hero_of(Build(game=game, role=role, race=race, level=min(max(level, 1), MAX_LEVEL), attributes=attributes))


@lru_cache(maxsize=512)
def item_of(game: str, line: PackLine) -> Item:
    return thing_of(load_catalog(game), ruleset(game).gear, entry_of(line)).item


class Life(Struct):
    number: int = 1  # How many heroes the follower has seen, with this one.
    game: str | None = None
    game_is_certain: bool = False
    name: str | None = None
    from_the_start: bool = False  # Its welcome was seen.
    joined_on: int | None = None  # The turn from which its messages could be read.
    has_ended: bool = False
    sheet: HeroSheet = field(default_factory=HeroSheet)
    has_clock: bool = False  # The status shows the turn.
    turn: int = 1  # The last that was shown.
    aged_to: int = 1  # The turn that `memories` stand at.
    memories: Memories = field(default_factory=Memories)
    is_set_up: bool = False  # `memories` has its unlisted spells, which takes knowing the game.
    letters: dict[str, str] = {}  # Every listed spell in the game's order, with its letter or "".
    maybe_lost: set[str] = set()  # Amnesia may have struck them from the list.
    listed_on: int = 1  # The turn of the last whole spell menu.
    menus: list[MenuMoment] = []  # The last few that differ.
    events: list[Event] = []
    event_count: int = 0

    @property
    def catalog(self) -> Catalog:
        return load_catalog(self.game or DEFAULT_GAME)

    @property
    def signs(self) -> GameSigns:
        return signs_of(self.game)

    @property
    def now(self) -> int | None:
        return self.turn if self.has_clock else None

    @property
    def hero(self) -> Hero:
        """With all that the rules of memory read, and no gear."""
        game, sheet = self.game or DEFAULT_GAME, self.sheet
        role, race = _role_and_race(game, tuple(sheet.descriptions), sheet.title)
        return _bare_hero(game, role, race, sheet.numbers.get("level", 1), sheet.attributes.get("int", 10))

    def log(self, kind: Kind, *subjects: str, turn: int | None = None) -> None:
        self.event_count += 1
        self.events.append(Event(self.event_count, kind, turn or self.now, subjects))
        del self.events[:-MOST_EVENTS]

    def spell_named(self, words: str) -> str | None:
        spell = self.catalog.spells.find(words) if words else None
        return spell.name if spell else None

    def items(self) -> dict[str, tuple[Item, Use]]:
        """The pack in this game's terms."""
        game = self.catalog.game
        return {key: (item_of(game, line), entry_of(line).use) for key, line in self.sheet.pack.items()}

    def change(self, change: MemoryChange, turn: int | None = None) -> None:
        """Makes a change to memory on the given turn, or the present one."""
        self.age(turn)
        self.memories.apply(change if self.has_clock else replace(change, timed=False))

    def age(self, turn: int | None = None) -> None:
        if not self.is_set_up:
            self._set_up()
        turn = turn or self.turn
        if turn > self.aged_to:
            self.memories.apply(MemoryChange(Verb.AGE, UNLISTED, *self._turns_lost(turn)))
            self.aged_to = turn

    def _set_up(self) -> None:
        """On turn 1 a hero has a starting spell's memory in each spell. One met later may have had anything since."""
        self.is_set_up = True
        rules = self.hero.rules.memory
        self.memories.apply(MemoryChange(Verb.SET, UNLISTED, rules.start, rules.start))
        if not self.from_the_start:
            self._doubt_every_spell(self.joined_on)

    def miss_some_play(self) -> None:
        self._doubt_every_spell(self.turn)
        self.sheet.whole.clear()
        self.log(Kind.GAP)

    def _doubt_every_spell(self, turn: int | None) -> None:
        self.age(turn)
        hero, spells = self.hero, self.memories.spells
        rules, any_spell = hero.rules.memory, next(iter(self.catalog.spells.values()))
        most = rules.most(hero, any_spell)
        if UNLISTED not in spells:
            self.change(MemoryChange(Verb.SET, UNLISTED, 0, most), turn)
        for name in [name for name in spells if name not in self.memories.lasting]:
            # A new memory is never lower than the old, but for the cut that a cast makes in some games.
            least = min([rules.learned, *(gain.cap for gain in rules.gains(hero, any_spell))])
            self.change(MemoryChange(Verb.SET, name, min(spells[name].low, least), most, maybe=True), turn)
            self.change(MemoryChange(Verb.WIPE, name), turn)

    def _turns_lost(self, turn: int) -> tuple[int, int]:
        """The least and most. They differ while an amulet may be slowing it."""
        hero, since = self.hero, self.aged_to
        rules = hero.rules.memory
        slowing = _slowing_amulets(hero.build.game)
        if not slowing:
            return turn - since, turn - since
        worn = [item for item, use in self.items().values() if use is Use.WORN]
        could_be = next((names for item in worn if slowing & set(names := candidates_of(self.catalog, item))), ())
        if not could_be and (Menu.INVENTORY in self.sheet.whole or self.from_the_start):
            return turn - since, turn - since
        slowed = rules.lost(hero.with_slot("amulet", Item(item=min(slowing))), since, turn)
        return slowed, slowed if len(could_be) == 1 else turn - since

    def list_spell(self, name: str, letter: str | None = None) -> None:
        """A menu or a message shows that the hero knows it."""
        if name not in self.letters:
            hero = self.hero
            rules = hero.rules.memory
            # With no sign of where it came from, it was given at some time since the last whole menu.
            least = max(min(rules.start, rules.learned) - (self.turn - self.listed_on), 0)
            if not rules.decays(hero, self.catalog.spells[name]):
                self.memories.lasting.add(name)
                self.change(MemoryChange(Verb.SET, name, rules.learned, rules.learned))
            else:
                self.change(MemoryChange(Verb.LIST, name, least, rules.learned))
        self.letters[name] = letter or self.letters.get(name, "")
        self.maybe_lost.discard(name)

    def ranges(self) -> dict[str, tuple[int, int]]:
        """The least and most turns that each listed spell has left now."""
        self.age()
        found = {}
        for name in self.letters:
            memory = self.memories.spells[name]
            runs_down_unseen = not self.has_clock and name not in self.memories.lasting
            found[name] = (0 if memory.maybe_wiped or runs_down_unseen else memory.low, memory.most)
        return found


@lru_cache(maxsize=4)
def _slowing_amulets(game: str) -> frozenset[str]:
    hero = _bare_hero(game, *_role_and_race(game, (), None), 1, 10)
    amulets = [row.name for row in hero.catalog.wearables.values() if row.slot == "amulet"]
    return frozenset(
        name for name in amulets if hero.rules.memory.rest_every(hero.with_slot("amulet", Item(item=name)))
    )
