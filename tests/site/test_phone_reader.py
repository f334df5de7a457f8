"""Each way in which the phone's reader fails has its own message. Node stands in for a browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import companion
from companion.services.camera.phone_errors import explained

# What works. A test breaks one thing.
BROWSER = """
const refuse = (error) => () => { throw error; };
const reject = (error) => () => Promise.reject(error);
const picture = { width: 4, height: 3, close() {} };
const session = { run: () => ({ indices: { dims: [0, 0] }, quality: {} }) };
globalThis.runtime = { create: () => session };
globalThis.fetch = async () => new Response("bytes");
globalThis.createImageBitmap = async () => picture;
const pen = { drawImage() {}, getImageData: () => ({ data: new Uint8Array(48) }) };
pen.canvas = { ...picture, convertToBlob: () => new Blob([]) };
const canvas = { getContext: () => pen };
globalThis.OffscreenCanvas = function () { return canvas; };
"""
RUNTIME = "export const env = { wasm: {} }, InferenceSession = runtime; export class Tensor {}"
READING = """
try {
  const reader = await import("./reader.js");
  await reader.load(() => {});
  const photo = await reader.open({ toJs: () => "" }, 100, 10, 5);
  await photo.run(96, 96);
} catch (error) {
  console.log(JSON.stringify([error.name, error.message]));
}
"""
NO_BACKEND = "no available backend found. ERR: [wasm] "


@pytest.mark.skipif(not shutil.which("node"), reason="runs the reader's JavaScript")
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("fetch = reject(new TypeError('Load failed'))", "needs a connection"),
        (
            "fetch = async () => new Response(new ReadableStream({ pull: reject(new Error()) }))",
            "needs a connection",
        ),
        ("fetch = async () => new Response('', { status: 503 })", "(HTTP 503)"),
        (f"runtime.create = reject(new Error('{NO_BACKEND}RangeError: Out of memory'))", "memory"),
        (f"runtime.create = reject(new Error('{NO_BACKEND}CompileError'))", "in this browser"),
        ("createImageBitmap = reject(new Error('It could not be decoded.'))", "no picture"),
        ("picture.width = 1000", "120 megapixels"),
        ("canvas.getContext = () => null", "memory"),
        ("pen.getImageData = refuse(new RangeError('Array buffer allocation failed'))", "memory"),
        ("session.run = reject(new Error('failed to call OrtRun(). std::bad_alloc'))", "memory"),
    ],
)
def test_a_failure_is_told_by_its_cause(tmp_path, fault, words):
    shutil.copy(Path(companion.__file__).parent / "site/page/reader.js", tmp_path)
    (tmp_path / "reader").mkdir()
    (tmp_path / "reader/ort.wasm.bundle.min.mjs").write_text(RUNTIME)
    (tmp_path / "build.js").write_text("export const READER_FILES = {};")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "phone.js").write_text(f"{BROWSER}{fault};{READING}")
    printed = subprocess.check_output(["node", tmp_path / "phone.js"], text=True)
    assert words in str(explained(*json.loads(printed)))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Error", NO_BACKEND + "RangeError: WebAssembly.Memory(): could not allocate memory"),
        ("Error", NO_BACKEND + "InternalError: out of memory"),
        ("Error", "Can't create a session. failed to allocate a buffer of size 2410945."),
        ("NoConnection", "Out of memory"),
        ("NoPicture", "The ImageBitmap could not be allocated."),
    ],
)
def test_a_lack_of_memory_is_known_at_any_step(name, message):
    assert "too little memory" in str(explained(name, message))
