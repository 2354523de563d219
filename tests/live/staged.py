"""A stand-in for a game's tty interface, for what no recording shows. It writes as the real ones do."""

from planner.catalog.catalog import load_catalog
from planner.live.follower import Follower
from planner.live.tracking.signs import signs_of

HERO = "\x1b[10;10H"


class Stage:
    def __init__(self, game="slashem-0.0.7", spells=("force bolt", "light", "healing"), *, welcome=True):
        self.game, self.spells = game, list(spells)
        self.follower = Follower(game)
        self.figures = {"turn": 1, "pw": 50, "ac": 9}
        self.status()
        if welcome:
            name = signs_of(game).welcome.replace("'?", "")
            self.say(f"Hello Ann, welcome to {name}!  You are a neutral female human Wizard.")
            self.spell_menu("Currently known spells")

    def write(self, text):
        self.follower.feed(text.encode())

    def status(self, **figures):
        self.figures |= figures
        turn, pw, ac = self.figures.values()
        self.write("\x1b[23;1HAnn the Evoker   St:10 Dx:10 Co:10 In:18 Wi:12 Ch:10  Neutral\x1b[K\r\x1b[24;1H")
        self.write(f"Dlvl:1  $:0  HP:40(40) Pw:{pw}(50) AC:{ac}  Exp:1  {f'T:{turn}' if turn else ''}\x1b[K{HERO}")

    def say(self, *messages):
        for message in messages:
            self.write(f"{HERO}\x1b[H{message}\x1b[K{HERO}")

    def say_and_skip(self, message):
        """The player presses Esc at its --More--."""
        self.write(f"{HERO}\x1b[H{message}\x1b[K--More--\x1b[H\x1b[K")

    def menu(self, lines, choice=None):
        self.write("\x1b[H\x1b[K")
        for row, line in enumerate([*lines, "(end)"], 1):
            self.write(f"\x1b[{row};10H\x1b[K {line}")
        if choice is not None:
            self.write(f"\x1b[{choice + 1};13H+")
        self.write("".join(f"\x1b[{row};9H\x1b[K" for row in range(1, len(lines) + 2)) + HERO)

    def spell_menu(self, title="Choose which spell to cast", choice=None, ending="", forgotten=()):
        rows = []
        for letter, name in zip("abcdefgh", self.spells, strict=False):
            spell = load_catalog(self.game).spells[name]
            mark = "*" if name in forgotten else " "
            rows.append(f"{letter} - {name:20} {spell.level}{mark}  {spell.school:12} 0%{ending}")
        self.menu([title, "    Name   Level  Category  Fail", *rows], choice and 2 + self.spells.index(choice))

    def inventory(self, *armour, books=("force bolt", "light")):
        lines = [f"{letter} - a spellbook of {name}" for letter, name in zip("jkl", books, strict=False)]
        self.menu(["Armor", *armour, "Spellbooks", *lines])

    def read(self, letters, *ending, turns=5):
        self.say(f"What do you want to read? [{letters} or ?*] ", "You begin to memorize the runes.")
        self.wait(turns)
        self.say(*ending)

    def wait(self, turns):
        self.status(turn=self.figures["turn"] and self.figures["turn"] + turns)

    @property
    def view(self):
        return self.follower.view()

    @property
    def memory(self):
        return self.view.memory

    @property
    def worn(self):
        return [line.text for line in self.view.sheet.pack.values() if "(being worn)" in line.text]

    def sentences(self, count):
        return [event.sentence for event in self.view.events[-count:]]
