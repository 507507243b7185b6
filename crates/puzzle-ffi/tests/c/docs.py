"""Compiles and runs each C block of some Markdown files: docs.py FILE... -- COMPILER FLAG...

A block with no `main` is the body of one. A `text` block straight after it is its exact output.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^```c\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.DOTALL | re.MULTILINE)
INCLUDE = re.compile(r"^#include.*\n", re.MULTILINE)


def program(code):
    if "main(" in code:
        return code
    includes = "#include <puzzles.h>\n#include <stdio.h>\n" + "".join(INCLUDE.findall(code))
    return f"{includes}int main(void) {{\n{INCLUDE.sub('', code)}}}\n"


def main():
    split = sys.argv.index("--")
    flags = sys.argv[split + 1 :]
    texts = {name: Path(name).read_text(encoding="utf-8") for name in sys.argv[1:split]}
    blocks = [(name, *block) for name, text in texts.items() for block in BLOCK.findall(text)]
    if not blocks:
        sys.exit("no C block was found")
    for name, code, expected in blocks:
        Path("block.c").write_text(program(code), encoding="utf-8")
        subprocess.run(["cc", "-std=c99", "block.c", *flags, "-o", "block"], check=True)
        output = subprocess.check_output(["./block"], encoding="utf-8")
        if expected and output != expected:
            sys.exit(f"{name}: this block\n{code}printed\n{output}instead of\n{expected}")


main()
