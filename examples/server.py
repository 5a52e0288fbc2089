"""Play by mail: `uvicorn examples.server:app`. Games are kept in memory, and bots take no seat."""

import secrets
from typing import Annotated

from fastapi import Body, FastAPI, Header, HTTPException, Request
from fastapi.responses import JSONResponse

import shanghai_rules as sh

# Each handler is async and never awaits, so two requests can't overwrite each other's moves.
app = FastAPI()
games: list[sh.History] = []
seats: dict[str, tuple[int, int]] = {}  # a secret token's game and seat
Token = Annotated[str, Header()]
Version = Annotated[int, Body(embed=True)]


def seated(token: str) -> tuple[int, int]:
    if token not in seats:
        raise HTTPException(403, "This token holds no seat.")
    return seats[token]


@app.exception_handler(sh.ShanghaiError)
async def refused(request: Request, error: sh.ShanghaiError) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 409 if isinstance(error, sh.IllegalAction) else 422)


@app.post("/games")
async def create(rules: Annotated[sh.Rules, Body()], players: Annotated[int, Body()]) -> list[str]:
    games.append(sh.History(rules, players))
    tokens = {secrets.token_urlsafe(): (len(games) - 1, seat) for seat in range(players)}
    seats.update(tokens)
    return list(tokens)


@app.post("/play")
async def play(
    token: Token, actions: Annotated[list[sh.Action], Body()], version: Version
) -> sh.View:
    game, seat = seated(token)
    games[game] = games[game].play(seat, *actions, version=version)
    return sh.view(games[game].state, seat)


@app.post("/undo")
async def undo(token: Token, version: Version) -> sh.View:
    game, seat = seated(token)
    games[game] = games[game].undo(seat, version)
    return sh.view(games[game].state, seat)


@app.get("/news")
async def news(token: Token, since: int = 0) -> tuple[int, sh.View, list[str]]:
    game, seat = seated(token)
    told = [sh.describe(event) for event in games[game].events(seat, since)]
    return games[game].version, sh.view(games[game].state, seat), told
