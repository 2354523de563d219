"""Spell Planner. These modules are internal: docs/formats.md lists the public surface."""

__version__ = "2.0.0"
