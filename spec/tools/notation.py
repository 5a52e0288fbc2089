"""From an example in card notation to cases: some rules, a question and what is expected."""

import json
import re
import tomllib
from collections import Counter
from functools import cache

import shanghai_rules as sh

from .prose import VARIANTS

_CODE = re.compile(r"[a-z-]+\.[a-z-]+")
_PER_SEAT = ("hand", "meld", "played_by", "sees", "told")
_CARDS = ("hand", "meld", "sees", "told", "discards", "stock", "offer")
_SINGLE = ("offer", "phase", "ending", "went_out", "turn", "to_act", "dealer", "discarder")
_LISTS = ("down", "buys_left", "hand_sizes", "scores", "totals", "winners", "played_by", "events")
_ONE_NUMBER = ("round", "dealer", "turn")
_NOT_ARGUMENTS = ("rule", "example", "variant", "changes", "ask", "expect", "result")


def cases(rule_id, example):
    """One case for each variant that the example names."""
    head, question, answer = re.fullmatch(r"(.+?): (.+) => (.+)", example).groups()
    names, _, changed = head.partition(" with ")
    changes = _options(changed)
    for variant in VARIANTS if names == "all" else names.split():
        case = {"rule": rule_id, "example": example, "variant": variant, "changes": changes}
        verb, rest = re.fullmatch(r"([a-z-]+) ?(.*)", question).groups()
        case |= _QUESTIONS[verb](rules_of(case), verb, rest)
        yield case | {"expect": _expected(case["ask"], answer)}


def _options(text):
    pairs = (each.split(" = ") for each in filter(None, re.split(r", (?=\S+ = )", text)))
    return {key: tomllib.loads(f"value = {value}")["value"] for key, value in pairs}


def rules_of(case):
    return _rules(case["variant"], json.dumps(case["changes"]))


@cache
def _rules(variant, changes_as_json):
    rules, changes = sh.preset(variant), json.loads(changes_as_json)
    return rules.replace(changes) if changes else rules


def arguments(case):
    return {key: value for key, value in case.items() if key not in _NOT_ARGUMENTS}


def _group(text):
    """A fixed reading, or bare cards."""
    cards, _, first = text.partition(" as ")
    words = cards.split()
    if words[:1] not in (["set"], ["run"]):
        return words
    return {"kind": words[0], "cards": words[1:]} | ({"first": first.strip()} if first else {})


def _groups(text):
    return [_group(group) for group in text.split("|")]


def _value(word):
    named = {"none": None, "true": True, "false": False}
    return int(word) if re.fullmatch(r"-?\d+", word) else named.get(word, word)


def _clauses(text):
    return [tuple(clause.strip().partition(" ")[::2]) for clause in text.split(";")]


def _lay_down(rules, verb, text):
    round, choice, groups = re.fullmatch(r"(\d+)(?: choice (\d))?: (.*)", text).groups()
    case = {"ask": verb, "round": int(round), "groups": _groups(groups)}
    return case | ({"choice": int(choice)} if choice else {})


def _lay_off(rules, verb, text):
    card, meld = text.split(" on ")
    return {"ask": verb, "card": card, "meld": _group(meld)}


def _progress(rules, verb, text):
    if text[0].isdigit():
        return _lay_down(rules, "contract-progress", text)
    kind, size, cards = re.fullmatch(r"(set|run)? ?(?:of (\d+))?:(.*)", text).groups()
    return {"ask": verb, "cards": cards.split(), "kind": kind, "size": size and int(size)}


def _hand(rules, verb, text):
    round, cards = text.split(":")
    return {"ask": verb, "round": int(round), "cards": cards.split()}


def _locate(rules, verb, text):
    cards, among = text.split(" among ")
    return {"ask": verb, "cards": cards.split(), "among": among.split()}


def _cards(rules, verb, text):
    return {"ask": verb, "cards": text.split()}


def _melded(text):
    """Melds and loose cards, in one list."""
    return [each for group in _groups(text) for each in ([group] if "kind" in group else group)]


def _score(rules, verb, text):
    given, readers = {}, {"hand": str.split, "melded": _melded}
    for name, words in _clauses(text):
        given[name] = readers[name](words) if name in readers else _value(words or "true")
    return {"ask": verb, "given": given}


def _numbers(rules, verb, text):
    (purpose, where), (_, seed), (_, below) = _clauses(text)
    round, index = map(int, where.split())
    stream = {"seed": seed, "purpose": purpose, "round": round, "index": index}
    return {"ask": verb, **stream, "below": [int(bound) for bound in below.split()]}


def _action(seat, text):
    kind, _, rest = text.partition(" ")
    action = {"type": kind, "player": int(seat)}
    if kind == "lay-down":
        return action | {"melds": _groups(rest)}
    if kind == "lay-meld":
        return action | {"meld": _group(rest)}
    rest, _, onward = rest.partition(" onto ")
    action |= dict(zip(("onto", "end"), map(_value, onward.split()), strict=False))
    keys = {
        "lay-off": ("card", "target", "end"),
        "swap-joker": ("card", "target", "at"),
        "discard": ("card", "shanghai"),
        "call-shanghai": ("target", "end"),
    }.get(kind, ())
    values = [word == "shanghai" or _value(word) for word in rest.split()]
    assert len(values) <= len(keys), f"too many words in {text!r}"
    return action | dict(zip(keys, values, strict=False))


def _start(players, setting):
    start = {"players": int(players)}
    for name, words in setting:
        values = [_value(word) for word in words.split()]
        start[name] = words if name == "seed" else values[0] if name in _ONE_NUMBER else values
    return start


def _begin(rules, verb, text):
    (players, _), *setting = _clauses(text)
    return {"ask": verb, **_start(players, setting)}


def _game(rules, verb, text):
    clauses = _clauses(f"{verb} {text}")
    actions = [_action(*clause) for clause in clauses if clause[0].isdigit()]
    setting = [clause for clause in clauses[1:] if not clause[0].isdigit()]
    if verb == "new":
        return {"ask": "game", "new": _start(clauses[0][1], setting), "actions": actions}
    state = sh.to_data(_position(rules, verb, clauses[0][1], setting))
    del state["rules"]
    return {"ask": "game", "state": state, "actions": actions}


def _position(rules, phase, hands, setting):
    hands = [hand.split() for hand in hands.split("|")]
    given, named = {"table": []}, [card for hand in hands for card in hand]
    for name, text in setting:
        words = text.split()
        if name == "table":
            meld = _group(" ".join(words[1:]))
            named += meld["cards"]
            given[name].append((int(words[0]), sh.from_data(meld, sh.Meld)))
        else:
            named += words
            values = [_value(word) for word in words]
            given[name] = values[0] if name in _ONE_NUMBER else values
    rest = list((Counter(map(str, rules.pack(len(hands)))) - Counter(named)).elements())
    hands = [rest if hand == ["rest"] else hand for hand in hands]
    return sh.position(rules, hands, phase=phase, seed=0, **given)


_QUESTIONS = {
    "meld": lambda rules, verb, text: {"ask": verb, "group": _group(text)},
    "pack": lambda rules, verb, text: {"ask": verb, "players": int(text)},
    "seat": lambda rules, verb, text: {"ask": verb, "players": int(text)},
    "change": lambda rules, verb, text: {"ask": verb, "options": _options(text)},
    "winners": lambda rules, verb, text: {"ask": verb, "totals": list(map(int, text.split()))},
    "lay-down": _lay_down,
    "lay-off": _lay_off,
    "progress": _progress,
    "hand": _hand,
    "blame": _cards,
    "locate": _locate,
    "sort": _cards,
    "sort-by-rank": _cards,
    "score": _score,
    "numbers": _numbers,
    "begin": _begin,
    "new": _game,
    "draw": _game,
    "play": _game,
}


def _expected(ask, answer):
    if answer == "ok":
        return {}
    if answer == "unplayable":
        return {"playable": False}
    if ask == "change":
        return {"options": _options(answer)}
    if ask in ("progress", "contract-progress"):
        return progress_result([_one_progress(each.strip()) for each in answer.split("|")])
    if _CODE.fullmatch(answer):
        return {"refused": answer}
    if ask == "hand":
        answer, _, choice = answer.partition("; choice ")
        value = dict(zip(("needed", "helps"), _needs(answer), strict=True))
        return {"value": value | ({"choice": int(choice)} if choice else {})}
    if ask == "blame":
        cards, missing = answer.split(" lacks ")
        return {"value": {"cards": cards.split(), "missing": missing.split()}}
    if ask in ("meld", "lay-off"):
        return {"readings": [_group(reading) for reading in answer.split("/")]}
    if ask == "lay-down":
        return {"readings": [_groups(reading) for reading in answer.split("/")]}
    if ask == "game":
        return {"facts": [_fact(*clause) for clause in _clauses(answer)]}
    values = [_value(word) for word in answer.split()]
    return {"value": values[0] if ask in ("pack", "score") else values}


def _needs(text):
    count, cards = re.fullmatch(r"needs (\d+)(?:: (.+))?", text).groups("")
    return int(count), cards.split()


def _one_progress(text):
    code = _CODE.match(text)
    rest = text[code.end() :].removeprefix(", ") if code else text
    needed, fits = _needs(rest) if rest else (None, [])
    return {"needed": needed, "fits": fits, "violation": code and code[0]}


def progress_result(progress):
    """The result for a list of progresses. The first violation among them is also its refusal."""
    codes = [each["violation"] for each in progress if each["violation"]]
    return {"progress": progress} | ({"refused": codes[0]} if codes else {})


def _fact(name, text):
    """A fact as its name, perhaps a seat or a target, and its value."""
    values = [_value(word) for word in text.split()]
    index = values.pop(0) if name in _PER_SEAT else None
    is_list = name in _LISTS or (name in _CARDS and name not in _SINGLE)
    assert is_list or len(values) == 1, f"{name} takes one value"
    return name, index, values if is_list else values[0]
