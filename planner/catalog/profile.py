"""Role, race, starting row and its variant, resolved once into what the rules read."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from planner.catalog.records import Attributes, Casting, Race, Role, Skills, Start

GENDERS = ("male", "female")
ALIGNMENTS = ("lawful", "neutral", "chaotic")


class Profile(Struct, frozen=True):
    role: Role
    race: Race
    start: Start
    gender: str
    alignment: str
    genders: tuple[str, ...]
    alignments: tuple[str, ...]
    skill_caps: Skills
    ceilings: Attributes
    casting: Casting
    wizardly: bool
    priestly: bool
    size: str
    eats: bool
    weldproof: bool


def _ceilings(of_race: Attributes, starting: Attributes) -> Attributes:
    """A role's least attributes are given even where the race's ceiling is lower (attrib.c, init_attr)."""
    return {
        name: max(ceiling, start)
        if isinstance(ceiling, int) and isinstance(start := starting.get(name), int)
        else ceiling
        for name, ceiling in of_race.items()
    }


def resolve(role: Role, race: Race, start: Start, gender: str | None, alignment: str | None) -> Profile:
    genders = start.genders or GENDERS
    alignments = start.alignments or ALIGNMENTS
    gender = gender or genders[0]
    alignment = alignment or alignments[0]
    for variant in start.variants or ():
        if variant.gender in (None, gender) and variant.alignment in (None, alignment):
            start = replace(start, **{key: value for key, value in asdict(variant).items() if value is not None})
    return Profile(
        role=role,
        race=race,
        start=start,
        gender=gender,
        alignment=alignment,
        genders=genders,
        alignments=alignments,
        skill_caps=role.skill_caps if start.skill_caps is None else start.skill_caps,
        ceilings=_ceilings(start.max or race.max, start.attributes or {}),
        casting=start.casting or role.casting,
        wizardly=role.wizardly if start.wizardly is None else start.wizardly,
        priestly=role.priestly if start.priestly is None else start.priestly,
        size=start.size or race.size,
        eats=race.eats if start.eats is None else start.eats,
        weldproof=race.weldproof if start.weldproof is None else start.weldproof,
    )
