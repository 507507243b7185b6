"""Builds the library for a board, links it, and runs calls on it under qemu."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
KIB, MIB = 1 << 10, 1 << 20
ATOMICS = re.compile(r"\s(ldrex|strex|lr\.w|sc\.w|amo[a-z]+\.w)|__atomic_|__sync_")


def output(*command: object, **options: object) -> str:
    arguments = [str(part) for part in command]
    return subprocess.run(
        arguments, check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


def build_library(target: str, profile: str, features: str) -> Path:
    folder = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "firmware/target")).resolve()
    options = ["--target", target, "--profile", profile, "--features", features]
    output(
        "cargo",
        "build",
        "--locked",
        "--quiet",
        "--target-dir",
        folder,
        *options,
        cwd=ROOT / "firmware",
    )
    return folder / target / profile / "libpuzzles_firmware.a"


@dataclass
class Reply:
    status: str
    stack: int
    instructions: int
    text: str


@dataclass
class Board:
    target: str
    clang: str
    linker_emulation: str
    source: str
    qemu: str
    # The start and size of each.
    flash: tuple[int, int]
    ram: tuple[int, int]

    def link(self, image: Path, *inputs: object) -> None:
        names = ("flash_start", "flash_size", "ram_start", "ram_size")
        memory = [
            f"--defsym={name}={value}"
            for name, value in zip(names, self.flash + self.ram, strict=True)
        ]
        options = ["-m", self.linker_emulation, "--gc-sections", f"--entry={self.flash[0]}"]
        output("ld.lld", *options, *memory, "-T", HERE / "board.ld", *inputs, "-o", image)

    def compile(self, source: str, work: Path) -> Path:
        flags = [
            "-std=c11",
            "-Os",
            "-ffreestanding",
            "-ffunction-sections",
            "-Wall",
            "-Wextra",
            "-Werror",
        ]
        result = work / f"{source}.o"
        output(
            "clang",
            *self.clang.split(),
            *flags,
            "-I",
            ROOT / "include",
            "-c",
            HERE / source,
            "-o",
            result,
        )
        return result

    def sizes(self, library: Path, functions: list[str], work: Path) -> tuple[int, int]:
        """The flash and the static RAM of an image that has only `functions` and what they call."""
        kept = [f"--undefined=puzzles_{name}" for name in functions]
        self.link(work / "sized", library, *kept, "--defsym=abort=puzzles_version")
        text, data, bss = map(int, output("llvm-size", work / "sized").splitlines()[1].split()[:3])
        return text + data, data + bss

    def link_runner(self, library: Path, work: Path) -> Path:
        objects = [self.compile(source, work) for source in (self.source, "runner.c")]
        self.link(work / "runner", *objects, library)
        return work / "runner"

    def run(self, image: Path, requests: list[tuple[object, ...]]) -> list[Reply]:
        work = image.parent
        lines = ("\t".join(map(str, request)) + "\n" for request in requests)
        (work / "requests").write_text("".join(lines), encoding="utf-8")
        console = [
            "-chardev",
            "file,id=out,path=replies",
            "-semihosting-config",
            "enable=on,chardev=out",
        ]
        machine = [*self.qemu.split(), "-nodefaults", "-display", "none", "-icount", "shift=0"]
        output(*machine, *console, "-kernel", image, cwd=work, timeout=60 + 10 * len(requests))
        rows = [line.split("\t") for line in (work / "replies").read_text().splitlines()]
        return [Reply(status, int(stack), int(count), text) for status, stack, count, text in rows]


def has_atomics(image: Path) -> bool:
    return bool(ATOMICS.search(output("llvm-objdump", "--disassemble", "--syms", image)))


def cortex_m(target: str, machine: str, flash: int, ram: int) -> Board:
    qemu = f"qemu-system-arm -machine {machine}"
    return Board(
        target, f"--target={target}", "armelf", "cortex_m.c", qemu, (0, flash), (0x2000_0000, ram)
    )


MICROBIT = cortex_m("thumbv6m-none-eabi", "microbit", 256 * KIB, 16 * KIB)
# A Cortex-M3 with room for the medium build. It runs a Cortex-M0's instructions.
AN385 = cortex_m("thumbv6m-none-eabi", "mps2-an385", 2 * MIB, 32 * KIB)
AN386 = cortex_m("thumbv7em-none-eabihf", "mps2-an386", 4 * MIB, 256 * KIB)
RISCV = Board(
    "riscv32imc-unknown-none-elf",
    "--target=riscv32 -march=rv32imc -mno-relax",
    "elf32lriscv",
    "riscv.c",
    "qemu-system-riscv32 -machine virt -cpu rv32,a=false,f=false,d=false -bios none",
    (0x8000_0000, 2 * MIB),
    (0x8100_0000, 32 * KIB),
)
