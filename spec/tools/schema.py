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


_PARAM = either(TEXT, NUMBER, {"type": "null"})
_PARAMS = {"type": "object", "additionalProperties": either(*_PARAM["anyOf"], many(_PARAM))}
READING = either(ref("Meld"), many(ref("Meld")), ref("Action"))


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
        "table": many(ref("TableMeld")),
        "buys_left": many(nullable(COUNT)),
        "results": many(ref("RoundResult")),
        **dict.fromkeys(("opening_totals", "totals"), many(NUMBER)),
        "winners": many(SEAT),
    }


def _picked(*names):
    return {name: _shared()[name] for name in names}


def _stored():
    seen = {"seat": nullable(SEAT), "hand": ref("Cards"), "hands": nullable(many(ref("Cards")))}
    secrets = {"hands": many(ref("Cards")), "stock": ref("Cards"), "seed": TEXT}
    start = {"rules": ref("TableRules"), "players": COUNT, "seed": TEXT, "dealer": nullable(SEAT)}
    later = _picked("round", "totals", "buys_left")
    pad = later | _picked("format", "rules", "dealer", "winners", "is_over")
    state, actions = _shared() | secrets, {"actions": many(ref("Action"))}
    deal = record(
        start | later | {"actions": many(ref("Action")) | {"maxItems": 0}}, ["dealer", *later]
    )
    taken_over = record({key: state[key] for key in state if key != "format"}, ["opening_totals"])
    past = {"version": COUNT, "start": either(ref("StartingDeal"), ref("StartingState"))}
    return {
        "Rules": record(FORMAT | _rules()),
        "State": record(state, ["opening_totals"]),
        "View": record(
            _shared() | seen | {"hand_sizes": many(COUNT), "stock_size": COUNT}, ["opening_totals"]
        ),
        "Record": record(FORMAT | start | later | actions, ["dealer", *later]),
        "History": record(FORMAT | past | {"moves": many(ref("Move"))}),
        "Scorepad": record(pad | {"names": many(TEXT), "scores": many(many(NUMBER))}),
    }, {
        "TableRules": record(_rules()),
        "StartingDeal": deal,
        "StartingState": taken_over,
        "Move": record({"seat": nullable(SEAT), **actions}),
    }


def _messages():
    first, cards = either(enum(sh.Rank), ref("Card")), ref("Cards")
    faults = {"violations": many(ref("Violation"))}
    result = {"scores": many(NUMBER), "went_out": nullable(SEAT)}
    counts = {"round": COUNT, "buys": many(COUNT), "down_in_turn": many(nullable(COUNT))}
    return {
        "Card": enum(sh.CARDS),
        "Meld": record({"kind": enum(sh.Kind), "cards": cards, "first": first}, ["first"]),
        "TableMeld": record({"meld": ref("Meld"), "owner": SEAT, "played_by": many(SEAT)}),
        "Verdict": record(
            {"ok": FLAG, "readings": many(READING), **faults, "moved": many(COUNT)}, ["moved"]
        ),
        "Violation": record({"code": TEXT, "message": TEXT, "cards": cards, "params": _PARAMS}),
        "Progress": record({"needed": nullable(COUNT), "fits": cards, **faults}),
        "Arrangement": record(
            {
                "groups": many(cards),
                "spare": cards,
                "needed": COUNT,
                "helps": cards,
                "choice": COUNT,
            }
        ),
        "Advice": record({"action": ref("Action"), "reasons": many(ref("Reason"))}),
        "Reason": record({"code": TEXT, "params": _PARAMS}),
        "RoundResult": record(result | {"ending": enum(sh.Ending)}),
        "RoundStatistics": record(counts | result),
        "Action": either(*[ref(kind.__name__) for kind in ACTIONS.values()]),
        "Event": either(*[ref(kind.__name__) for kind in EVENTS.values()]),
    }


def schema():
    (stored, parts), messages = _stored(), _messages()
    tagged = {kind.__name__: _tagged(tag, kind) for tag, kind in (ACTIONS | EVENTS).items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "shanghai-rules, format 1",
        **either(*map(ref, stored | messages)),
        # Generators give a name to its first claimant, and "deal" is also a group of options.
        "$defs": tagged | stored | messages | parts | {"Cards": many(ref("Card"))},
    }
