"""JSON to typed values, with errors that name the field and the value."""

import re
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec.structs import FieldInfo, fields

from planner.catalog.errors import InputError, quoted, unknown_name
from planner.formats.quoting import JSON_STRING, unquoted
from planner.formats.text import check_size

T = TypeVar("T")

MAX_NESTING = 32
# Entries that need mending are converted one by one. No list of a plan or a question may be this long.
MAX_ENTRIES = 10_000
_STRING_OR_LAST_COMMA = re.compile(JSON_STRING.pattern + r"|,(?=\s*[\]}])", re.DOTALL)
_WORDS = {int: "a whole number", str: "text", bool: "true or false", tuple: "a list", dict: "an object"}


def _as_typed(text: str) -> str:
    """Mend what a word processor or a person does to JSON: its spaces, its quotes, and a comma before a bracket."""
    text = text.replace("\xa0", " ").replace("“", '"').replace("”", '"')
    return _STRING_OR_LAST_COMMA.sub(lambda match: "" if match[0] == "," else match[0], text)


def parse_json(text: str) -> Any:
    check_size(len(text))
    text = unquoted(text)
    if text.count("[") + text.count("{") > MAX_NESTING:
        brackets = re.sub(r"[^\[\]{}]+", "", JSON_STRING.sub("", text))
        if any(depth > MAX_NESTING for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets)):
            raise InputError(f"This is nested more than {MAX_NESTING} deep.")
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error)
    try:
        return msgspec.json.decode(_as_typed(text))
    except (msgspec.DecodeError, UnicodeError):
        pass
    import json  # Only for its better account of the fault.

    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except ValueError:
        cause = "a number is far too long"
    raise InputError(f"This is not valid JSON: {cause}.")


def expect_object(raw: object, field: str) -> dict[str, Any]:
    """With its keys in lower case."""
    if not isinstance(raw, dict):
        raise InputError(f"{field}: expected an object, not {quoted(raw)}.")
    return {key.strip().lower(): value for key, value in raw.items()}


def convert(raw: object, kind: type[T], field: str = "") -> T:
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError:
        converted: T = _convert_by_parts(raw, kind, field)
        return converted


def _convert_by_parts(raw: Any, kind: Any, field: str) -> Any:
    """The slow way, which accepts a number in quotes or a key in capitals, and names the field that is at fault."""
    if isinstance(raw, list | dict) and len(raw) > MAX_ENTRIES:
        raise InputError(f"{field or 'The file'}: {len(raw):,} entries are far too many.")
    is_union = get_origin(kind) in (Union, UnionType)
    kinds = [each for each in get_args(kind) if each is not NoneType] if is_union else [kind]
    for each in kinds:
        origin, arguments = get_origin(each), get_args(each)
        if isinstance(raw, dict) and origin is dict:
            return {key: convert(value, arguments[1], f"{field}.{key[:60]}") for key, value in raw.items()}
        if isinstance(raw, dict) and origin is None and issubclass(each, msgspec.Struct):
            return _convert_struct(raw, each, field)
        if isinstance(raw, list) and origin is tuple:
            return tuple(convert(value, arguments[0], f"{field}[{index}]") for index, value in enumerate(raw))
        if each is int and isinstance(raw, float) and raw.is_integer() and abs(raw) < 1e15:
            return int(raw)
        if each is int and isinstance(raw, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,15}\s*", raw):
            return int(raw)
    expected = " or ".join(_WORDS.get(get_origin(each) or each, "an object") for each in kinds)
    raise InputError(f"{field or 'The file'}: expected {expected}, not {quoted(raw)}.")


@cache
def _fields_by_name(kind: type[msgspec.Struct]) -> dict[str, FieldInfo]:
    return {info.name: info for info in fields(kind)}


def _convert_struct(raw: dict[str, Any], kind: type[msgspec.Struct], field: str) -> msgspec.Struct:
    given = expect_object(raw, field)
    known = _fields_by_name(kind)
    prefix = f"{field}." if field else ""
    for key in given:
        if key not in known:
            raise unknown_name(prefix + key[:60], "field", key, known)
    for name, info in known.items():
        if info.required and given.get(name) is None:
            raise InputError(f"{prefix}{name}: this field is missing.")
    return kind(**{k: convert(value, known[k].type, prefix + k) for k, value in given.items() if value is not None})
