"""What the extra "app" installs on each computer. docs/installing.md has the same table."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

PROJECT = Path(__file__).parents[2] / "pyproject.toml"
EXTRAS = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["optional-dependencies"]
APP = [Requirement(line) for line in EXTRAS["app"]]
MINORS = range(11, 16)  # of Python 3
CAMERA = {"onnxruntime", "pi-heif"}


class Computer(NamedTuple):
    target: str  # uv's name for it
    platform: str
    machine: str
    release: str
    last_with_camera: int
    last_with_heic: int
    macos: str = "13.0"  # which uv takes a Mac to have

    def should_get(self, minor):
        last = {"onnxruntime": self.last_with_camera, "pi-heif": self.last_with_heic}
        return {name for name in CAMERA if minor <= last[name]}

    def asks_for(self, minor):
        facts = {
            "python_version": f"3.{minor}",
            "sys_platform": self.platform,
            "platform_machine": self.machine,
            "platform_release": self.release,
        }
        return {need.name for need in APP if need.marker and need.marker.evaluate(facts)}


def mac(machine, macos, darwin, last_with_camera):
    target = "aarch64-apple-darwin" if machine == "arm64" else "x86_64-apple-darwin"
    return Computer(target, "darwin", machine, darwin, last_with_camera, 14, macos)


KNOWN_TO_UV = {
    "Linux": Computer("x86_64-manylinux_2_28", "linux", "x86_64", "6.8.0-1014-aws", 14, 14),
    "Linux on Arm": Computer("aarch64-manylinux_2_28", "linux", "aarch64", "6.6.22.1+rpt", 14, 14),
    "Windows": Computer("x86_64-pc-windows-msvc", "win32", "AMD64", "2022Server", 14, 14),
    "Windows on Arm": Computer("aarch64-pc-windows-msvc", "win32", "ARM64", "11", 14, 0),
    "macOS 13": mac("arm64", "13.0", "22.6.0", 13),
    "macOS 13, Intel": mac("x86_64", "13.0", "22.6.0", 13),
}
# uv gives markers no release when it resolves for another machine.
OTHER_MACS = {
    "macOS 11, Intel": mac("x86_64", "11.0", "20.6.0", 12),
    "macOS 12": mac("arm64", "12.0", "21.6.0", 12),
    "macOS 14": mac("arm64", "14.0", "23.2.0", 14),
    "macOS 26, Intel": mac("x86_64", "26.0", "25.0.0", 13),
}
COMPUTERS = KNOWN_TO_UV | OTHER_MACS


def resolve(computer, minor, *source, given=""):
    command = [find_uv_bin(), "pip", "compile", *source, "--only-binary", ":all:"]
    command += ["--python", sys.executable, "--python-version", f"3.{minor}"]
    command += ["--python-platform", computer.target, "--no-header", "--no-annotate"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": computer.macos}
    return subprocess.run(command, input=given, env=env, capture_output=True, text=True)


def resolved(computer, minor, *source, given=""):
    """From uv's cache where that will do: online, it makes a hundred requests each time."""
    done = resolve(computer, minor, *source, "--offline", given=given)
    if done.returncode:
        done = resolve(computer, minor, *source, given=given)
    assert done.returncode == 0, done.stderr
    return {line.partition("==")[0] for line in done.stdout.splitlines()}


@pytest.mark.parametrize("name", COMPUTERS)
def test_the_markers_ask_for_what_the_table_says(name):
    computer = COMPUTERS[name]
    for minor in MINORS:
        asked = computer.asks_for(minor)
        assert asked & CAMERA == computer.should_get(minor), minor
        assert "pillow" in asked or "onnxruntime" not in asked, minor


def test_a_32_bit_raspberry_pi_is_asked_for_nothing_that_needs_compiling():
    assert Computer("", "linux", "armv7l", "6.6.51+rpt-rpi-v7", 0, 0).asks_for(11) == set()


def test_no_marker_compares_the_systems_release_as_a_version():
    """With a kernel such as 6.8.0-1014-aws, that stops pip 24.3."""
    markers = " ".join(str(need.marker) for need in APP)
    assert markers.count("platform_release") == markers.count(" in platform_release") > 0


@pytest.mark.packaging
@pytest.mark.slow
@pytest.mark.parametrize("name", KNOWN_TO_UV)
def test_the_app_resolves_with_wheels_alone(name):
    computer = COMPUTERS[name]
    for minor in MINORS:
        names = resolved(computer, minor, PROJECT, "--extra", "app")
        assert names >= {"flet-desktop", "flet-web"}
        assert names & CAMERA == computer.should_get(minor), minor


@pytest.mark.packaging
@pytest.mark.slow
@pytest.mark.parametrize("name", OTHER_MACS)
def test_the_camera_has_wheels_for_the_last_python_that_a_mac_asks_with(name):
    computer = COMPUTERS[name]
    minor = computer.last_with_camera
    asked = computer.asks_for(minor)
    needs = "\n".join(f"{need.name}{need.specifier}" for need in APP if need.name in asked)
    assert resolved(computer, minor, "-", given=needs) >= CAMERA
