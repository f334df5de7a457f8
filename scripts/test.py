"""Sets up what the tests need, a browser included, and runs pytest with the arguments given."""

import os
import shutil
import subprocess
import sys

from environment import prepare, run

BROWSERS = (os.environ.get("CHALK_BROWSER", "chromium"), "chromium-browser", "google-chrome")
# In the order of the folders, so that the browser's tests, which take longest, start first.
IN_PARALLEL = ("-n", "logical", "--maxprocesses=4", "--dist=loadgroup", "--no-loadscope-reorder")


def have_browser() -> bool:
    if any(map(shutil.which, BROWSERS)):
        return True
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        subprocess.call(install, env=quiet)
    return any(map(shutil.which, BROWSERS)) or run("playwright", "install", "chromium") == 0


if __name__ == "__main__":
    prepare("app,dev")
    if not have_browser():
        sys.exit("No browser could be had. Install Chromium, or name one in CHALK_BROWSER.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Chalk a hundred times
    sys.exit(run("pytest", *IN_PARALLEL, *sys.argv[1:]))
