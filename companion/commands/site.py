"""`chalk site`."""

import tempfile
from argparse import Namespace
from pathlib import Path

from companion.site import assembly, packing, publishing
from companion.web.shell import client_folder


def site(args: Namespace) -> None:
    client_folder()
    publishing.check(args.folder)
    print("Fetching the phone's packages…", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        packages = packing.wanted_files(packing.download(Path(scratch)))
    publishing.publish(assembly.assemble(packages | packing.own_files()), args.folder)
    print(f"The site is in {args.folder}. Put it on any static HTTPS host.")
