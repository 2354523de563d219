"""What the figures for EvilHack rest on, and what they leave out."""

from planner.rules.accuracy import OF_DEFENCE, OF_THE_BODY, AccuracyRules, FigureKind
from planner.rules.games.shared.accuracy import hated_materials, unread_item_properties
from planner.rules.omissions import Omission, having, using


class Accuracy(AccuracyRules):
    version = "EvilHack 0.9.3 (commit c444f6a3)."
    left_out = (
        *AccuracyRules.left_out,
        unread_item_properties("Object properties, such as excellence and fumbling."),
        Omission("Gems set in items.", *OF_THE_BODY, conditions={"set gems": "gems set in items"}),
        Omission(
            "What dragon scales grant beyond the properties in the table.",
            FigureKind.ATTRIBUTES,
            FigureKind.BLOWS,
            FigureKind.LOAD,
            found=using(
                lambda piece: piece.item.scales or piece.name.endswith("dragon scales"), "the further powers of {}"
            ),
        ),
        Omission(
            "The protection that the Bag of the Hesperides gives from the pack.",
            *OF_DEFENCE,
            found=having("Bag of the Hesperides"),
        ),
        Omission(
            "Barkskin, stoneskin, and a tortle inside its shell.",
            *OF_DEFENCE,
            FigureKind.CAST,
            conditions={"barkskin": "barkskin", "stoneskin": "stoneskin", "in shell": "hiding in your shell"},
        ),
        Omission(
            "A crowned Infidel's demon form, and a fallen aasimar.",
            *OF_THE_BODY,
            conditions={"demon form": "the demon form", "fallen": "being a fallen aasimar"},
        ),
        Omission("The later harm from the gas that poison blast may leave.", FigureKind.SPELL_EFFECT),
        hated_materials({"elf": "iron", "drow": "iron", "orc": "mithril", "vampire": "silver", "draugr": "silver"}),
        Omission(
            "The race of a soldier, shopkeeper or player monster.",
            FigureKind.VOLLEY,
            FigureKind.SLEEP,
            FigureKind.BLOWS,
        ),
    )
