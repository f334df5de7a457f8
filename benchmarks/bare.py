"""The yardstick: Flet and SQLModel with one button and one label. Its tap stores nothing."""

import sys

import flet as ft
from sqlmodel import Field, Session, SQLModel, create_engine, select


class Tap(SQLModel, table=True):
    """A table for the start to query, as Chalk's does."""

    id: int | None = Field(default=None, primary_key=True)


def main(page: ft.Page) -> None:
    engine = create_engine("sqlite://")
    SQLModel.metadata.create_all(engine)
    with Session(engine) as db:
        label = ft.Text(str(len(db.exec(select(Tap)).all())))

    def tapped() -> None:
        label.value = str(int(label.value) + 1)
        label.update()

    page.add(ft.Button("Tap", on_click=tapped), label)
    if sys.platform == "emscripten":
        __import__("host_js").drawn()


def serve(port: int) -> None:
    import socket

    import uvicorn
    from flet_web.fastapi import app

    listener = socket.create_server(("127.0.0.1", port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bare = app(main, no_cdn=True)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(bare, log_level="warning")).run([listener])


if sys.platform == "emscripten":
    ft.run(main)
elif __name__ == "__main__":
    serve(int(sys.argv[sys.argv.index("--port") + 1]))
