"""What was seen in the game, each thing with what it changed."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from planner.character.plan import Plan
from planner.live.events import Event, Kind
from planner.live.view import HeroView
from planner.live.watching.alerts import Alert, Alerts
from planner.live.watching.figures import Figures, changed_spells, changes_text, figures_in
from planner.planning.present import hero_in_game
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import listed, span
from planner.rules.hero import Hero

MOST_LINES = 30
_MOST_OUTCOMES = 500
_NEEDLESS_WORDS = re.compile(r"^(?:an?|the) |\b(?:uncursed|pair of) ")
_NEW_GEAR = {Kind.PUT_ON, Kind.PUT_ON_UNKNOWN, Kind.WIELDED}
_GEAR = _NEW_GEAR | {Kind.TOOK_OFF, Kind.ITEM_LOST}
_CHANGES_FAIL = _GEAR | {Kind.LEVEL_GAINED, Kind.LEVEL_LOST, Kind.SKILL_RAISED, Kind.SKILL_LOST}
_CASTS = {Kind.CAST, Kind.CAST_FROM_HEALTH}
_REFRESHES = {Kind.REREAD, Kind.REINFORCED}
_DOUBTFUL = {Kind.GAP, Kind.AMNESIA, Kind.PUT_ON_UNKNOWN, Kind.HIDDEN_READING, Kind.BACKFIRED, Kind.SPELL_LOST}


class EventOutcome(Struct, frozen=True):
    kind: Kind  # An event can still be reworded as another kind, and the outcome is then not its own.
    text: str
    tone: Tone = Tone.PLAIN


class JournalLine(NamedTuple):
    key: tuple[int, int]  # It stays the same while the line does, and a later line has a greater one.
    turn: int | None
    sentence: Paragraph


class Journal(Struct):
    alerts: Alerts = field(default_factory=Alerts)
    outcomes: dict[int, EventOutcome] = {}  # By the event's number.
    warned: list[tuple[int, int, Alert]] = []  # Each with the key of its line.
    noted: int = 0  # The number of the last event that it has had.
    figures: Figures = {}
    # The latest event may show its effect only with the next status line, so it stays open for a turn.
    open_event: int = 0
    open_until: int = 0
    before_open: Figures = {}

    def note(self, view: HeroView, plan: Plan, *, is_live: bool) -> list[Alert]:
        """`plan` has had the view. Returns the new warnings.

        After catching up, nothing tells what each of the events changed, so they get no outcome.
        """
        hero, figures = hero_in_game(plan), figures_in(plan)
        standing = {(each.cause, each.subject) for each in self.alerts.standing}
        new = [event for event in view.events if event.number > self.noted]
        changers = [event for event in new if event.kind in _CHANGES_FAIL]
        if any(event.kind in _GEAR for event in new) and self._has_eased(figures):
            self.alerts.forget_piece()
        if new or view.turn > self.open_until:
            self.open_event = 0
        if is_live and changers:
            self.open_event, self.open_until, self.before_open = changers[-1].number, view.turn + 1, self.figures
        for event in new if is_live else new[-1:]:
            if (is_live or event.turn == view.turn) and (outcome := _plain_outcome(event, view, hero, figures)):
                self.outcomes[event.number] = outcome
        self._note_open_event(view, hero, figures)
        self.figures, self.noted = figures, view.events[-1].number if view.events else self.noted
        for alert in self.alerts.check_memory(view, plan):
            self.warned = [
                *self.warned[-MOST_LINES:],
                (self.noted, self.warned[-1][1] + 1 if self.warned else 1, alert),
            ]
        if len(self.outcomes) > _MOST_OUTCOMES:
            del self.outcomes[min(self.outcomes)]
        return [each for each in self.alerts.standing if (each.cause, each.subject) not in standing]

    def _has_eased(self, figures: Figures) -> bool:
        return any(figures[name].most < self.figures[name].most for name in changed_spells(self.figures, figures))

    def _note_open_event(self, view: HeroView, hero: Hero, figures: Figures) -> None:
        event = next((event for event in reversed(view.events) if event.number == self.open_event), None)
        if event is None or event.kind not in _CHANGES_FAIL or not self.before_open:
            return
        before = self.before_open
        names = changed_spells(before, figures)
        text = changes_text(hero, names, before, figures) or f"no {hero.rules.failure.column_title} changed"
        is_worse = any(figures[name].most > before[name].most for name in names)
        self.outcomes[event.number] = EventOutcome(event.kind, text, Tone.WARN if is_worse else Tone.PLAIN)
        if event.kind in _NEW_GEAR:
            piece = next(iter(_with_short_names(event).subjects), "new armour")
            self.alerts.check_piece(f"your {piece}", hero, before, figures)

    def lines(self, view: HeroView) -> list[JournalLine]:
        """The latest first. A run of the same event is one line."""
        lines = [
            JournalLine((number, place), alert.turn, _with_bold(alert.text, [alert.subject], alert.tone))
            for number, place, alert in self.warned
        ]
        runs = groupby(reversed(view.events), key=lambda event: (event.kind, event.subjects))
        for _, (_, events) in zip(range(MOST_LINES), runs, strict=False):
            latest, *earlier = events
            sentence = self._sentence(latest, len(earlier) + 1, view.memory)
            lines.append(JournalLine((latest.number, 0), latest.turn, sentence))
        return sorted(lines, key=lambda line: line.key, reverse=True)[:MOST_LINES]

    def _sentence(self, event: Event, times: int, spells: Iterable[str]) -> Paragraph:
        event = _with_short_names(event)
        words, outcome = event.sentence.removesuffix("."), self.outcomes.get(event.number)
        tone = Tone.WARN if event.kind in _DOUBTFUL else Tone.PLAIN
        if times > 1 and event.kind in (*_CASTS, Kind.FAILED, Kind.REFUSED):
            words += f" ({times} times)"
        named = [subject for subject in event.subjects if not subject.isdecimal()]
        if outcome is None or outcome.kind is not event.kind:
            return _with_bold(f"{words}." if "." in words else words, named, tone)
        opening = _with_bold("Spell menu" if event.kind is Kind.SPELL_MENU else words.partition(". ")[0], named, tone)
        return phrase(*opening.spans, ": ", *_with_bold(outcome.text, spells, outcome.tone).spans)


def _with_short_names(event: Event) -> Event:
    if event.kind not in (*_GEAR, Kind.ENCHANTED):
        return event
    return replace(event, subjects=tuple(_NEEDLESS_WORDS.sub("", subject) for subject in event.subjects))


def _with_bold(text: str, names: Iterable[str], tone: Tone) -> Paragraph:
    pattern = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({pattern})(?!\w)", text) if pattern else [text]
    return phrase(*(Span(part, tone, bold=index % 2 == 1) for index, part in enumerate(parts)))


def _plain_outcome(event: Event, view: HeroView, hero: Hero, figures: Figures) -> EventOutcome | None:
    """For an event whose effect needs no comparing with what was before."""
    if event.kind is Kind.SPELL_MENU:
        return _menu_outcome(view, hero, figures)
    if len(event.subjects) != 1 or (name := event.subjects[0]) not in figures or name not in view.memory:
        return None
    if event.kind is Kind.LEARNED:
        return EventOutcome(event.kind, f"{hero.rules.failure.column_title} {fail_range_text(hero, figures[name])}")
    adds_memory = event.kind in _CASTS and hero.rules.memory.gains(hero, hero.catalog.spells[name])
    if adds_memory or event.kind in _REFRESHES:
        return EventOutcome(event.kind, f"memory {span(*view.memory[name])}")
    return None


def _menu_outcome(view: HeroView, hero: Hero, figures: Figures) -> EventOutcome | None:
    if not view.menus or view.sheet.polymorphed or not view.menus[-1].sheet.casts_like(view.sheet):
        return None
    shown = {
        spell.name: figure
        for words, figure in view.menus[-1].fail_shown
        if figure is not None and (spell := hero.catalog.spells.find(words)) and spell.name in figures
    }
    odd = sorted(name for name, figure in shown.items() if not figures[name].least <= figure <= figures[name].most)
    headline = hero.rules.failure.column_title
    if odd:
        return EventOutcome(Kind.SPELL_MENU, f"the game shows another {headline} for {listed(odd, 3)}", Tone.WARN)
    if len(shown) > 1:
        count = "both" if len(shown) == 2 else f"all {len(shown)}"
        return EventOutcome(Kind.SPELL_MENU, f"{count} {headline} figures agree ✓")
    return EventOutcome(Kind.SPELL_MENU, f"the {headline} figure agrees ✓") if shown else None
