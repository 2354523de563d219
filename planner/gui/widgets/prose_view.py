"""Shows a report's sentences and grids, which can be selected and copied."""

from collections.abc import Callable
from html import escape
from typing import Any

from PySide6.QtCore import QEvent, QSize, QUrl
from PySide6.QtWidgets import QFrame, QTextBrowser

from planner.gui.theme import Colours, blend, colours, em
from planner.reports.prose import ALARM, HEADING, LEAD, Grid, Prose, Say
from planner.reports.wording import DIM

WORKING: Prose = [Say("Working…", DIM)]


def _coloured(text: str, tone: str, now: Colours) -> str:
    return f'<font color="{now.of(tone).name()}">{escape(text)}</font>' if tone else escape(text)


def _grid_html(grid: Grid, now: Colours, gap: int) -> str:
    columns = max(len(row.cells) for row in grid.rows)
    lines = []
    for row in grid.rows:
        texts = [_coloured(text, row.tone, now) for text in (*row.cells, *[""] * (columns - len(row.cells)))]
        first, *rest = [f"<b>{text}</b>" for text in texts] if row.bold else texts
        figures = "".join(f'<td align="right" style="white-space:pre">  {text}</td>' for text in rest)
        shade = f' bgcolor="{blend(now.line, now.base, 0.4).name()}"' if row.bold else ""
        lines.append(f'<tr{shade}><td width="100%">{first}</td>{figures}</tr>')
    return f'<table width="100%" cellspacing="0" cellpadding="1" style="margin-bottom:{gap}px">{"".join(lines)}</table>'


def prose_html(prose: Prose, now: Colours, gap: int) -> str:
    parts = []
    for index, block in enumerate(prose):
        if isinstance(block, Grid):
            parts.append(_grid_html(block, now, gap) if block.rows else "")
            continue
        text, above, below, shade = _coloured(block.text, block.tone, now), 0, gap, ""
        if block.style in (LEAD, HEADING):
            text, above = f"<b>{text}</b>", gap * 2 * (block.style == HEADING)
        elif block.style == ALARM:
            text, shade = f'<b><font color="{now.base.name()}">{text}</font></b>', f"background-color:{now.bad.name()};"
        if block.action is not None:
            text, below = f'{text} &nbsp;<a href="#{index}">Apply</a>', 0
        parts.append(f'<p style="{shade}margin-top:{above}px;margin-bottom:{below}px">{text}</p>')
    return "".join(parts)


class ProseView(QTextBrowser):
    def __init__(self, name: str, on_action: Callable[[Any], None] | None = None) -> None:
        super().__init__()
        self._prose: Prose = []
        self._on_action = on_action
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.anchorClicked.connect(self._follow)

    def show_prose(self, prose: Prose) -> None:
        if prose != self._prose:
            self._prose = prose
            self._render()

    def _render(self) -> None:
        scrolled = self.verticalScrollBar().value()
        self.document().setDocumentMargin(em(self, 0.5))
        self.setHtml(prose_html(self._prose, colours(), em(self, 0.4)))
        if scrolled:
            self.verticalScrollBar().setValue(scrolled)

    def _follow(self, link: QUrl) -> None:
        block = self._prose[int(link.fragment())]
        if self._on_action and isinstance(block, Say):
            self._on_action(block.action)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 22), em(self, 16))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange) and self._prose:
            self._render()
