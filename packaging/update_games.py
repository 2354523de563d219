"""Make the games' data files and the compressed recordings from a folder of observations.

    python packaging/update_games.py FOLDER [GAME...]

FOLDER has one folder a game, with tables.json, names.json and cases.jsonl. Naming games leaves the others' files
as they are.
"""

import json
import lzma
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FIRST = ("slashem-0.0.7", "slashem-0.0.8", "slashthem", "nethack-3.4", "nethack-3.6", "nethack-5.0")


def artifacts(tables: dict[str, Any], names: dict[str, Any]) -> list[dict[str, Any]]:
    """One row an artifact, joining what the two source files say of it."""
    rows = {name: {"name": name, "item": item} for name, item in names["artifacts"].items()}
    for name, items in names.get("artifact_items", {}).items():
        rows[name]["items"] = items
    for name, grants in names.get("artifact_grants", {}).items():
        rows[name] |= grants
    for recorded in tables["artifacts"]:
        row = rows[recorded["name"]]
        row |= recorded | {"recorded": True}
        if (granted := row.pop("grants", None)) and granted not in row.get("equipped", []):
            row["equipped"] = [*row.get("equipped", []), granted]
    return list(rows.values())


def a_row_a_line(game: dict[str, Any]) -> str:
    """Compact JSON in which a changed row is a changed line."""

    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    def section(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(map(compact, value)) + "\n]"
        return compact(value)

    return "{\n" + ",\n".join(f'"{key}":{section(value)}' for key, value in game.items()) + "\n}\n"


def main(observed: Path, only: list[str]) -> None:
    titles = {}
    for folder in sorted(path.parent for path in observed.glob("*/tables.json")):
        tables = json.loads((folder / "tables.json").read_bytes())
        titles[folder.name] = tables["title"]
        if only and folder.name not in only:
            continue
        names = json.loads((folder / "names.json").read_bytes())
        game = tables | {
            "artifacts": artifacts(tables, names),
            "looks": names["looks"],
            "aliases": names["aliases"],
            "material_words": names.get("material_words", {}),
        }
        monsters = {"monsters": game.pop("monsters")}  # Most of the tables, and not needed at the start.
        for kind, part in (("games", game), ("monsters", monsters)):
            (ROOT / "resources" / kind / f"{folder.name}.json").write_text(a_row_a_line(part), "utf-8")
        cases = lzma.compress((folder / "cases.jsonl").read_bytes())
        (ROOT / "tests" / "recordings" / f"{folder.name}.jsonl.xz").write_bytes(cases)
    ordered = {game: titles[game] for game in FIRST} | titles
    (ROOT / "resources" / "games.json").write_text(json.dumps(ordered, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
