"""The checker's question, put to the library. It runs under Pyodide: JSON text in and out."""

import json
from functools import lru_cache
from itertools import permutations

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
    if round is not None:
        reply["melds"] = len(slots(rules, round))
    given = {at: cards for at, cards in enumerate(reply["groups"]) if cards}
    if errors:
        reply["errors"] = errors
    elif given:
        ways = as_one_meld(given, rules) if round is None else as_lay_down(given, rules, round)
        reply["verdict"] = judge(given, rules, round, ways)
        if not reply["verdict"]["ok"]:
            reply["needs"] = [need(*way) for way in ways if is_worth_offering(way[-1])]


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


def judge(given, rules, round, ways):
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
            fault(violation, boxes.get(violation.params.get("group")), ways)
            for violation in verdict.violations
        ],
    }


def fault(violation, box, ways):
    """Where cards are too few and more wouldn't help, tell of the rule that is in their way."""
    own = [progress for at, _, _, progress in ways if at == (box or 0)]
    if violation.code == "meld.size" and len(own) == 1 and own[0].violations:
        violation = own[0].violations[0]
    told = {"code": violation.code, "message": violation.message}
    return told | {"cards": written(violation.cards), "group": box}


def drawn(meld):
    """A meld, with what each card stands for where that isn't the card itself."""
    return {
        "kind": meld.kind,
        "cards": written(meld.cards),
        "standsFor": [
            str(place) if at in meld.wilds else None for at, place in enumerate(meld.stands_for)
        ],
    }


def slots(rules, round):
    contract = rules.round(round).contract
    return [("set", size) for size in contract.sets] + [("run", size) for size in contract.runs]


def as_one_meld(given, rules):
    """A box, a kind, a size and a progress for each kind that the cards are on their way to."""
    ways = [(0, kind, None, sh.meld_progress(given[0], rules, kind=kind)) for kind in sh.Kind]
    on_course = [way for way in ways if not way[-1].violations]
    return on_course or [min(ways, key=lambda way: distance([way[-1]]))]


def as_lay_down(given, rules, round):
    """The same for each box. Melds may be typed in any order, so try each slot for each."""
    wanted, tried = slots(rules, round), []
    for chosen in dict.fromkeys(permutations(wanted, len(given))):
        free, groups, places = list(wanted), [()] * len(wanted), []
        for cards, slot in zip(given.values(), chosen, strict=True):
            places.append(free.index(slot))
            free[places[-1]], groups[places[-1]] = None, cards
        found = sh.contract_progress(groups, rules, round)
        tried.append([(box, *wanted[at], found[at]) for box, at in zip(given, places, strict=True)])
    return min(tried, key=lambda ways: distance([way[-1] for way in ways]), default=[])


def distance(progresses):
    hopeless = sum(each.needed is None for each in progresses)
    faults = sum(len(each.violations) for each in progresses)
    return faults, hopeless, sum(each.needed or 0 for each in progresses)


def is_worth_offering(progress):
    """Cards that break a rule are worth adding to only if one card puts them right."""
    return progress.fits and (progress.needed == 1 or not progress.violations)


def need(box, kind, size, progress):
    found = {"needed": progress.needed, "fits": written(progress.fits)}
    return {"group": box, "kind": kind, "size": size, **found}


def written(cards):
    return [str(card) for card in cards]
