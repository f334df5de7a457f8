"""The phone site's two workers, run by Node with no browser."""

import base64
import json
import os
import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

from companion.site import assembly, publishing

HERE = Path(__file__).parent
PAGE = Path(assembly.__file__).with_name("page")
NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver"))


def version(name):
    folder = f"app-{name}/"
    site = {
        "index.html": folder,
        f"{folder}app.zip": f"app of {name}",
        f"{folder}pyodide.wasm": "the same in all",
        f"{folder}main.dart.wasm": f"client of {name}",
        f"{folder}canvaskit/canvaskit.wasm": "the other renderer",
        f"{folder}reader/cards.onnx": f"model of {name}",
    }
    site = {path: content.encode() for path, content in site.items()}
    return site | {"sw.js": assembly.service_worker(site, folder)}


def as_release_3_built_it(site):
    top, facts, _code = site["sw.js"].decode().split("\n", 2)
    files = json.loads(facts.removeprefix("const FILES = ").removesuffix(";"))
    for file in files.values():
        file["hash"] = base64.b64encode(bytes.fromhex(file["hash"])).decode()
    code = (HERE.parent / "releases/3/sw.js").read_text()
    return site | {"sw.js": f"{top}\nconst FILES = {json.dumps(files)};\n{code}".encode()}


def run_against(folder, change=lambda script: script):
    for name in "one", "two", "three":
        site = version(name)
        publishing.publish(site | {"sw.js": change(site["sw.js"].decode()).encode()}, folder / name)
    for name in "released", "released-next":
        publishing.publish(as_release_3_built_it(version(name)), folder / name)
    command, env = [NODE, HERE / "worker.test.mjs"], os.environ | {"VERSIONS": str(folder)}
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


def test_wherever_an_install_is_cut_a_whole_version_is_found(tmp_path):
    done = run_against(tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("throw failure;", ""),
        ("hash !== FILES[path].hash", "false"),
        ("kept/${FILES[path].hash}", "kept/${path}"),
        ("registration.installing || registration.waiting", "false"),
        ("waitUntil(fill());", "waitUntil(caches.delete(CACHE).then(fill));"),
    ],
)
def test_a_worker_that_is_broken_on_purpose_is_caught(tmp_path, right, wrong):
    assert right in (PAGE / "sw.js").read_text()
    done = run_against(tmp_path, lambda script: script.replace(right, wrong))
    assert done.returncode == 1
    assert "AssertionError" in done.stdout or "Failed to fetch" in done.stdout


def test_pyodide_can_tell_an_ipad_as_it_loads(tmp_path):
    shutil.copy(PAGE / "python.js", tmp_path)
    stand_ins = {
        "package.json": '{"type": "module"}',
        "build.js": "export const DATA_FILES = [], READER_FILES = {};",
        "store.js": "export class Store {}",
        "pyodide/pyodide.mjs": "console.log(navigator.maxTouchPoints); process.exit();",
        "page.js": """
            const never = () => new Promise(() => {});
            Object.assign(globalThis, { onmessage: null, fetch: never, caches: { match: never } });
            await import("./python.js");
            onmessage({ data: { home: "https://pub.example/", touchPoints: 5 } });""",
    }
    (tmp_path / "pyodide").mkdir()
    for name, content in stand_ins.items():
        (tmp_path / name).write_text(content)
    assert subprocess.check_output([NODE, tmp_path / "page.js"]).strip() == b"5"
