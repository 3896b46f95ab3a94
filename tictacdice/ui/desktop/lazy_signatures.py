"""Imports PySide6 without compiling its signature support until something uses it.

PySide6 keeps that support as zipped source, and compiles all of it at every import: a tenth of our
start-up. It serves `help()`, stub generation and the wording of a TypeError, so play never needs it.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, SupportsIndex

# This reaches into PySide6, so any other version is imported the ordinary way.
_TESTED_VERSION = "6.12."
# Not `mapping`: compiled code reads that module's dictionary directly.
_PREFIX = "shibokensupport.signature."
_DEFERRED = {_PREFIX + name for name in ("errorhandler", "layout", "parser", "lib.enum_sig", "lib.pyi_generator")}


class _Deferring:
    """Wraps PySide6's importer. A deferred module runs when one of its names is first asked for."""

    def __init__(self, importer: Any) -> None:
        self.importer = importer

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec: ModuleSpec | None = self.importer.find_spec(name, path, target)
        if spec and name in _DEFERRED:
            spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # PySide6 goes on to rename the module, but its importer knows it by this name.
        spec = ModuleSpec(module.__name__, self.importer)

        def run_and_get(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            del module.__dict__["__getattr__"]
            module.__spec__ = spec
            self.importer.exec_module(module)
            return getattr(module, name)

        module.__dict__["__getattr__"] = run_and_get


class _Finders(list[Any]):
    """PySide6 puts its importer first in `sys.meta_path`, and takes it out again when it is done."""

    def insert(self, index: SupportsIndex, finder: Any) -> None:
        embedded = type(finder).__name__ == "EmbeddableZipImporter"
        known = getattr(sys.modules.get("shiboken6"), "__version__", "").startswith(_TESTED_VERSION)
        super().insert(index, _Deferring(finder) if embedded and known else finder)

    def remove(self, finder: Any) -> None:
        # The wrapper stays, since a deferred module may yet import its neighbours.
        if finder in self:
            super().remove(finder)


def import_pyside() -> None:
    sys.meta_path = _Finders(sys.meta_path)
    try:
        import_module("PySide6")
    finally:
        sys.meta_path = list(sys.meta_path)
