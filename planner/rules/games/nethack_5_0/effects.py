"""What spells do in NetHack 5.0 (spell.c, spelleffects)."""

from planner.rules.effects import EVERY_RANK, Dice, EffectRules, at_any_skill


class Effects(EffectRules):
    durations = EffectRules.durations | {"invisibility": at_any_skill(Dice(6, 100, 100))}
    lines = {"knock": "A beam that unlocks doors and boxes, and throws back and stuns a small monster."}
    changing_ranks = EffectRules.changing_ranks | {"create familiar": EVERY_RANK}
    by_skill = EffectRules.by_skill | {
        "confuse monster": "From Skilled the next 2 to 9 hits confuse, not 1 or 2.",
        "charm monster": "From Skilled it also makes a pet tamer.",
        "create familiar": "Each rank allows a stronger random pet.",
    }
