"""Writes the folder `release-1`. Run it in a checkout of commit d355bf1, with that checkout as PYTHONPATH."""

import json
import lzma
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from planner.formats.opening import plan_from

from planner.formats.origin import Origin
from planner.formats.plan_file import write_plan
from planner.formats.recovery_file import write_copy
from planner.formats.share_code import write_share_code

FOLDER = Path(__file__).parent / "release-1"
WARDROBE = [{"item": name} for name in ("plate mail", "leather armor", "small shield", "cloak of magic resistance")]


def run(*words, given=""):
    command = [sys.executable, "-m", "planner", *map(str, words)]
    return subprocess.run(command, input=given.encode(), capture_output=True, check=True).stdout.decode()


def questions_of(recording):
    """Three recorded cases of each kind, and the kinds that have no recordings on the same builds."""
    by_kind = defaultdict(list)
    for case in map(json.loads, lzma.decompress(recording.read_bytes()).splitlines()):
        by_kind[case["ask"]].append({key: value for key, value in case.items() if key != "seen"})
    chosen = {kind: random.Random(1).sample(cases, min(len(cases), 3)) for kind, cases in by_kind.items()}
    yield from (case for cases in chosen.values() for case in cases)
    for case, every in zip(chosen["cast"], (150, 400, 900), strict=True):
        build, spell = case["build"], case["spell"]
        fading = build | {"spells": {spell: 3_000}}
        yield {"ask": "forecast", "build": fading, "spell": spell, "cast_every": every, "turns": 6_000}
        yield {"ask": "best-outfit", "build": build, "spells": [spell], "wardrobe": WARDROBE}


def save(name, records):
    (FOLDER / name).write_bytes(lzma.compress("".join(json.dumps(each) + "\n" for each in records).encode()))


def main():
    questions = [each for file in sorted(Path("tests/recordings").glob("*.xz")) for each in questions_of(file)]
    answers = map(json.loads, run("query", given="\n".join(map(json.dumps, questions))).splitlines())
    save("query.jsonl.xz", ({"question": q, "answer": a} for q, a in zip(questions, answers, strict=True)))
    saved = []
    for file in [Path("tests/formats/fixtures/format-1.spellplan"), *sorted(Path("resources/examples").iterdir())]:
        plan = plan_from(file.read_text("utf-8"))[0]
        saved.append(
            {
                "name": file.stem,
                "file": write_plan(plan).decode(),
                "code": write_share_code(plan),
                "recovery": write_copy(plan, Origin(Path("plans/mine.spellplan"), "12-0000abcd")).decode(),
                "tables": {
                    form: run("table", file, "--format", form) for form in ("text", "markdown", "mediawiki", "csv")
                },
            }
        )
    save("plans.jsonl.xz", saved)


if __name__ == "__main__":
    main()
