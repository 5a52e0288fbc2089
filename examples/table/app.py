"""The web side: the page, new games, and a WebSocket for each seat.

Every handler is `async`, which keeps the tables and the database on one thread.
"""

import asyncio
import contextlib
import mimetypes
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, WebSocket, WebSocketDisconnect
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.staticfiles import StaticFiles

import shanghai_rules as sh

from . import story
from .advice import advice, arranged
from .messages import FROM_SEAT, NEW_GAME, Act, Arrange, Deal, Hint, Pick, read
from .names import bot_names
from .screen import Json, screen
from .store import Store
from .table import Pace, Refused, Table

NO_SEAT = 4404  # a close code: the page shows the reason, and doesn't try again
TRY_AGAIN = 1013
# Python takes these from the system, and Windows may call a script "text/plain".
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def make_app(store: Store, variants: Sequence[sh.Rules], pace: Pace) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    tables: dict[int, Table] = {}

    @app.get("/variants")
    async def list_variants() -> list[Json]:
        return [sh.to_data(rules) for rules in variants]

    @app.post("/games")
    async def create_game(request: Request) -> list[Json]:
        try:
            wish = read(NEW_GAME, await request.body())
            if not 0 <= wish.variant < len(variants):
                raise Refused("There is no such variant.")
            # No seed is given, since the library's random seed is too long to work out from a hand.
            history = sh.History(variants[wish.variant], wish.seats)
            if len(wish.people) > wish.seats:
                raise Refused("There are more people than seats.")
        except (Refused, sh.ShanghaiError) as error:
            raise HTTPException(400, str(error)) from None
        bots = bot_names(wish.people, wish.seats - len(wish.people))
        log = story.lines(history, 0, range(len(wish.people)), [*wish.people, *bots])
        try:
            tokens = store.create(history, wish.people, bots, log)
        except sqlite3.Error:
            raise HTTPException(503, "The game couldn't be saved. Try again.") from None
        return [{"name": n, "token": t} for n, t in zip(wish.people, tokens, strict=True)]

    @app.websocket("/seats/{token}")
    async def sit(socket: WebSocket, token: str) -> None:
        await socket.accept()
        try:
            if not (found := store.find_seat(token)):
                return await socket.close(NO_SEAT, "This link holds no seat.")
            game, seat = found
            if game not in tables:
                tables[game] = Table(store, store.load(game), pace)
        except ValueError:
            return await socket.close(NO_SEAT, "This game is damaged, and can't be opened.")
        except sqlite3.Error:
            return await socket.close(TRY_AGAIN)
        return await serve(socket, tables[game], seat)

    for extension, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


async def serve(socket: WebSocket, table: Table, seat: int) -> None:
    # A queue for each socket, so that a slow client holds up nobody else.
    outbox: asyncio.Queue[Json] = asyncio.Queue()

    def redraw() -> None:
        outbox.put_nowait(screen(table, seat))

    async def send() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # either means it has closed
            while True:
                await socket.send_json(await outbox.get())

    outbox.put_nowait({"type": "rulebook", "text": sh.rulebook(table.game.state.rules)})
    redraw()
    table.watchers.add(redraw)
    sender = asyncio.create_task(send())
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            if response := answer(table, seat, frame.get("text") or frame.get("bytes") or ""):
                outbox.put_nowait(response)
    finally:
        table.watchers.remove(redraw)
        sender.cancel()


def answer(table: Table, seat: int, text: str | bytes) -> Json | None:
    """Deal with one message, and return what its sender alone is told."""
    seen, names = sh.view(table.game.state, seat), table.game.names
    try:
        match read(FROM_SEAT, text):
            case Act(version=version, action=action):
                table.act(seat, version, action)
            case Deal(version=version):
                table.deal(version)
            case Pick(id=number, picked=picked, trays=trays, choice=choice, reading=reading):
                told = advice(seen, seat, names, picked, trays, choice, reading)
                return {"type": "advice", "id": number} | told
            case Hint():
                return {"type": "hint", "text": story.hint(table.game, seat)}
            case Arrange(choice=choice):
                return {"type": "arranged"} | arranged(seen, choice)
    except sh.IllegalAction as refusal:
        return {"type": "error", "message": story.tell(refusal.violations[0], seen, names)}
    except (Refused, sh.ShanghaiError) as error:
        return {"type": "error", "message": str(error)}
    except sqlite3.Error:
        return {"type": "error", "message": "That move couldn't be saved. Try it again."}
    return None
