"""Undoing what terminals, web pages, mail, Markdown and chat programs do to a game's text."""

import html
import quopri
import re
from collections.abc import Iterator

from planner.formats.pasted import CHAT_PREFIX

# No terminal is this wide, and the limit keeps every later pattern's work in line with the text's size.
WIDEST_LINE = 600

_CURSOR_FORWARD = re.compile(r"\x1b\[[0-9]{0,3}C")
_CURSOR_PLACE = re.compile(r"\x1b\[[0-9;]{0,9}[Hf]")
_ESCAPE = re.compile(r"\x1b(?:\[[0-9;:?]{0,40}[A-Za-z]|[()][0-9A-Z]|[=>78])")
_IRC_COLOUR = re.compile(r"\x03\d\d?(?:,\d\d?)?")
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\ufeff\u200b-\u200f\u2060\ud800-\udfff]")
_TYPOGRAPHY = str.maketrans("’\u2018“”−–—\u2010\u2011\xa0\u2007\u202f\u3000", "''\"\"-----    ")

# Tags are matched by name, as a game's own text has angle brackets that a page may leave unescaped:
# staircases, and FIQHack's <echoed menus>. An HTML parser would swallow those, and whatever follows them.
_ATTRIBUTES = r"(?:\s[^<>]{0,500})?/?>"
_BLOCKS = "br|p|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|pre|div|blockquote|title|body|hr|caption|summary|details"
_INLINE = "html|head|meta|link|span|a|b|i|u|em|strong|font|tt|code|nowiki|small|thead|tbody|img|!doctype|\\?xml"
_IS_HTML = re.compile(rf"</?(?:{_BLOCKS}|span|html|code|nowiki){_ATTRIBUTES}", re.IGNORECASE)
_UNSEEN_START = re.compile(rf"<(style|script){_ATTRIBUTES}|<!--", re.IGNORECASE)
# The map of an HTML dumplog wraps each square in a tooltip that names what is there.
_TOOLTIP = re.compile(r'<div class="tooltip">|<span class="tooltiptext">[^<]{0,300}</span>(?:</div>)?', re.IGNORECASE)
_CELL_TAG = re.compile(rf"(?:\r?\n[ \t]{{0,40}})?</?t[dh]{_ATTRIBUTES}", re.IGNORECASE)
_BLOCK_TAGS = re.compile(rf"(?:</?(?:{_BLOCKS}){_ATTRIBUTES}(?:\r?\n)?)+", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#[0-9]{1,6}|#x[0-9a-f]{1,5});", re.IGNORECASE)

_QUOTED_PRINTABLE = re.compile(r"=(?:20|09)\r?\n|=E2=9[45]=|=C2=A0|[^\n=]{60}=\r?\n")
_FORUM_TAG = re.compile(
    r"\[/?(?:code|quote|spoiler|pre|tt|b|i|u|color|font|size)(?:=[^\[\]\n]{0,60})?\]", re.IGNORECASE
)
_MARKDOWN_ESCAPE = re.compile(r"\\{1,2}([!-/:-@\[\]^_`{-~])")
_MARKDOWN_EMPHASIS = re.compile(r"(?<![\w/*])(\*\*|__)(?=[\w(\[+])([^*_\n]{1,200})\1")
_MARKDOWN_CODE = re.compile(r"^( *)(`{1,3})([^`].*)\2 *$")
# SpliceHack's figures after a weapon, whose bars are not walls.
_WEAPON_FIGURES = re.compile(r" \[[-+]\d{1,3}(?:\|[-+\w]{1,12}){1,6}\]")

_QUOTING = re.compile(r"(?: ?>)+ ?")


def tidy_lines(text: str) -> Iterator[str]:
    """The lines as the game showed them. Spaces at their ends are kept."""
    for whole in _plain(text).splitlines():
        line = whole[:WIDEST_LINE]
        if chat := CHAT_PREFIX.match(line):
            line = line[chat.end() :]
        if line.startswith((">", " >")) and (quoting := _QUOTING.match(line)):
            line = line[quoting.end() :]
        yield _MARKDOWN_CODE.sub(r"\1\3", line) if "`" in line else line


def _plain(text: str) -> str:
    if text.count("\\n") > text.count("\n") + 1:  # It was copied from a log or from JSON.
        text = text.replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t")
    if "=" in text and _QUOTED_PRINTABLE.search(text):
        text = quopri.decodestring(text.encode(errors="replace")).decode(errors="replace")
    if "<" in text and _IS_HTML.search(text):
        text = _without_tags(text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0].lower()), text.replace("&amp;", "&"))
    if "\x1b" in text:
        text = _ESCAPE.sub("", _CURSOR_PLACE.sub("\n", _CURSOR_FORWARD.sub(" ", text)))
    if "\\" in text:
        text = _MARKDOWN_ESCAPE.sub(r"\1", text)
    if "**" in text or "__" in text:
        text = _MARKDOWN_EMPHASIS.sub(r"\2", text)
    text = _WEAPON_FIGURES.sub("", _FORUM_TAG.sub("", _IRC_COLOUR.sub("", text)))
    return _UNPRINTED.sub("", (text if text.isascii() else text.translate(_TYPOGRAPHY)).replace("\r\r\n", "\n"))


def _without_tags(page: str) -> str:
    seen, position = [], 0
    while start := _UNSEEN_START.search(page, position):
        end = re.compile(f"</{start[1]}>" if start[1] else "-->", re.IGNORECASE).search(page, start.end())
        if not end:
            break
        seen.append(page[position : start.start()])
        position = end.end()
    page = "".join(seen) + page[position:]
    return _BLOCK_TAGS.sub("\n", _CELL_TAG.sub(" ", _INLINE_TAG.sub("", _TOOLTIP.sub("", page))))
