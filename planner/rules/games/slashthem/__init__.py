"""SlashTHEM 0.9.7, against SLASH'EM 0.0.7."""

from planner.rules.games import slashem_0_0_7

RULES = slashem_0_0_7.RULES.but(
    relative="slashem-0.0.7",
    accuracy="slashthem.accuracy.Accuracy",
    affects="slashthem.strikes.Affects",
    armour="slashthem.body.Armour",
    attributes="slashthem.body.Attributes",
    blows="slashthem.defence.Blows",
    books="slashthem.learning.Books",
    casting="slashthem.magic.Casting",
    damage="slashthem.strikes.Damage",
    effects="slashthem.effects.Effects",
    gear="slashthem.body.Gear",
    growth="slashthem.growth.Growth",
    hits="slashthem.defence.Hits",
    light="slashthem.wands.Light",
    load="slashthem.defence.Load",
    memory="slashthem.learning.Memory",
    monster_hp="slashthem.strikes.MonsterHp",
    monster_multishot="slashthem.volleys.MonsterMultishot",
    multishot="slashthem.volleys.Multishot",
    recovery="slashthem.recovery.Recovery",
    rounds="slashthem.defence.Rounds",
    skills="slashthem.skills.Skills",
    sleep="slashthem.wands.Sleep",
    specials="slashthem.defence.Specials",
    targets="slashthem.rays.Targets",
    techniques="slashthem.techniques.Techniques",
)
