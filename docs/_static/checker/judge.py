"""The checker's question, put to the library. It runs under Pyodide: JSON text in and out."""

import json
from functools import lru_cache

import shanghai_rules as sh

MOST_SHOWN = 60  # a hand full of jokers can have thousands of readings

parse_rules = lru_cache(maxsize=1)(sh.parse_rules)


def answer(question):
    """The question has `variant` or `rules` (a file's text), `round` or null, and `groups`."""
    asked, reply = json.loads(question), {}
    try:
        fill_in(reply, **asked)
    except sh.RulesError as error:
        reply["errors"] = [{"message": str(problem)} for problem in error.problems]
    except sh.ShanghaiError as error:
        reply["errors"] = [{"message": str(error)}]
    return json.dumps(reply)


def fill_in(reply, variant, rules, round, groups):
    """Step by step, so that the page can still show whatever came before an error."""
    reply["groups"], reply["warnings"], errors = read_groups(groups)
    rules = sh.preset(variant) if rules is None else parse_rules(rules)
    reply["variant"] = rules.name
    reply["words"] = {"set": rules.words.set, "run": rules.words.run, "round": rules.words.round}
    reply["contracts"] = [str(rules.round(n + 1).contract) for n in range(rules.rounds)]
    if round is None:
        wanted = [("set", None), ("run", None)]
    else:
        contract = rules.round(round).contract
        wanted = [("set", n) for n in contract.sets] + [("run", n) for n in contract.runs]
        reply["melds"] = len(wanted)
    given = {at: cards for at, cards in enumerate(reply["groups"]) if cards}
    if errors:
        reply["errors"] = errors
    elif given:
        reply["verdict"] = judge(given, rules, round)
        if not reply["verdict"]["ok"]:
            reply["needs"] = list(needs(given, rules, dict.fromkeys(wanted)))


def read_groups(texts):
    groups, warnings, errors = [], [], []
    for at, text in enumerate(texts):
        try:
            groups.append(written(sh.parse_cards(text)))
            warnings += [{"group": at, "message": each} for each in sh.card_warnings(text)]
        except sh.CardError as error:
            groups.append([])
            errors.append({"group": at, "message": str(error)})
    return groups, warnings, errors


def judge(given, rules, round):
    if round is None:
        verdict = sh.validate_meld(given[0], rules)
        readings = [(meld,) for meld in verdict.readings]
    else:
        verdict = sh.validate_contract(given.values(), rules, round)
        readings = verdict.readings
    # The library numbers the groups that it was given; the page also counts its empty boxes.
    boxes = dict(enumerate(given))
    return {
        "ok": verdict.ok,
        "count": len(readings),
        "readings": [[drawn(meld) for meld in melds] for melds in readings[:MOST_SHOWN]],
        "violations": [
            {
                "code": violation.code,
                "message": violation.message,
                "cards": written(violation.cards),
                "group": boxes.get(violation.params.get("group")),
            }
            for violation in verdict.violations
        ],
    }


def drawn(meld):
    """A meld, with what each card stands for where that isn't the card itself."""
    return {
        "kind": meld.kind,
        "cards": written(meld.cards),
        "standsFor": [
            str(place) if at in meld.wilds else None for at, place in enumerate(meld.stands_for)
        ],
    }


def needs(given, rules, wanted):
    for at, cards in given.items():
        ways = {
            (kind, size): sh.meld_progress(cards, rules, kind=kind, size=size)
            for kind, size in wanted
        }
        if all(way.needed != 0 for way in ways.values()):
            for (kind, size), way in ways.items():
                if way.needed:
                    found = {"needed": way.needed, "fits": written(way.fits)}
                    yield {"group": at, "kind": kind, "size": size, **found}


def written(cards):
    return [str(card) for card in cards]
