"""What `scripts/start.py` does with pip's answers."""

import pytest

from scripts import environment

OFFLINE = """
      WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError('<pip.\
HTTPConnection object at 0x7fc9>: [Errno 111] Connection refused')': /hatchling/
      ERROR: No matching distribution found for hatchling>=1.25
note: This error originates from a subprocess, and is likely not a problem with pip."""
FULL_DISK = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left"
NO_ENSUREPIP = "The virtual environment was not created successfully because ensurepip is not\n"
NO_READER = "ERROR: No matching distribution found for onnxruntime>=1.19"


class Commands:
    """In place of venv and pip. One that has a word in `failures` fails with that word's text."""

    def __init__(self):
        self.failures = {}
        self.listed = "onnxruntime==1.23.2\npi_heif==1.4.0"
        self.installed = []

    def __call__(self, *command):
        for word in self.failures.keys() & command:
            raise environment.Failed(self.failures[word])
        if "install" in command:
            self.installed.append(command[-1])
        return self.listed


@pytest.fixture
def commands(tmp_path, monkeypatch):
    imitated = Commands()
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_output", imitated)
    return imitated


@pytest.mark.parametrize(
    ("word", "printed", "cause"),
    [
        ("install", OFFLINE, "not be reached: NewConnectionError('[Errno 111] Connection refused"),
        ("install", FULL_DISK, "No space left"),
        ("install", "Segmentation fault", "The cause is above"),
        ("venv", NO_ENSUREPIP, "install python3-venv"),
        ("venv", "Error: [Errno 13] Permission denied", "Permission denied"),
    ],
    ids=["offline", "full disk", "unknown", "no ensurepip", "read-only"],
)
def test_a_failed_set_up_says_why_and_is_tried_again(commands, word, printed, cause):
    commands.failures[word] = printed
    with pytest.raises(SystemExit) as stopped:
        environment.prepare("app")
    assert stopped.value.code.startswith(printed)
    assert cause in stopped.value.code.splitlines()[-1]
    commands.failures.clear()
    environment.prepare("app")
    environment.prepare("app")
    assert commands.installed == [".[app]"]


def test_where_the_reader_has_no_wheel_the_rest_is_installed(commands):
    commands.failures[".[app,dev]"] = NO_READER
    environment.prepare("app,dev")
    assert commands.installed == [".[no-camera,dev]"]


@pytest.mark.parametrize(
    ("listed", "left_out"),
    [
        ("onnxruntime==1.23.2\npi_heif==1.4.0", []),
        ("onnxruntime==1.23.2", ["HEIC photos"]),
        ("pi-heif==1.4.0", ["the camera"]),
    ],
)
def test_what_is_left_out_is_said(commands, capsys, listed, left_out):
    commands.listed = listed
    environment.prepare("app")
    said = capsys.readouterr().out
    assert [part for part in ("HEIC photos", "the camera") if part in said] == left_out
