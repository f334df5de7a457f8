"""Sets Chalk up if need be, and runs `chalk` with the arguments given."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, prepare

if __name__ == "__main__":
    prepare("app")
    command = [str(PYTHON), "-m", "companion", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches Chalk too, which then stops
    sys.exit(subprocess.call(command))
