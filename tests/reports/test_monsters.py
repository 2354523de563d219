"""Whatever the hero and the monster, the Monsters page has something to say."""

from random import Random

import pytest

from planner.advice.combat.matchup import Terms, matchup
from planner.advice.combat.opponents import target_in
from planner.advice.jobs import finish
from planner.character.plan import plan_of
from planner.reports.monsters import attacks, listing, spells, working
from planner.reports.monsters.sleep import sleep_sentence
from planner.rules.rays import Source
from tests.heroes import GAMES, draw_hero


def all_text(table):
    return " ".join(column.cell(record).text for record in table.records for column in table.columns)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_spell_and_attack_is_described(game, seed):
    chance = Random(f"{game} {seed}")
    anyone = draw_hero(chance, game)
    plan = plan_of(anyone.build)
    monster = chance.choice(list(anyone.catalog.monsters.values())) if seed else target_in(plan, anyone).monster
    target = anyone.rules.targets.usual(monster)
    found = finish(matchup(anyone, target, tuple(anyone.catalog.spells), Terms(keep_hp=0)))
    defences = finish(attacks.defences(plan, target))
    said = [
        listing.figures_line(anyone, target),
        spells.verdict(found).text,
        sleep_sentence(anyone, "blessed", target).text,
        all_text(spells.spells_table(found, anyone.rules.sleep.ray(anyone, Source.WAND))),
        *(working.spell_sentence(found, entry).text for entry in found.spells.values()),
    ]
    assert all(said)
    said += [all_text(attacks.attacks_table(defences)), attacks.danger(defences).text, attacks.remarks(defences).text]
    assert not {"inf", "nan", "None,", "{"} & set(" ".join(said).split())
    assert all(working.working_prose(found, entry) for entry in found.spells.values())
    assert attacks.attacks_working(defences)
    assert bool(attacks.left_out(defences).text) >= bool(defences.worn.threat.not_counted)
