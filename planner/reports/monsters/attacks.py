"""What the chosen monster does to the hero, in each loadout."""

from typing import NamedTuple

from planner.advice.combat.threat import MeleeAttack, SpecialAttack, Threat, mean_damage, threat
from planner.advice.jobs import Job
from planner.advice.unidentified import Ranges
from planner.catalog.records import Attack
from planner.character.plan import Plan
from planner.planning.present import ac_was_shown, hero_in
from planner.reports.prose import Paragraph, Prose, heading, notes, phrase, working_grid
from planner.reports.spans import Span, strong
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import ac_doubt
from planner.reports.wording import NONE, capitalised, listed, mean, number, percent
from planner.rules.hero import Hero
from planner.rules.targets import Target
from planner.rules.working import Working

_LONGEST_NAME = 18
# From this chance of dying in one turn, a warning is in the colour of danger.
_GRAVE = 0.01


class Facing(NamedTuple):
    """The monster against one loadout."""

    name: str
    hero: Hero
    threat: Threat
    kill_chance: float


class Defences(NamedTuple):
    loadouts: list[Facing]
    active: int
    ac_doubt: str

    @property
    def worn(self) -> Facing:
        return self.loadouts[self.active]


def _facing(name: str, hero: Hero, target: Target) -> Facing:
    turn = threat(hero, target)
    return Facing(name, hero, turn, turn.kill_chance(hero.build.hp))


def defences(plan: Plan, target: Target) -> Job[Defences]:
    loadouts = []
    for loadout in plan.loadouts:
        yield
        loadouts.append(_facing(loadout.name, hero_in(plan, loadout), target))
    hero = loadouts[plan.active].hero
    ranges = Ranges(hero)
    return Defences(loadouts, plan.active, ac_doubt(ranges) if ranges.pieces and not ac_was_shown(plan, hero) else "")


def attack_name(attack: Attack) -> str:
    """Such as "claw 3d10", or "bite 1d6, drain life"."""
    dice = f" {attack.dice}d{attack.sides}" if attack.dice and attack.sides else ""
    return attack.how + dice + ("" if attack.kind == "physical" else f", {attack.kind}")


def _blow_cell(attack: MeleeAttack) -> Cell:
    hits = percent(attack.hit_chance)
    if attack.damage is None:
        return Cell(f"{hits} for ?", tip=f"It hits {hits} of the time. Its damage is too irregular to count.")
    damage = mean(mean_damage(attack.damage))
    return Cell(f"{hits} for {damage}", tip=f"It hits {hits} of the time, for {damage} damage on average.")


def _kill_cell(facing: Facing) -> Cell:
    p, tip = facing.kill_chance, f"At {facing.hero.build.hp:,} HP."
    if p:
        return Cell(percent(p), p, Tone.BAD if p >= _GRAVE else Tone.WARN, bold=True, tip=tip)
    if facing.threat.not_counted or facing.threat.doubt:
        return Cell("not known", tip=f"{tip} The attacks that are counted cannot, but others may.")
    return Cell(percent(0), 0, bold=True, tip=tip)


def _special_cell(special: SpecialAttack) -> Cell:
    tip = f"It is stopped by {listed(special.would_stop, last='or')}." if special.would_stop else ""
    if special.stopped_by:
        return Cell("stopped", tone=Tone.GOOD, tip=f"You have {special.stopped_by}.")
    if special.helm_stops:
        return Cell(f"helm stops {percent(special.helm_stops)}", tone=Tone.WARN, tip=tip)
    if special.mc_stops:
        return Cell(f"MC stops {percent(special.mc_stops)}", tip=tip)
    return Cell("not stopped", tone=Tone.BAD if special.is_deadly else Tone.WARN, tip=tip)


def _special_name(special: SpecialAttack) -> str:
    return f"{capitalised(special.attack.kind)}, by {special.attack.how}"


def _cells(facing: Facing) -> dict[tuple[int, str], Cell]:
    """By each row's key: a number that tells equal attacks apart, and its title."""
    turn = facing.threat
    cells = {}
    if turn.attacks:
        cells[-1, "Damage a turn"] = Cell(mean(turn.damage_a_turn), turn.damage_a_turn, bold=True)
        cells[-1, "One turn kills you"] = _kill_cell(facing)
    cells |= {(each.swing.place, attack_name(each.swing.attack)): _blow_cell(each) for each in turn.attacks}
    return cells | {(-2, _special_name(each)): _special_cell(each) for each in turn.specials}


def _loadout_title(facing: Facing) -> str:
    hero, name = facing.hero, facing.name
    short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    reduction = f", DR {hero.rules.reduction.shown(hero)}" if hero.rules.reduction.exists else ""
    return f"{short}\nAC {number(hero.ac)}{reduction}, MC {hero.mc}"


def attacks_table(found: Defences) -> Table[tuple[int, str]]:
    by_loadout = [_cells(facing) for facing in found.loadouts]
    rows = list(dict.fromkeys(key for cells in (by_loadout[found.active], *by_loadout) for key in cells))

    def column(index: int) -> Column[tuple[int, str]]:
        facing, cells = found.loadouts[index], by_loadout[index]
        return Column(
            _loadout_title(facing),
            lambda key: cells.get(key, Cell(NONE)),
            "helm stops 87.5%",
            tip=facing.name,
            current=index == found.active,
        )

    widest = max((title for _, title in rows), key=len, default="")
    titles: Column[tuple[int, str]] = words_column(
        "Chance to hit, and\naverage damage", lambda key: Cell(key[1], bold=key[0] == -1), widest
    )
    columns = [titles, *map(column, range(len(found.loadouts)))]
    return Table("Its attacks on you", columns, rows, "It has no attack that the planner counts.")


def left_out(found: Defences) -> Paragraph:
    """What the figures leave out, so that a low one is never read as safety."""
    turn, parts = found.worn.threat, list[str | Span]()
    if turn.not_counted:
        parts += [strong("Not counted: ", Tone.WARN), f"{listed(turn.not_counted)}. It can do worse than this. "]
    if turn.doubt:
        parts.append(Span(f"Not exact: {turn.doubt}. ", Tone.WARN))
    if found.ac_doubt:
        parts.append(Span(f"Your gear is taken at its plainest: {found.ac_doubt} ", Tone.WARN))
    return phrase(*parts)


def remarks(found: Defences) -> Paragraph:
    turn, parts = found.worn.threat, list[str | Span]()
    for special in turn.specials:
        if special.would_stop and not special.stopped_by:
            sentence = f"{capitalised(special.attack.kind)} is stopped by {listed(special.would_stop, last='or')}. "
            parts += [] if sentence in parts else [sentence]
    if turn.attacks and turn.rounds.mean() != 1:
        parts.append(Span(f"It makes {mean(turn.rounds.mean(), 2)} rounds of attacks a turn, on average. ", Tone.DIM))
    return phrase(*parts, *(Span(f"{relief} ", Tone.DIM) for relief in turn.reliefs))


def danger(found: Defences) -> Paragraph:
    """For the banner. Empty where no danger is known, which is not to say that there is none."""
    worn = found.worn
    deadly = [each.attack.kind for each in worn.threat.specials if each.is_deadly and not each.stopped_by]
    sentences = []
    if worn.kill_chance:
        more = f", not counting {listed(worn.threat.not_counted, 2)}" if worn.threat.not_counted else ""
        chance = f"At your {worn.hero.build.hp:,} HP the chance is {percent(worn.kill_chance)}{more}."
        sentences.append(f"It can kill you in one turn. {chance}")
    if deadly:
        kinds = list(dict.fromkeys(deadly))
        sentences.append(
            f"It has {'attacks' if kinds[1:] else 'an attack'} that can kill you at any HP: {listed(kinds)}."
        )
    return Paragraph(" ".join(sentences), Tone.BAD if deadly or worn.kill_chance >= _GRAVE else Tone.WARN)


def attacks_working(found: Defences) -> Prose:
    """For the loadout that is open."""
    worn, prose = found.worn, Prose()
    for attack in worn.threat.attacks:
        working = Working()
        worn.hero.rules.blows.blow(attack.swing, working)
        prose += [heading(capitalised(attack_name(attack.swing.attack))), working_grid(working)]
    held = [
        f"A hit that nothing stops brings {special.attack.kind} {percent(special.takes_hold)} of the time."
        for special in worn.threat.specials
        if special.takes_hold is not None
    ]
    is_mixed = any(attack.swing.attack.kind != "physical" for attack in worn.threat.attacks)
    kinds = "The damage here is that of a plain blow. The table also counts what each kind of attack does to it."
    assumed = "It stands next to you, knows where you are, and has not yet taken hold of you."
    return [*prose, *notes([*dict.fromkeys(held), kinds if is_mixed else "", assumed])]
