"""A browser, and the two builds of Chalk and of the bare page to point it at."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from companion.site import assembly, packing, publishing, reader_files
from tests.browser.driver import Phone, Server, context_options, launch_options
from tests.browser.host import Host

_SCRATCH = tempfile.TemporaryDirectory()

# When the screen last changed and last gained content, and when each stage of a start was reached.
_STOPWATCH = """
addEventListener("pointerup", (event) => (window.clicked = event.timeStamp), true);
addEventListener("flutter-first-frame", () => (window.clientUp = performance.now()));
Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.started) window.pythonUp = performance.now();
    });
  }
};
new MutationObserver((changes) => {
  const host = document.querySelector("flt-semantics-host");
  const ours = changes.filter((change) => host?.contains(change.target));
  if (ours.length) window.changed = performance.now();
  if (ours.some((change) => change.addedNodes.length)) window.drawn = performance.now();
  if (document.querySelector("#last b")) window.scoreShown ??= performance.now();
  document.querySelector("flt-semantics-placeholder:not([used])")?.toggleAttribute("used")
    && setTimeout(() => document.querySelector("flt-semantics-placeholder").click());
  if (!document.querySelector("#splash") && document.querySelector("flt-semantics[role=button]"))
    window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def scratch() -> Path:
    return Path(tempfile.mkdtemp(dir=_SCRATCH.name))


@contextmanager
def browser(profile: Path | None = None) -> Iterator[Any]:
    options = launch_options()
    # Flet's own page asks a CDN for a runtime. No name resolves, so nothing leaves this machine.
    options["args"] = [*options["args"], "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        context = launch(
            profile or scratch(), **options, **context_options(reduced_motion="no-preference")
        )
        context.add_init_script(_STOPWATCH)
        yield context
        context.close()


def visit(context: Any, url: str) -> Any:
    phone = Phone(context.new_page())
    phone.page.goto(url)
    phone.until("() => window.ready", 90)
    return phone


@contextmanager
def served(data: Path | None = None) -> Iterator[Any]:
    """Chalk on this data, or without any the bare page."""
    module = "companion" if data else "benchmarks.bare"
    server = Server(data or scratch() / "none", command=(sys.executable, "-m", module))
    try:
        yield server
    finally:
        server.kill()


@cache
def sites() -> Any:
    """A host with `chalk/` and `bare/`, which are built in the same way."""
    root, packages = scratch(), packing.wanted_files(packing.download(scratch()))
    bare = {"entry.py": Path(__file__).with_name("bare.py").read_bytes()}
    ours = assembly.assemble(packages | packing.own_files(), reader_files.download(scratch()))
    publishing.publish(ours, root / "chalk")
    publishing.publish(assembly.assemble(packages | bare), root / "bare")
    return Host(root)
