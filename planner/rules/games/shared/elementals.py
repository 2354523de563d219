"""What SpliceHack and Hack'EM both do to elementals, which the rules here leave out."""

from planner.rules.targets import LeftOut

CHANGES_ELEMENT = "the ray turns it into another elemental, unhurt"
CHANGED_BY_RAYS = (
    LeftOut(CHANGES_ELEMENT, ("water elemental", "magma elemental"), ("cone of cold",)),
    LeftOut(CHANGES_ELEMENT, ("water elemental",), ("acid stream", "acid blast")),
)
