"""Stands in for the module through which a built app's Python talks to Flutter."""

import os
import threading
from multiprocessing.connection import Connection

_test = Connection(int(os.environ["CHALK_TEST_BRIDGE"]))
_handlers, _on_restart = {}, []


def set_enqueue_handler_func(port, handler):
    _handlers[port] = handler
    if handler:
        _test.send((port, None))


def send_bytes(port, packet):
    _test.send((port, packet))


def add_session_restart_handler(handler):
    _on_restart.append(handler)


def _listen():
    while True:
        port, packet = _test.recv()
        if packet is None:
            for handler in _on_restart:
                handler({"protocol": port})
        else:
            _handlers[port](packet)


threading.Thread(target=_listen, daemon=True).start()
