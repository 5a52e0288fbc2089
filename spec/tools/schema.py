"""The JSON Schema of format 1, from `spec/formats.md` and the declared options."""

import attrs

import shanghai_rules as sh
from shanghai_rules._base.limits import MAX_WILD_FACES
from shanghai_rules._formats.messages import ACTIONS, EVENTS, HIDDEN_CARD
from shanghai_rules._options import value_types
from shanghai_rules._options.card_names import RANK_NAMES
from shanghai_rules._options.card_values import CardValues
from shanghai_rules._options.contracts_in_words import Contracts
from shanghai_rules._options.declarations import ABSENT, GROUPS, OPTIONS
from shanghai_rules._options.wild_options import WildCards, WildLimits

TEXT, FLAG, NUMBER = {"type": "string"}, {"type": "boolean"}, {"type": "integer"}
COUNT = NUMBER | {"minimum": 0}
SEAT = COUNT | {"maximum": 11}
# A card other than the joker.
FACE = "^([2-9JQKA]|10)[CDHS]$"
FORMAT = {"format": {"const": 1}}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def either(*choices):
    return {"anyOf": list(choices)}


def nullable(schema):
    return either(schema, {"type": "null"})


def many(schema):
    return {"type": "array", "items": schema}


def enum(values):
    return {"enum": [str(value) for value in values]}


def record(properties, optional=()):
    required = [name for name in properties if name not in optional]
    shape = {"properties": properties, "required": required, "additionalProperties": False}
    return {"type": "object", **shape}


_PARAM = {"type": ["string", "integer", "null"]}
_PARAMS = {"type": "object", "additionalProperties": either(_PARAM, many(_PARAM))}
VIOLATION = record({"code": TEXT, "message": TEXT, "cards": ref("Cards"), "params": _PARAMS})
READING = either(ref("Meld"), many(ref("Meld")), ref("Action"))
TABLE_MELD = record({"meld": ref("Meld"), "owner": SEAT, "played_by": many(SEAT)})


def _value(type):
    if isinstance(type, value_types.ByPlayers):
        table = {"type": "object", "propertyNames": enum(range(2, 13)), "minProperties": 1}
        count = _value(type.count)
        return either(count, {"const": type.word}, table | {"additionalProperties": count})
    if isinstance(type, value_types.Whole):
        number = NUMBER | {"minimum": type.low, "maximum": type.high}
        return either(number, {"const": type.word}) if type.word else number
    if isinstance(type, WildLimits):
        return either(
            _value(type.each), record(dict.fromkeys(map(str, sh.Kind), _value(type.each)))
        )
    if isinstance(type, WildCards):
        return many(TEXT | {"pattern": FACE}) | {"maxItems": MAX_WILD_FACES, "uniqueItems": True}
    if isinstance(type, value_types.Choice):
        return enum(type.enum)
    if isinstance(type, value_types.Text):
        return TEXT | {"minLength": 1, "maxLength": type.longest}
    if isinstance(type, Contracts):
        part = "[1-6] (pure )?(set|run)s? of [0-9]+"
        return many(TEXT | {"pattern": f"^{part}((,| or) {part})*$"}) | {"minItems": 1}
    if isinstance(type, CardValues):
        points = _value(type.each)
        return record(dict.fromkeys(RANK_NAMES, points)) | {"patternProperties": {FACE: points}}
    return FLAG


def _option(key):
    option, one = OPTIONS[key], _value(OPTIONS[key].type)
    if key == "scoring.low_ace":
        one = nullable(one)
    about = {"description": option.help}
    if key in ABSENT:
        about["default"] = option.write(ABSENT[key])
    return about | (either(one, many(one)) if option.by_round else one)


def _rules():
    groups = {}
    for group, fields in GROUPS.items():
        keys = {name: f"{group}.{name}" for name in attrs.fields_dict(fields)}
        optional = [name for name, key in keys.items() if key in ABSENT]
        groups[group] = record({name: _option(key) for name, key in keys.items()}, optional)
    return {"name": _option("name"), "contracts": _option("contracts"), **groups}


def _tagged(tag, kind):
    shapes = {
        **dict.fromkeys(("shanghai", "penalty", "perfect_cut"), FLAG),
        "card": nullable(ref("Card")) if kind in HIDDEN_CARD else ref("Card"),
        "wild": ref("Card"),
        "hand": ref("Cards"),
        "meld": ref("Meld"),
        "melds": many(ref("Meld")),
        "end": nullable(enum(sh.End)),
        "at": nullable(NUMBER) if kind is sh.SwapJoker else NUMBER,
        **dict.fromkeys(("onto", "cutter"), nullable(NUMBER)),
        "result": ref("RoundResult"),
        "totals": many(NUMBER),
        "winners": many(SEAT),
    }
    fields = attrs.fields(kind)
    optional = [field.name for field in fields if field.default is not attrs.NOTHING]
    own = {field.name: shapes.get(field.name, NUMBER) for field in fields}
    return record({"type": {"const": tag}, **own}, optional)


def _shared():
    return {
        **FORMAT,
        "rules": ref("TableRules"),
        **dict.fromkeys(("players", "round", "turns_played", "reshuffles", "step"), COUNT),
        **dict.fromkeys(("dealer", "turn"), SEAT),
        **dict.fromkeys(("to_act", "discarder"), nullable(SEAT)),
        **dict.fromkeys(("down_this_turn", "perfect_cut", "is_over"), FLAG),
        **dict.fromkeys(("called", "down"), many(FLAG)),
        "phase": enum(sh.Phase),
        "discards": ref("Cards"),
        "discarded_by": many(nullable(SEAT)),
        "offer": nullable(ref("Card")),
        "table": many(TABLE_MELD),
        "buys_left": many(nullable(COUNT)),
        "results": many(ref("RoundResult")),
        **dict.fromkeys(("opening_totals", "totals"), many(NUMBER)),
        "winners": many(SEAT),
    }


def _picked(*names):
    return {name: _shared()[name] for name in names}


def schema():
    seen = {"seat": nullable(SEAT), "hand": ref("Cards"), "hands": nullable(many(ref("Cards")))}
    start = {"rules": ref("TableRules"), "players": COUNT, "seed": TEXT, "dealer": nullable(SEAT)}
    later = _picked("round", "totals", "buys_left")
    pad = later | _picked("format", "rules", "dealer", "winners", "is_over")
    first = either(enum(sh.Rank), ref("Card"))
    public = {
        "Rules": record(FORMAT | _rules()),
        "State": record(
            _shared() | {"hands": many(ref("Cards")), "stock": ref("Cards"), "seed": TEXT},
            ["opening_totals"],
        ),
        "View": record(
            _shared() | seen | {"hand_sizes": many(COUNT), "stock_size": COUNT}, ["opening_totals"]
        ),
        "Record": record(
            FORMAT | start | later | {"actions": many(ref("Action"))}, ["dealer", *later]
        ),
        "Scorepad": record(pad | {"names": many(TEXT), "scores": many(many(NUMBER))}),
        "Meld": record({"kind": enum(sh.Kind), "cards": ref("Cards"), "first": first}, ["first"]),
        "Verdict": record({"ok": FLAG, "readings": many(READING), "violations": many(VIOLATION)}),
        "Progress": record(
            {"needed": nullable(COUNT), "fits": ref("Cards"), "violations": many(VIOLATION)}
        ),
        "Action": either(*[_tagged(*each) for each in ACTIONS.items()]),
        "Event": either(*[_tagged(*each) for each in EVENTS.items()]),
    }
    result = {"scores": many(NUMBER), "went_out": nullable(SEAT), "ending": enum(sh.Ending)}
    parts = {
        "Card": enum(sh.CARDS),
        "Cards": many(ref("Card")),
        "RoundResult": record(result),
        "TableRules": record(_rules()),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "shanghai-rules, format 1",
        **either(*map(ref, public)),
        "$defs": public | parts,
    }
