"""The window. No other package imports Qt."""

import builtins
from importlib import import_module

# PySide hooks every import after its own, and reads each module's source in search of `from __feature__`. We use none,
# and the hook made every import, and so the start, much slower.
import_module("PySide6.QtCore")
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
