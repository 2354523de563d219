"""Which spell was cast, and whether it worked. Success has no message, so it is told from the fall in Pw."""

from msgspec import Struct
from msgspec.structs import replace

from planner.character.build import MAX_MEMORY
from planner.live.events import Kind
from planner.live.tracking.life import Life
from planner.live.tracking.memory import UNLISTED, Doubt, MemoryChange, Verb, could_be
from planner.live.tracking.signs import PROMPTS, Said, Sign

# The warnings from the last to the first, by how many a game has.
_WARNINGS = {2: (Sign.STRAIN, Sign.FAINT), 4: (Sign.STRAIN, Sign.DIFFICULTY, Sign.FAINT, Sign.FADING)}
_RESULTS = {
    Sign.TWISTED: Kind.BACKFIRED,
    Sign.FAILED: Kind.FAILED,
    Sign.SHORT_OF_PW: Kind.REFUSED,
    Sign.REFUSED: Kind.REFUSED,
    Sign.REINFORCED: Kind.REINFORCED,
    Sign.TOO_WELL_KNOWN: Kind.KNOWN_WELL,
}
_PW_A_LEVEL = 5


class CastUnderWay(Struct):
    turn: int | None
    pw: int | None
    intelligence: int | None
    is_technique: bool  # The spell is being chosen for Reinforce memory.
    spell: str | None = None  # Where the game marked it.
    warning: Sign | None = None
    result: Kind | None = None  # As a message gave it.
    from_health: bool = False
    was_skipped: bool = False  # Esc may have hidden its later messages.
    fall: int | None = None  # In Pw, once paid.
    regained: int = 0  # The most Pw that can have come back in the same redraw.
    is_aimed: bool = False
    effect_of: str | None = None


class Casts(Struct):
    under_way: CastUnderWay | None = None
    concentrated_on: int | None = None  # The turn of "You concentrate...".

    def begin(self, life: Life) -> None:
        """The cast menu or prompt has come up."""
        self.finish(life)
        sheet = life.sheet
        technique, self.concentrated_on = self.concentrated_on == life.turn, None
        self.under_way = CastUnderWay(life.now, sheet.numbers.get("pw"), sheet.attributes.get("int"), technique)

    def choose(self, spell: str) -> None:
        if self.under_way:
            self.under_way.spell = spell

    def skip(self) -> None:
        if self.under_way and self.under_way.fall is None:
            self.under_way.was_skipped = True

    def hear_other(self) -> None:
        """A message before the payment shows that messages are not being hidden."""
        if self.under_way and self.under_way.fall is None:
            self.under_way.was_skipped = False

    def hear(self, life: Life, said: Said) -> None:
        cast, sign = self.under_way, said.sign
        if sign is Sign.CAST_PROMPT:
            self.begin(life)
        elif sign in PROMPTS or sign is Sign.CONCENTRATE:
            self.finish(life)
            self.concentrated_on = life.turn if sign is Sign.CONCENTRATE else None
        elif cast is None:
            return
        elif sign is Sign.EFFECT:
            cast.effect_of = cast.effect_of or said.subject
        elif sign is Sign.AIMING:
            cast.is_aimed |= cast.effect_of is None
        elif cast.fall is not None:  # Every other message of a cast comes before the payment.
            return
        elif sign is Sign.UNABLE:
            self.under_way = None
        elif sign in _WARNINGS[4]:
            cast.warning = sign
        elif sign in _RESULTS:
            cast.result = _RESULTS[sign]
        elif sign is Sign.FROM_HEALTH or (sign is Sign.HEALTH_PROMPT and said.subject == "y"):
            cast.from_health, cast.result, cast.was_skipped = True, None, False

    def see_status(self, life: Life) -> None:
        cast = self.under_way
        if cast:
            self._note_payment(life, cast)
            if cast.turn is not None and life.turn != cast.turn:
                self.finish(life)

    def _note_payment(self, life: Life, cast: CastUnderWay) -> None:
        pw, shown = life.sheet.numbers.get("pw"), life.sheet.attributes
        if cast.fall is None and cast.pw is not None and pw is not None and pw < cast.pw:
            cast.fall = cast.pw - pw
            if life.now is None or life.now != cast.turn:
                cast.regained = (shown.get("int", 25) + shown.get("wis", 25)) // 15 + 1

    def finish(self, life: Life) -> None:
        cast, self.under_way = self.under_way, None
        if cast is None or life.game is None:
            return
        self._note_payment(life, cast)
        life.age(cast.turn)
        spells = [cast.spell] if cast.spell else list(life.memories.spells)
        if cast.is_technique or cast.result in (Kind.REINFORCED, Kind.KNOWN_WELL):
            _finish_technique(life, cast, spells)
        elif result := _result(life, cast):
            _finish_cast(life, cast, result, spells)


def _cost(life: Life, spell: str) -> int:
    return _PW_A_LEVEL * life.catalog.spells[spell].level


def _result(life: Life, cast: CastUnderWay) -> Kind | None:
    """None if nothing was cast: the menu was cancelled, or the prompt was an old one that ^P showed."""
    took_time = cast.turn is not None and life.turn > cast.turn
    if cast.result:
        return cast.result
    if cast.from_health:
        return Kind.UNCLEAR_CAST if cast.was_skipped else Kind.CAST_FROM_HEALTH
    if cast.fall is None:
        if not cast.spell:  # Some games regain a whole spell's Pw in one turn.
            return Kind.CAST if took_time and cast.effect_of and not life.signs.fixed_costs else None
        if life.signs.fixed_costs and not cast.effect_of and not cast.is_aimed:
            return Kind.UNCLEAR_CAST if took_time else None
        worked = cast.effect_of or cast.is_aimed or (took_time and not cast.was_skipped)
        return Kind.CAST if worked else Kind.UNCLEAR_CAST
    if cast.effect_of or cast.is_aimed:
        return Kind.CAST
    if not cast.spell:
        return Kind.UNCLEAR_CAST if cast.was_skipped else Kind.CAST
    cost = _cost(life, cast.spell)
    if not life.signs.fixed_costs:
        return Kind.UNCLEAR_CAST if cast.was_skipped and not cost // 2 < cast.fall <= cost else Kind.CAST
    if cast.fall + cast.regained < cost:
        return Kind.FAILED
    return Kind.UNCLEAR_CAST if cast.was_skipped and cast.fall <= cost // 2 else Kind.CAST


def _memory_told(life: Life, cast: CastUnderWay, result: Kind) -> tuple[int, int]:
    """What the warning, or its absence, says of the spell's memory."""
    if result is Kind.BACKFIRED:
        return 0, 0
    limits = sorted(life.hero.rules.memory.warnings)
    warnings = _WARNINGS.get(len(limits), ())
    if cast.warning in warnings:
        step = warnings.index(cast.warning)
        return limits[step - 1] + 1 if step else 1, limits[step]
    return 1 if cast.warning or not warnings else limits[-1] + 1, MAX_MEMORY


def _fitting(life: Life, cast: CastUnderWay, result: Kind, spells: list[str], told: tuple[int, int]) -> list[str]:
    """The spells that an unmarked cast can have been. A test that none of them passes is left out."""
    table, memories = life.catalog.spells, life.memories.spells

    def fits_payment(name: str) -> bool:
        cost = _cost(life, name)
        if cast.from_health or result is Kind.REFUSED:
            return cost > (cast.pw or 0)
        paid = {Kind.CAST: [cost], Kind.FAILED: [cost // 2]}.get(result, [cost, cost // 2])
        return cast.fall is None or any(0 <= amount - cast.fall <= cast.regained for amount in paid)

    # The Amulet of Yendor drains more Pw, so the fall then says little.
    has_amulet = any("Amulet of Yendor" in line.text for line in life.sheet.pack.values())
    for fits in (
        lambda name: cast.effect_of in (None, name) or (name == UNLISTED and cast.effect_of not in memories),
        lambda name: name == UNLISTED or not life.signs.fixed_costs or has_amulet or fits_payment(name),
        lambda name: name == UNLISTED or not cast.is_aimed or table[name].direction != "none",
        lambda name: could_be(memories[name], *told, timed=life.has_clock),
    ):
        spells = list(filter(fits, spells)) or spells
    return spells


def _finish_cast(life: Life, cast: CastUnderWay, result: Kind, spells: list[str]) -> None:
    told = _memory_told(life, cast, result)
    if not cast.spell:
        spells = _fitting(life, cast, result, spells, told)
    is_certain = len(spells) == 1 and spells != [UNLISTED]
    life.log(result, *([] if UNLISTED in spells else spells), turn=cast.turn)
    if is_certain:
        is_stated = cast.spell and (cast.warning or result is Kind.BACKFIRED)
        life.change(MemoryChange(Verb.SHOWN if is_stated else Verb.IMPLIED, spells[0], *told), cast.turn)
    if result not in (Kind.CAST, Kind.CAST_FROM_HEALTH, Kind.UNCLEAR_CAST):
        return
    hero = life.hero
    if cast.intelligence:
        hero = hero.changed(attributes={"int": cast.intelligence})
    any_spell = next(iter(life.catalog.spells.values()))
    gains = {name: hero.rules.memory.gains(hero, life.catalog.spells.get(name, any_spell)) for name in spells}
    maybe = result is Kind.UNCLEAR_CAST or UNLISTED in spells
    asks = len(spells) > 1 and not maybe and any(gains.values())
    question = life.memories.ask(Doubt.CAST, cast.turn, spells) if asks else None
    for name in spells:
        for least, most, cap in () if name in life.memories.lasting else gains[name]:
            life.change(MemoryChange(Verb.ADD, name, least, most, cap, maybe=maybe, question=question), cast.turn)


def _finish_technique(life: Life, cast: CastUnderWay, spells: list[str]) -> None:
    """Reinforce memory (tech.c, techeffects; spell.c, studyspell)."""
    hero, memories = life.hero, life.memories
    # The role may be only a guess, so the figures are those of a role that has the technique.
    technique = hero.rules.memory.reinforcing(hero) or hero.rules.memory.reinforcing(
        hero.changed(role="Wizard", race=life.catalog.usual_race("Wizard"))
    )
    if technique is None:
        return
    if cast.result is Kind.KNOWN_WELL and cast.spell:
        life.change(MemoryChange(Verb.IMPLIED, cast.spell, technique.works_at + 1, MAX_MEMORY), cast.turn)
        life.log(Kind.KNOWN_WELL, cast.spell, turn=cast.turn)
    worked = cast.result is Kind.REINFORCED
    if not worked and (cast.result or not cast.was_skipped):
        return
    due = [name for name in spells if could_be(memories.spells[name], 1, technique.works_at, timed=life.has_clock)]
    spells = due or (spells if worked else [])
    maybe = not worked or UNLISTED in spells
    question = memories.ask(Doubt.REINFORCE, cast.turn, spells) if len(spells) > 1 and not maybe else None
    for name in spells:
        if not maybe:
            life.change(MemoryChange(Verb.SHOWN, name, 1, technique.works_at, question=question), cast.turn)
        adding = MemoryChange(Verb.ADD, name, technique.adds, technique.adds, up_to=technique.works_at)
        life.change(replace(adding, maybe=maybe, question=question), cast.turn)
    if worked:
        life.log(Kind.REINFORCED, *([] if UNLISTED in spells else spells), turn=cast.turn)
