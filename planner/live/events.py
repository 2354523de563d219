"""What the follower saw happen, as values and in words."""

from enum import StrEnum

from msgspec import Struct

from planner.reports.wording import listed


class Kind(StrEnum):
    NEW_HERO = "new hero"
    JOINED = "joined"
    RESTORED = "restored"
    GAME_OVER = "game over"
    GAP = "gap"
    CAST = "cast"
    CAST_FROM_HEALTH = "cast from health"
    FAILED = "failed"
    UNCLEAR_CAST = "unclear cast"
    REFUSED = "refused"
    BACKFIRED = "backfired"
    REINFORCED = "reinforced"
    LEARNED = "learned"
    REREAD = "reread"
    KNOWN_WELL = "known well"
    HIDDEN_READING = "hidden reading"
    INTERRUPTED = "interrupted"
    BOOK_BLANK = "book blank"
    AMNESIA = "amnesia"
    SPELL_LOST = "spell lost"
    PUT_ON = "put on"
    PUT_ON_UNKNOWN = "put on unknown"
    TOOK_OFF = "took off"
    ENCHANTED = "enchanted"
    ITEM_LOST = "item lost"
    WIELDED = "wielded"
    LEVEL_GAINED = "level gained"
    LEVEL_LOST = "level lost"
    SKILL_RAISED = "skill raised"
    SKILL_LOST = "skill lost"
    POLYMORPHED = "polymorphed"
    OWN_FORM = "own form"
    SPELL_MENU = "spell menu"
    INVENTORY = "inventory"
    SKILL_LIST = "skill list"


class Event(Struct, frozen=True, omit_defaults=True):
    number: int  # It counts up from 1 for as long as the follower lasts.
    kind: Kind
    turn: int | None = None  # None while the game shows no turn count.
    subjects: tuple[str, ...] = ()  # The spell, item, skill or level. With several, it was one of them.

    @property
    def sentence(self) -> str:
        known = 0 < len(self.subjects) <= _MOST_NAMED
        return _SENTENCES[self.kind].format(listed(self.subjects, last="or") if known else "a spell")


_MOST_NAMED = 4
_SENTENCES = {
    Kind.NEW_HERO: "{} began a new game.",
    Kind.JOINED: "Joined a game that had already begun.",
    Kind.RESTORED: "{} is back from a saved game.",
    Kind.GAME_OVER: "The game is over.",
    Kind.GAP: "Part of the game was not seen. Open the spell menu and the inventory to catch up.",
    Kind.CAST: "Cast {}.",
    Kind.CAST_FROM_HEALTH: "Cast {}, and paid with HP.",
    Kind.FAILED: "Failed to cast {}.",
    Kind.UNCLEAR_CAST: "Tried to cast {}. The game did not show whether it worked.",
    Kind.REFUSED: "Could not cast {}.",
    Kind.BACKFIRED: "Tried to cast {}, which is forgotten.",
    Kind.REINFORCED: "Reinforced the memory of {}.",
    Kind.LEARNED: "Learned {}.",
    Kind.REREAD: "Reread the book of {}.",
    Kind.KNOWN_WELL: "Gained nothing, as {} is still well known.",
    Kind.HIDDEN_READING: "Read something, but the game's messages were skipped.",
    Kind.INTERRUPTED: "Stopped studying before the end.",
    Kind.BOOK_BLANK: "The book of {} went blank.",
    Kind.AMNESIA: "Amnesia may have taken spells. Open the spell menu to see which are left.",
    Kind.SPELL_LOST: "Lost {} from the spell list.",
    Kind.PUT_ON: "Put on {}.",
    Kind.PUT_ON_UNKNOWN: "Changed armour, but the game did not say which piece. Open the inventory to show it.",
    Kind.TOOK_OFF: "Took off {}.",
    Kind.ENCHANTED: "Changed the enchantment of {}.",
    Kind.ITEM_LOST: "Lost {}.",
    Kind.WIELDED: "Wielded {}.",
    Kind.LEVEL_GAINED: "Reached XL {}.",
    Kind.LEVEL_LOST: "Lost XL {}.",
    Kind.SKILL_RAISED: "Raised the {} skill.",
    Kind.SKILL_LOST: "Lost some of the {} skill.",
    Kind.POLYMORPHED: "Changed form.",
    Kind.OWN_FORM: "Returned to your own form.",
    Kind.SPELL_MENU: "Checked the spell menu.",
    Kind.INVENTORY: "Checked the inventory.",
    Kind.SKILL_LIST: "Checked the skill list.",
}
