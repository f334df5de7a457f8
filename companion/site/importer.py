"""Runs on the phone as `sitecustomize`, before anything else is imported.

It imports straight from the zip files, which saves unpacking them, and from bytecode that an
earlier start compiled, which saves most of the rest.
"""

import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

STANDARD = next(path for path in sys.path if path.endswith(".zip"))
# Each zip, and the folder that its modules seem to be in. Ours has the data files beside them.
ZIPS = {"/app.zip": "/app", STANDARD: STANDARD}

Compiled = dict[str, tuple[str, bytes]]  # file and bytecode, by module


class Importer:
    """Finds and loads modules from the zip files, and keeps what it compiles."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled = compiled
        self.kept = len(compiled)
        self._zips: dict[str, zipimport.zipimporter] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.compiled and not self._compile(name):
            return None
        file = self.compiled[name][0]
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.compiled[module.__name__][1]), vars(module))

    def get_resource_reader(self, name: str) -> object:
        """Lets a package read its own data files, which lie where its modules seem to be."""
        return SourceFileLoader(name, self.compiled[name][0]).get_resource_reader(name)

    def _compile(self, name: str) -> bool:
        stem = name.replace(".", "/")
        for archive, folder in ZIPS.items():
            if archive not in self._zips:
                self._zips[archive] = zipimport.zipimporter(archive)
            for member in (f"{stem}.py", f"{stem}/__init__.py"):
                try:
                    source = self._zips[archive].get_data(member)
                except OSError:
                    continue
                code = compile(source, f"{folder}/{member}", "exec", dont_inherit=True)
                self.compiled[name] = code.co_filename, marshal.dumps(code)
                return True
        return False


def news() -> bytes | None:
    """All that has been compiled, if it is more than was kept."""
    if len(importer.compiled) == importer.kept:
        return None
    importer.kept = len(importer.compiled)
    return marshal.dumps(importer.compiled)


def _kept() -> Compiled:
    try:
        with open("/compiled", "rb") as file:
            return dict(marshal.loads(file.read()))
    except (EOFError, TypeError, ValueError):
        return {}


importer = Importer(_kept())
sys.meta_path.insert(sys.meta_path.index(PathFinder), importer)
