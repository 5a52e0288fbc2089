"""Our values as fields of Pydantic, and the guide's server."""

import json

import jsonschema
import pytest
from fastapi.testclient import TestClient
from pydantic import BaseModel, PydanticSchemaGenerationError, TypeAdapter, ValidationError

import shanghai_rules as sh
from examples import server
from tests.support.samples import one_of_each

from .test_round_trips import SCHEMA

SHAPED = {name: value for name, value in one_of_each().items() if name in SCHEMA["$defs"]}


@pytest.mark.parametrize("name", SHAPED)
def test_a_value_with_a_shape_is_a_field(name):
    value, field = SHAPED[name], TypeAdapter(getattr(sh, name))
    assert field.validate_python(value) is value
    assert field.validate_json(sh.to_json(value)) == value
    assert json.loads(field.dump_json(value)) == sh.to_data(value)
    for mode in ("validation", "serialization"):
        schema = jsonschema.Draft202012Validator(field.json_schema(mode=mode))
        assert (schema.is_valid(sh.to_data(value)), schema.is_valid({"a": 1})) == (True, False)
    with pytest.raises(ValidationError, match=r"\$"):
        field.validate_python({"a": 1})


@pytest.mark.filterwarnings("error")
def test_unions_lists_and_generics():
    class Card(BaseModel):  # an app's own name doesn't clash with ours
        action: sh.Action
        events: list[sh.Event]
        verdict: sh.Verdict[sh.Meld]
        card: sh.Card | int | None

    for card in (sh.CARDS[0], 3, None):
        verdict = sh.validate_meld("5H", sh.MAY_I)
        made = Card(action=sh.Pass(1), events=[sh.Passed(1)], verdict=verdict, card=card)
        assert Card.model_validate_json(made.model_dump_json()) == made
    jsonschema.validate(made.model_dump(), Card.model_json_schema())


def test_a_value_with_no_shape_is_no_field():
    with pytest.raises(PydanticSchemaGenerationError):
        TypeAdapter(sh.Transition)


@pytest.fixture
def client():
    return TestClient(server.app)


def test_the_guides_server(client):
    tokens = client.post("/games", json={"rules": sh.to_data(sh.MAY_I), "players": 3}).json()

    def send(seat, path, version, *actions):
        body = {"version": version, "actions": sh.to_data(actions)}
        return client.post(path, json=body, headers={"token": tokens[seat]})

    assert send(0, "/play", 1, sh.DrawDiscard(1)).status_code == 409
    assert len(sh.from_data(send(1, "/play", 1, sh.DrawDiscard(1)).json(), sh.View).hand) == 12
    assert "history.stale" in send(1, "/undo", 1).json()["detail"]
    assert len(send(1, "/undo", 2).json()["hand"]) == 11
    version, seen, told = client.get("/news?since=2", headers={"token": tokens[2]}).json()
    assert (version, seen["seat"], told) == (3, 2, ["Seat 1 takes that move back."])

    bad = send(1, "/play", 3, {"type": "discard", "player": 1, "card": "1H"})
    assert bad.status_code == 422
    assert all(
        '$.card: expected a card such as "10H"' in each["msg"] for each in bad.json()["detail"]
    )
    assert client.get("/news", headers={"token": "x"}).status_code == 403
    too_many = client.post("/games", json={"rules": sh.to_data(sh.MAY_I), "players": 9})
    assert too_many.status_code == 422


def test_its_openapi_page_is_true(client):
    page = client.get("/openapi.json").json()
    answer = page["paths"]["/play"]["post"]["responses"]["200"]["content"]["application/json"]
    assert answer["schema"]["$ref"] == "#/components/schemas/View"
    assert "LayOff" in page["components"]["schemas"]
    validator = jsonschema.Draft202012Validator(
        answer["schema"] | {"components": page["components"]}
    )
    state = sh.new_game(sh.MAY_I, 3)
    assert validator.is_valid(sh.to_data(sh.view(state, 0)))
    assert not validator.is_valid(sh.to_data(state))
