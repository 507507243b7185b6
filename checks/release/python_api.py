"""The public modules, names, classes and signatures of the installed Python package."""

import enum
import importlib
import inspect
import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, is_typeddict

import listing
from listing import OF, REQUIRED

Items = Iterator[tuple[str, str]]

# The special methods that mean the same in every version of Python.
PROTOCOLS = [
    f"__{name}__"
    for name in (
        *("add", "and", "bool", "bytes", "call", "contains", "enter", "eq", "exit", "fspath", "ge"),
        *("getitem", "gt", "hash", "index", "int", "invert", "iter", "le", "len", "lt", "mul"),
        *("neg", "next", "or", "pow", "reversed", "rmul", "setitem", "sub", "xor"),
    )
]
NOTEBOOK_METHOD = re.compile(r"_repr_\w+_")


def record(release: Path) -> None:
    listing.write(release / "python.tsv", describe())


def check(release: Path) -> list[str]:
    return listing.compare(release / "python.tsv", describe())


def describe() -> listing.Listing:
    package = importlib.import_module("puzzles")
    found = (info.name for info in pkgutil.walk_packages(package.__path__, "puzzles."))
    names = ["puzzles", *found]
    modules = [importlib.import_module(name) for name in names if "._" not in name]
    exported = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in modules
        for name in public_names(module)
    }
    items = {name: "module" for name in names if "._" not in name or name.endswith(".__main__")}
    # A class is described under each of its names, so that it can move or gain a name.
    for path, value in exported.items():
        if inspect.isclass(value):
            items.update(of_class(path, value, exported))
        elif inspect.isroutine(value):
            items[path] = "function"
            items.update(parameters(path, value))
        elif not inspect.ismodule(value):
            items[path] = of_value(path, value)
    return items


def public_names(module: ModuleType) -> list[str]:
    if hasattr(module, "__all__"):
        return [name for name in module.__all__ if hasattr(module, name)]
    return [
        name
        for name, value in vars(module).items()
        if not name.startswith("_") and is_ours(value) and not inspect.ismodule(value)
    ]


def is_ours(value: object) -> bool:
    return str(getattr(value, "__module__", "")).partition(".")[0] == "puzzles"


def of_value(path: str, value: object) -> str:
    if isinstance(value, enum.Enum):
        return f"member {value.value!r}"
    # A version is meant to change.
    if isinstance(value, int | float | str) and not path.endswith(("VERSION", "__version__")):
        return f"constant {value!r}"
    return "attribute"


def of_class(path: str, cls: Any, exported: dict[str, Any]) -> Items:
    yield path, "class"
    if is_typeddict(cls):
        for key in cls.__annotations__:
            is_required = key in cls.__required_keys__
            yield f"{path}{OF}{key}", f"{REQUIRED if is_required else 'optional'} key"
        return
    for base in cls.__mro__[1:-1]:
        names = [name for name, value in exported.items() if value is base]
        if base.__module__ in ("builtins", "collections.abc") or base is enum.Enum:
            names.append(base.__name__)
        yield from ((f"{path} < {name}", "base") for name in names)

    ours = [base for base in cls.__mro__ if is_ours(base)]
    if issubclass(cls, enum.Enum):
        yield from ((f"{path}.{m.name}", of_value(path, m)) for m in cls)
    elif constructor := constructor_of(cls, ours):
        yield f"{path}()", "constructor"
        yield from parameters(f"{path}()", constructor, skipped=constructor is not cls)
    for base in reversed(ours):
        for name in inspect.get_annotations(base):
            if not name.startswith("_"):
                yield f"{path}.{name}", "attribute"
    for name in {name for base in ours for name in vars(base)}:
        is_public = not name.startswith("_") or NOTEBOOK_METHOD.fullmatch(name)
        if name in PROTOCOLS and inspect.getattr_static(cls, name) is not None:
            yield f"{path}.{name}", "method"
        elif is_public and name not in getattr(cls, "__members__", ()):
            yield from of_member(f"{path}.{name}", cls, name)
    # A class that leaves hashing to `object` can lose it by gaining `__eq__`.
    if cls.__hash__ is not None:
        yield f"{path}.__hash__", "method"


def constructor_of(cls: type, ours: list[type]) -> Any:
    for base in ours:
        for name in ("__init__", "__new__"):
            if name in vars(base):
                method = getattr(base, name)
                # A native class has the signature itself, and its subclasses do not inherit it.
                if inspect.isfunction(method):
                    return method
                return cls if base is cls and cls.__text_signature__ else None
    return None


def of_member(path: str, cls: type, name: str) -> Items:
    value = getattr(cls, name)
    if inspect.isroutine(value):
        held = inspect.getattr_static(cls, name)
        takes_self = inspect.isfunction(held) or type(held).__name__ == "method_descriptor"
        yield path, "method" if takes_self else "function"
        yield from parameters(path, value, skipped=takes_self)
    elif name.isupper():
        yield path, of_value(path, value)
    else:
        yield path, "attribute"


def parameters(path: str, function: Any, skipped: int = 0) -> Items:
    """The parameters of a function, but for the first `skipped`."""
    for place, parameter in enumerate([*inspect.signature(function).parameters.values()][skipped:]):
        name, kind = parameter.name, parameter.kind
        need = (
            REQUIRED if parameter.default is parameter.empty else f"default {parameter.default!r}"
        )
        if kind is parameter.POSITIONAL_ONLY:
            yield f"{path}{OF}{place}", f"{need}, at {place}"
        elif kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{path}{OF}{name}", f"{need}, at {place} or by name"
        elif kind is parameter.KEYWORD_ONLY:
            yield f"{path}{OF}{name}", f"{need}, by name"
        elif kind is parameter.VAR_POSITIONAL:
            yield f"{path}{OF}*", f"any number, from {place}"
        elif match := re.fullmatch(r"Unpack\[(\w+)\]", str(parameter.annotation)):
            # The keys are keywords like any other, for which `None` stands for the default.
            for key in inspect.unwrap(function).__globals__[match[1]].__annotations__:
                yield f"{path}{OF}{key}", "default None, by name"
        else:
            yield f"{path}{OF}**", "any keywords"
