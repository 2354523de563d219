"""Going on from a saved position after a restart."""

from planner.live.sources.log import LogSource
from planner.live.sources.position import read_position
from planner.live.sources.tmux import PaneSource


def resume(saved: str) -> LogSource:
    """`saved` is a source's `position.as_text()`. Raises InputError if it is anything else."""
    position = read_position(saved)
    if position.pane is None:
        return LogSource(position)
    source = PaneSource(position, position.pane)
    source.check_pipe()
    return source
