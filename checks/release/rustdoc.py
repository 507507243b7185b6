"""Finds the public paths in rustdoc's JSON."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

FORMAT_VERSION = 57


@dataclass(frozen=True)
class Item:
    """An item of rustdoc's index, in the crate that defines it."""

    crate: str
    id: int


class Docs:
    """The documented items of a crate and of the libraries below it, in one build.

    An item of an `inner` crate is at home in the first of `libraries` that re-exports it.
    """

    def __init__(self, libraries: dict[str, Any], inner: dict[str, Any]) -> None:
        crates = libraries | inner
        for crate in crates.values():
            if crate["format_version"] != FORMAT_VERSION:
                sys.exit(f"error: this reads rustdoc JSON {FORMAT_VERSION}, that of Rust 1.95")
        self._crates = crates
        self._definitions = {
            (summary["kind"], *summary["path"]): Item(name, int(number))
            for name, crate in crates.items()
            for number, summary in crate["paths"].items()
            if summary["crate_id"] == 0
        }
        self.exports = {
            name: sorted(self._walk(name, Item(name, crate["root"])), key=lambda pair: pair[0])
            for name, crate in libraries.items()
        }
        self._paths: dict[Item, str] = {}
        for name, exports in self.exports.items():
            for path, item in exports:
                if item.crate == name or item.crate in inner:
                    self._paths.setdefault(item, path)

    def get(self, crate: str, number: int) -> Any:
        return self._crates[crate]["index"][str(number)]

    def inner(self, item: Item) -> tuple[str, Any]:
        """The kind of an item, and its details."""
        return tagged(self.get(item.crate, item.id)["inner"])

    def home(self, item: Item) -> str | None:
        """The public path of an item in the library that is its home."""
        return self._paths.get(item)

    def path(self, crate: str, number: int) -> str | None:
        """A public path of what `crate` refers to by `number`, if it has one."""
        summary = self._crates[crate]["paths"].get(str(number))
        if summary is None:
            return None
        owner, *modules, name = summary["path"]
        if owner in self._crates:
            item = self._definition(crate, number)
            return self.home(item) if item else None
        # Definition paths pass through private modules, below the public one.
        owner = {"core": "std", "alloc": "std", "serde_core": "serde"}.get(owner, owner)
        return "::".join([owner, *modules[:1], name])

    def _definition(self, crate: str, number: int) -> Item | None:
        summary = self._crates[crate]["paths"][str(number)]
        return self._definitions.get((summary["kind"], *summary["path"]))

    def _walk(self, path: str, module: Item) -> Iterator[tuple[str, Item]]:
        for number in self.inner(module)[1]["items"]:
            entry = self.get(module.crate, number)
            name, item = entry["name"], Item(module.crate, number)
            if use := entry["inner"].get("use"):
                target = self._definition(module.crate, use["id"])
                if target is None or str(target.id) not in self._crates[target.crate]["index"]:
                    print(f"note: {path}::{use['name']} is hidden", file=sys.stderr)
                    continue
                name, item = use["name"], target
                if use["is_glob"]:
                    yield from self._walk(path, item)
                    continue
            yield f"{path}::{name}", item
            if self.inner(item)[0] == "module":
                yield from self._walk(f"{path}::{name}", item)


def tagged(value: Any) -> tuple[str, Any]:
    """The variant of one of rustdoc's enums, and its content."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))
