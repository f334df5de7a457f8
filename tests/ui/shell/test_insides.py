"""Each thing that Chalk assumes of Flet's or Python's insides. A failure names what to look at."""

import inspect
import subprocess
import sys
import zipfile
from dataclasses import fields
from pathlib import Path

import flet as ft
import flet_desktop
import msgpack
import pytest
from flet.controls.object_patch import ObjectPatch
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.utils import is_linux_server
from flet_web.fastapi import FletApp
from fontTools.ttLib import TTFont

from companion.problem import Problem
from companion.site import assembly, packing
from companion.ui.widgets import lean
from companion.ui.widgets.scene import _Holder
from companion.ui.widgets.theme import Icon
from companion.web import shell

CLIENT = shell.client_folder()
GLYPHS = {
    Icon.BACK: "arrow_back_rounded",
    Icon.UNDO: "undo_rounded",
    Icon.REDO: "redo_rounded",
    Icon.CLOCKWISE: "rotate_right_rounded",
    Icon.ANTICLOCKWISE: "rotate_left_rounded",
    Icon.MENU: "more_vert_rounded",
    Icon.HELP: "question_mark_rounded",
    Icon.REMOVE: "close_rounded",
    Icon.PLUS: "add_rounded",
    Icon.MINUS: "remove_rounded",
    Icon.UP: "arrow_upward_rounded",
    Icon.ONWARD: "chevron_right_rounded",
}


def as_sent(anything):
    return msgpack.packb(anything, default=configure_encode_object_for_msgpack(ft.BaseControl))


def test_the_icon_font_has_our_glyphs_where_the_theme_says():
    names = TTFont(CLIENT / "assets/fonts/MaterialIcons-Regular.otf").getBestCmap()
    assert {icon: names[ord(icon)] for icon in Icon} == GLYPHS


def test_the_bootstrap_is_patched():
    script = shell.own_files()["flutter_bootstrap.js"].decode()
    assert "...flet.config" in script
    assert "serviceWorkerSettings: {" not in script


def test_a_bootstrap_that_has_changed_is_refused(tmp_path, monkeypatch):
    (tmp_path / "flutter_bootstrap.js").write_text("let flutterConfig = {};")
    monkeypatch.setattr(shell, "client_folder", lambda: tmp_path)
    with pytest.raises(Problem, match="not the one that Chalk was made for"):
        shell.own_files()


def test_the_client_has_every_file_that_the_site_copies():
    wanted = [*assembly._FROM_FLET, *(n for names in assembly._RENDERERS.values() for n in names)]
    assert [name for name in wanted if not (CLIENT / name).is_file()] == []


def test_the_client_calls_the_three_functions_that_host_js_gives_it():
    for build in ("main.dart.js", "main.dart.mjs"):
        script = (CLIENT / build).read_text(encoding="utf-8")
        assert [
            name for name in ("jsConnect", "jsSend", "jsDisconnect") if name not in script
        ] == []


def test_the_client_follows_the_devices_wish_for_less_motion():
    assert "prefers-reduced-motion" in (CLIENT / "main.dart.js").read_text(encoding="utf-8")


def test_flet_connects_through_the_module_that_python_js_registers():
    source = (Path(ft.__file__).parent / "messaging/pyodide_connection.py").read_text("utf-8")
    for name in ("start_connection", "send", "documentUrl"):
        assert f"flet_js.{name}" in source


def test_the_clients_python_is_the_one_that_packages_are_fetched_for():
    lock = (CLIENT / "pyodide/pyodide-lock.json").read_text(encoding="utf-8")
    _flag, platform, _flag, python = packing._PHONE
    assert f'"python": "{python}.' in lock
    assert (
        f'"abi_version": "{platform.removeprefix("pyemscripten_").removesuffix("_wasm32")}"' in lock
    )


def test_the_desktop_is_probed_with_calls_that_flet_still_has():
    assert isinstance(is_linux_server(), bool)
    assert not inspect.signature(flet_desktop.ensure_client_cached).parameters


@pytest.mark.parametrize("still", [True, False])
def test_flet_looks_for_changes_only_outside_an_isolated_control(still):
    label = ft.Text("before")
    holder = _Holder(label)
    column = ft.Column([holder])
    ObjectPatch.from_diff(None, column, control_cls=ft.BaseControl)
    as_sent(column)
    label.value, holder.still = "after", still
    patch, _added, _removed = ObjectPatch.from_diff(column, column, control_cls=ft.BaseControl)
    assert ("after" in str(patch.to_message())) != still


@pytest.mark.parametrize(
    ("ours", "flets"),
    [
        (lean.Area, ft.Container),
        (lean.Overlay, ft.Stack),
        (lean.Letters, ft.Text),
        (lean.Span, ft.TextSpan),
        (lean.Spoken, ft.Semantics),
    ],
)
def test_a_lean_control_is_flets_own_with_fewer_properties(ours, flets):
    assert (ours()._c, as_sent(ours()._internals)) == (flets()._c, as_sent(flets()._internals))
    assert {field.name for field in fields(ours)} < {field.name for field in fields(flets)}


def test_a_lean_value_is_sent_as_its_parts_and_only_when_it_changes():
    area = lean.Area(alignment=lean.towards(0, 1))
    ObjectPatch.from_diff(None, area, control_cls=ft.BaseControl)
    assert msgpack.unpackb(as_sent(area))["alignment"] == {"x": 0, "y": 1}
    sent = []
    for down in (1, -1):
        area.alignment = lean.towards(0, down)
        patch, _added, _removed = ObjectPatch.from_diff(area, area, control_cls=ft.BaseControl)
        sent.append([change[-1] for change in msgpack.unpackb(as_sent(patch.to_message()))[1:]])
    assert sent == [[], [{"x": 0, "y": -1}]]


def test_the_phones_importer_loads_from_a_zip_and_then_from_what_it_kept(tmp_path):
    """On this Python. The site's browser tests run it on the phone's."""
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        archive.writestr("pub/__init__.py", "")
        archive.writestr("pub/table.py", "SEATS = 4")
    script = f"""
import sys
sys.path.insert(0, {str(tmp_path / "app.zip")!r})
source = open({str(Path(assembly.__file__).with_name("importer.py"))!r}).read()
source = source.replace('"/app.zip"', repr(sys.path[0])).replace("/compiled", "kept")
site = {{}}
exec(source, site)
sys.path.pop(0)
import pub.table
news = site["news"]()
print(pub.table.SEATS, news is not None)
if news:
    open("kept", "wb").write(news)
"""
    (tmp_path / "kept").touch()
    run = [sys.executable, "-c", script]
    printed = [subprocess.check_output(run, cwd=tmp_path, text=True).split() for _start in range(2)]
    assert printed == [["4", "True"], ["4", "False"]]


def test_a_closed_socket_is_known_by_its_queue():
    source = inspect.getsource(FletApp)
    assert "self.__send_queue = None" in source


def test_a_pages_services_lie_in_a_list_that_can_be_sent_again():
    from flet.controls.page import ServiceRegistry

    assert ft.Page.__dataclass_fields__["_services"].type in (ServiceRegistry, "ServiceRegistry")
    assert ServiceRegistry()._services == []
