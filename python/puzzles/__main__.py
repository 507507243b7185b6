"""The `puzzles` command."""

import signal
import sys

from puzzles._native import run_command


def main() -> int:
    """Run the command on `sys.argv`, and give its exit status."""
    # Python's handler only sets a flag, which nothing would look at until the command ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["puzzles", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
