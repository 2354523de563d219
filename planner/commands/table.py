"""`spell-planner table`."""

from argparse import ArgumentParser, Namespace

from planner.commands import streams
from planner.formats.table_text import EXCEL, FORMATS, printed
from planner.opening import plan_from
from planner.planning.present import hero_in
from planner.reports.spell_table import spell_table
from planner.rules.legality import warnings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a plan, a build, a share code or game text; - for standard input")
    parser.add_argument("--format", type=str.lower, choices=[*FORMATS, EXCEL], default="text")


def run(arguments: Namespace) -> int:
    plan, assumed = plan_from(streams.text_of(arguments.file))
    hero = hero_in(plan)
    for remark in [f"Assumed: {what}" for what in assumed] + warnings(hero):
        streams.note(remark)
    table = spell_table(plan, hero)
    streams.write(printed(table, arguments.format, reader_expects_utf_8=streams.reader_expects_utf_8()))
    return 0
