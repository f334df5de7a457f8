"""`chalk site`."""

import tempfile
from argparse import Namespace
from pathlib import Path

from companion.problem import Problem
from companion.site import assembly, packing, publishing, reader_files
from companion.web.shell import client_folder


def site(args: Namespace) -> None:
    client_folder()
    publishing.check(args.folder)
    print("Fetching the phone's packages…", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        packages = packing.wanted_files(packing.download(Path(scratch)))
        try:
            reader = reader_files.download(Path(scratch))
        except Problem as problem:
            print(f"The site is built without the camera, since {problem}.", flush=True)
            reader = {}
    publishing.publish(assembly.assemble(packages | packing.own_files(), reader), args.folder)
    print(f"The site is in {args.folder}. Put it on any static HTTPS host.")
