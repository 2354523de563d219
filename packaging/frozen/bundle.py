"""What the macOS bundle tells the system about itself."""

from planner.formats.plan_file import SUFFIX

# It must read like a domain backwards, and the project has none.
IDENTIFIER = "local.spell-planner.SpellPlanner"
_PLAN, _TTYREC = f"{IDENTIFIER}.plan", f"{IDENTIFIER}.ttyrec"


def _file_type(identifier: str, description: str, parent: str, suffix: str) -> dict[str, object]:
    return {
        "UTTypeIdentifier": identifier,
        "UTTypeDescription": description,
        "UTTypeConformsTo": [parent],
        "UTTypeTagSpecification": {"public.filename-extension": [suffix.removeprefix(".")]},
    }


def _opens(name: str, identifier: str, role: str, rank: str) -> dict[str, object]:
    return {
        "CFBundleTypeName": name,
        "LSItemContentTypes": [identifier],
        "CFBundleTypeRole": role,
        "LSHandlerRank": rank,
    }


INFO_PLIST = {
    "LSMinimumSystemVersion": "14.0",  # PySide6 6.12 needs it.
    "UTExportedTypeDeclarations": [_file_type(_PLAN, "Spell Planner plan", "public.json", SUFFIX)],
    "UTImportedTypeDeclarations": [_file_type(_TTYREC, "Terminal recording", "public.data", ".ttyrec")],
    "CFBundleDocumentTypes": [
        _opens("Spell Planner plan", _PLAN, "Editor", "Owner"),
        _opens("Terminal recording", _TTYREC, "Viewer", "Alternate"),
        _opens("Game text", "public.plain-text", "Viewer", "Alternate"),  # A dumplog that is dropped on the Dock.
    ],
}
