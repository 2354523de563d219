"""How numbers and names are written, and the tones that they may take."""

from planner.catalog.item import Item
from planner.catalog.words import counted as counted
from planner.catalog.words import listed as listed
from planner.reports.tones import Tone
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero

NONE = "–"
CANNOT_CAST_TEXT = "uncastable"


def percent(p: float) -> str:
    """Never rounded to a certainty that it is not."""
    if p <= 0 or p >= 1 - 1e-12:
        return "0%" if p <= 0 else "100%"
    if p < 0.001 or p > 0.999:
        return "<0.1%" if p < 0.001 else ">99.9%"
    return f"{p * 100:.1f}".removesuffix(".0") + "%"


def mean(value: float, places: int = 1) -> str:
    text = f"{value:,.{places if abs(value) < 100 else 0}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−")


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def span(low: int, high: int) -> str:
    if low == high:
        return number(low)
    return f"{number(low)}{' to ' if low < 0 else '–'}{number(high)}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text) + "."


def fail_text(hero: Hero, value: int) -> str:
    """A Fail with its % sign; or in a game whose spells never fail, a cost in Pw."""
    return CANNOT_CAST_TEXT if value == CANNOT_CAST else f"{value:,}{hero.rules.failure.unit}"


def bare_figure(value: int) -> str:
    """A Fail or cost with no unit, where room is short. "Inf" is what the game's menu has for an uncastable spell."""
    return "Inf" if value == CANNOT_CAST else str(value)


def fail_sample(hero: Hero) -> str:
    """As wide as a column of Fails or costs must be."""
    failure = hero.rules.failure
    if failure.can_fail:
        return "10–100%"
    if any(piece.guessed for piece in hero.worn):
        return "200–4,000 Pw "
    return f"{CANNOT_CAST_TEXT}  " if failure.can_bar else "10,000 Pw"


def race_and_role(hero: Hero) -> str:
    profile = hero.profile
    return f"{profile.race.adjective} {(profile.gender == 'female' and profile.role.female) or hero.role}"


def change_tone(change: float) -> Tone:
    """For numbers of which less is better."""
    return Tone.GOOD if change < 0 else Tone.BAD if change > 0 else Tone.DIM


def risk_tone(p: float) -> Tone:
    return Tone.GOOD if p <= 0 else Tone.WARN if p < 0.25 else Tone.BAD


def item_name(item: Item, *, enchantment: bool = True, unidentified: bool = True) -> str:
    """Much as the inventory has it. Without `unidentified`, nothing is said of its look."""
    words = [
        item.buc if item.buc != "uncursed" else "",
        ("", "eroded", "very eroded", "thoroughly eroded")[item.erosion],
        signed(item.enchantment) if enchantment and item.enchantment else "",
        item.quality,
        item.size,
        item.scales and item.scales.removesuffix(" dragon scales") + "-scaled",
        item.material,
        item.name,
        "of " + listed(item.properties) if item.properties else "",
        f"({item.appearance})" if item.appearance and item.item and unidentified else "",
        "(unidentified)" if unidentified and not item.item else "",
    ]
    return " ".join(filter(None, words))
