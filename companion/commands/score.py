"""`chalk score`."""

import gc
from argparse import Namespace

from companion.commands import terminal
from companion.notation import report
from companion.notation.reader import read_session
from companion.notation.text import MAX_BYTES


def score(args: Namespace) -> None:
    gc.disable()  # a sheet holds no cycles, and looking for them makes long files slow
    try:
        scored = read_session(terminal.read(args.file, MAX_BYTES + 1), args.file)
        if args.json:
            terminal.print_json(report.as_json(scored))
        else:
            print(report.as_text(scored))
    finally:
        gc.enable()
