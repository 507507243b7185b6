"""The C interface, kept as a program that must still compile, link and run.

The compiler compares types, values and layouts, so the header's wording and order are free.
"""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

# The library makes these structs and lends them by pointer, so it may add fields at the end.
GROWING = {"puzzles_progress"}

HEADING = """\
/* Generated: every use that this release of puzzles.h allowed, one a line. Never edit it. */
#include <puzzles.h>
#include <stdio.h>
#include <string.h>

#define HOLDS(test) _Static_assert(test, #test)
#define TYPE(value, type) _Static_assert(_Generic(value, type: 1, default: 0), #value " is " #type)
#define SIZE(type) HOLDS(sizeof(type) == sizeof(struct old_##type))
#define FIELD(type, field, pointer) \\
    TYPE(&((type *)0)->field, pointer); \\
    HOLDS(offsetof(type, field) == offsetof(struct old_##type, field))
#define FUNCTION(name, pointer) \\
    TYPE(&name, pointer); \\
    void (*linked_##name)(void) = (void (*)(void))name
#define TEXT(name, text) \\
    if (strcmp(name, text) != 0) return fputs(#name " is not " #text "\\n", stderr), 1

"""


def check(release: Path, prefix: Path) -> list[str]:
    source, lib = release / "uses.c", prefix / "lib"
    # A program that was linked against the release asks the loader for this name.
    soname = (release / "soname.txt").read_text(encoding="utf-8").strip()
    if not (lib / soname).exists():
        return [f"`{soname}` is gone"]
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/uses"
        link = [f"-L{lib}", f"-l:{soname}", f"-Wl,-rpath,{lib}"]
        build = ["cc", "-std=c11", str(source), f"-I{prefix}/include", *link, "-o", program]
        for command in (build, [program]):
            done = subprocess.run(command, capture_output=True, encoding="utf-8")
            if done.returncode != 0:
                faults = re.findall(r"(?:error: |(?=undefined reference))(?!ld )(.*)", done.stderr)
                return faults or [done.stderr.strip()]
    return []


def record(release: Path, prefix: Path) -> None:
    header = prefix / "include/puzzles.h"
    macros = re.findall(r"^#define (PUZZLES_\w+) (.+)", output("cc", "-E", "-dM", header), re.M)
    # The version is meant to change, so only its macros' types are kept.
    numbers, texts = [], []
    for name, value in sorted(macros):
        is_text = value.startswith('"')
        if name.startswith("PUZZLES_VERSION"):
            numbers.append(f"TYPE({name}, {'char *' if is_text else 'int'});")
        elif is_text:
            texts.append(f"    TEXT({name}, {value});")
        elif value.strip():
            numbers.append(f"HOLDS({name} == {value});")
    main = ["", "int main(void) {", *texts, "    return 0;", "}", ""]
    lines = [*numbers, *declarations(header.read_text(encoding="utf-8")), *main]
    (release / "uses.c").write_text(HEADING + "\n".join(lines), encoding="utf-8")
    [soname] = re.findall(r"SONAME +(.+)", output("objdump", "-p", prefix / "lib/libpuzzles.so"))
    (release / "soname.txt").write_text(f"{soname}\n", encoding="utf-8")


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def declarations(header: str) -> Iterator[str]:
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", header, flags=re.S)
    code = re.sub(r"#ifdef __cplusplus.*?#endif|#[^\n]*", "", code, flags=re.S)
    for found in re.findall(r"(?:[^;{]|\{[^}]*\})+", " ".join(code.split())):
        if declaration := found.strip():
            yield from uses(declaration)


def uses(declaration: str) -> Iterator[str]:
    if match := re.fullmatch(r"enum (\w+) \{(.*)\}", declaration):
        yield f"HOLDS(sizeof(enum {match[1]}) > 0);"
        for name, value in re.findall(r"(\w+) = ([^,]+)", match[2]):
            yield f"HOLDS({name} == {value.strip()});"
    elif match := re.fullmatch(r"typedef struct \{(.*)\} (\w+)", declaration):
        name = match[2]
        yield f"struct old_{name} {{{match[1]}}};"
        if name not in GROWING:
            yield f"SIZE({name});"
        for base, field, length in re.findall(r" ([^;]+?)(\w+)(\[\w+\])?;", match[1]):
            yield f"FIELD({name}, {field}, {base}{f'(*){length}' if length else '*'});"
    elif match := re.fullmatch(r"typedef (.+)\(\*(\w+)\)(\(.*\))", declaration):
        yield f"TYPE(({match[2]})0, {match[1]}(*){match[3]});"
    elif match := re.fullmatch(r"typedef (.+) (\w+)", declaration):
        yield f"TYPE(({match[2]} *)0, {match[1]} *);"
    elif match := re.fullmatch(r"(.+?)(puzzles_\w+)(\(.*\))", declaration):
        yield f"FUNCTION({match[2]}, {match[1]}(*){match[3]});"
    else:
        raise NotImplementedError(declaration)
