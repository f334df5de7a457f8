"""`chalk` and `chalk serve`."""

import threading
import webbrowser
from argparse import Namespace

from companion.commands import desktop
from companion.paths import data_folder
from companion.ui.shell.context import AppContext
from companion.web.shell import client_folder


def open_app(args: Namespace) -> None:
    client_folder()
    try:
        desktop.show_window(args.data)
    except desktop.NoWindow as cause:
        print(f"No desktop window here ({cause}), so Chalk opens in your browser.", flush=True)
        _serve(args, None, browser=True)


def serve(args: Namespace) -> None:
    client_folder()
    _serve(args, args.port, lan=args.lan)


def _serve(args: Namespace, port: int | None, *, browser: bool = False, lan: bool = False) -> None:
    from companion.web import listening, server  # which need the extra that was just looked for
    from companion.web.sharing import Sharing, network_addresses

    listener = listening.listen(port, lan=lan)
    port = listener.getsockname()[1]
    context = AppContext(data_folder(args.data), sharing=Sharing(port, on_network=lan))
    address = f"http://127.0.0.1:{port}/"
    app = server.chalk_app(context, lan=lan)
    print(f"Chalk is at {address} (Ctrl+C stops it)", flush=True)
    if lan:
        found = ", ".join(network_addresses()) or "no network yet"
        print(f"Phones reach this computer ({found}) only by a link.")
        print("For its QR code, choose Share in a table's menu or in a league match.", flush=True)
    if browser:  # in a thread, as a terminal's browser does not return until it is closed
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        listening.run(app, listener)
    finally:
        if context.opened:
            context.repository.close()
