"""The command: its subcommands, flags and arguments by `--help`, and its JSON by example."""

import json
import os
import re
import shlex
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import listing
from listing import OF, REQUIRED

Items = Iterator[tuple[str, str]]

EXAMPLES = "command-examples.txt"
JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
# Programs branch on the values of these fields, so those are kept too.
WORDS = {"kind", "name", "side", "state", "to_move", "winner"}


@dataclass(frozen=True)
class Program:
    path: Path
    folder: str
    """Where it runs, and keeps its tables."""

    def run(self, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"PUZZLES_CACHE_DIR": f"{self.folder}/cache", "NO_COLOR": "1"}
        return subprocess.run(
            [self.path, *arguments],
            input=given,
            cwd=self.folder,
            env=environment | {"COLUMNS": "100"},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )


def record(release: Path, program: Path) -> None:
    # A copy, so that the examples can change for the next release.
    (release / EXAMPLES).write_bytes((release.parent / EXAMPLES).read_bytes())
    listing.write(release / "command.tsv", describe(program, release / EXAMPLES))


def check(release: Path, program: Path) -> list[str]:
    return listing.compare(release / "command.tsv", describe(program, release / EXAMPLES))


def describe(path: Path, examples: Path) -> listing.Listing:
    with tempfile.TemporaryDirectory() as folder:
        program = Program(path, folder)
        items = dict(of_command(program, []))
        for line in examples.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                items.update(of_example(program, line))
    return items


def of_command(program: Program, words: list[str]) -> Items:
    name = " ".join(["puzzles", *words])
    text = program.run(*words, "--help").stdout
    yield name, "command"
    usage = text.partition("Usage:")[2].partition("\n")[0].split()
    place = 0
    for heading, entry in entries(text):
        term, _, about = re.sub(r"\s{2,}|\n", "\t", entry.strip(), count=1).partition("\t")
        if heading == "Commands":
            if term != "help":
                yield from of_command(program, [*words, term])
        elif term.startswith("-"):
            flags = re.findall(r"(?<![\w-])--?\w[\w-]*", term)
            need = REQUIRED if any(flag in usage for flag in flags) else "optional"
            shape = "flag with a value" if re.search(r"(?<![\[=])<", term) else "flag"
            yield from ((f"{name}{OF}{flag}", f"{need} {shape}") for flag in flags)
            yield from values(f"{name}{OF}{flags[-1]}", about)
        elif term.startswith(("<", "[")):
            place += 1
            need = REQUIRED if term.startswith("<") else "optional"
            yield f"{name}{OF}argument {place}", need + (", many" if term.endswith("...") else "")
            yield from values(f"{name}{OF}argument {place}", about)


def entries(text: str) -> Iterator[tuple[str, str]]:
    """Each entry of a help text with all its lines, and the heading that it is under."""
    for heading, body in re.findall(r"^(\w[^\n]*):\n((?:(?: [^\n]*)?\n)+)", text, re.M):
        for entry in re.split(r"^(?= {2}\S| {6}--)", body, flags=re.M)[1:]:
            yield heading, entry


def values(name: str, about: str) -> Items:
    flowed = " ".join(about.split())
    listed = re.search(r"\[possible values: (.*?)\]", flowed)
    # Values that have a help text of their own are listed one a line.
    one_a_line = re.findall(r"^ +- ([^\s:]+)", about.partition("Possible values:")[2], re.M)
    words = listed[1].split(", ") if listed else one_a_line
    yield from ((f"{name} {word}", "value") for word in words)
    # Some defaults are told in prose, which may be reworded.
    default = re.search(r"\[default: (\S+)\]", flowed)
    if default and (default[1] in words or default[1].isdigit()):
        yield f"{name} (default)", default[1]


def of_example(program: Program, line: str) -> Items:
    command, _, given = line.partition(" <<< ")
    done = program.run(*shlex.split(command), given=given.replace("\\n", "\n"))
    name = f"$ puzzles {line}"
    yield name, f"exit status {done.returncode}"
    if "--json" not in command:
        return
    found = defaultdict(set)
    for answer in done.stdout.splitlines():
        for path, value in fields("", json.loads(answer)):
            found[path].add(JSON_TYPES.get(type(value), "array"))
            if path.rpartition(".")[2] in WORDS and value is not None:
                yield f"{name} -> {path} = {value}", "word"
    yield from ((f"{name} -> {path}", " or ".join(sorted(found[path]))) for path in found)


def fields(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from fields(f"{path}.{key}", member)
        return
    yield path, value
    if isinstance(value, list):
        for element in value:
            yield from fields(f"{path}[]", element)
