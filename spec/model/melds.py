"""What may lie on the table: melds, lay-downs and lay-offs, or the rule that refuses them."""

from itertools import permutations, product

from .cards import JOKER, RANKS, copies_in_pack, holds, rank_of, sort_cards, without

ACE_FIRST = ["A", *RANKS[:-1]]


class Refused(Exception):
    """A rule was broken. `code` is its ID."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


def need(condition, code):
    if not condition:
        raise Refused(code)


def keep(rules, choices, allowed, code):
    """The choices that a rule allows. If it allows none, that rule is the refusal."""
    kept = [choice for choice in choices if allowed(rules, choice)]
    need(kept, code)
    return kept


def try_each(attempt, choices):
    """The result of each choice that isn't refused, and the codes of those that are."""
    results, codes = {}, []
    for choice in choices:
        try:
            results[choice] = attempt(choice)
        except Refused as refusal:
            codes.append(refusal.code)
    return results, codes


def can_be_wild(rules, card):
    return card == JOKER or (rules["melds"]["wild_twos"] and rank_of(card) == "2")


def anchors(rules, cards):
    return [card for card in cards if not can_be_wild(rules, card)]


def set_rank(rules, cards):
    return next((rank_of(card) for card in anchors(rules, cards)), "2")


def run_span(rules, cards):
    """A run's suit, low and high. Any one anchor fixes them."""
    anchor = anchors(rules, cards)[0]
    low = (ACE_FIRST.index(rank_of(anchor)) - cards.index(anchor)) % 13 + 1
    return anchor[-1], low, low + len(cards) - 1


def run_places(suit, low, high):
    """The cards from low to high, where 1 is the ace, 13 the king and 14 the ace again."""
    return [ACE_FIRST[(number - 1) % 13] + suit for number in range(low, high + 1)]


def longest_run(rules):
    return 14 if rules["melds"]["ace"] == "either" else 13


# rule: meld.wild-twos
def wild_places(rules, meld):
    if meld["kind"] == "set":
        rank = set_rank(rules, meld["cards"])
        return [place for place, card in enumerate(meld["cards"]) if rank_of(card) != rank]
    meant = run_places(*run_span(rules, meld["cards"]))
    return [place for place, card in enumerate(meld["cards"]) if card != meant[place]]


# rule: meld.jokers
def most_wilds(rules, naturals):
    any_number = float("inf") if naturals else 0
    limits = {"one": 1, "minority": naturals - 1, "half": naturals, "one-natural": any_number}
    return limits[rules["melds"]["wild_limit"]]


def wilds_allowed(rules, meld):
    wilds = len(wild_places(rules, meld))
    return wilds <= most_wilds(rules, len(meld["cards"]) - wilds)


# rule: meld.copies
def check_copies(rules, cards):
    players = rules["deal"]["max_players"]
    for card in cards:
        need(cards.count(card) <= copies_in_pack(rules, players, card), "meld.copies")


# rule: meld.size
def big_enough(rules, kind, cards):
    return len(cards) >= rules["melds"]["min_set" if kind == "set" else "min_run"]


# rule: meld.shape
def anchors_suit(rules, kind, cards):
    if kind == "set":
        return len({rank_of(card) for card in anchors(rules, cards)}) <= 1
    return len({card[-1] for card in anchors(rules, cards)}) == 1


# rule: set.suits
def check_suits(rules, cards):
    if rules["melds"]["distinct_suits"]:
        naturals = [card for card in cards if rank_of(card) == set_rank(rules, cards)]
        need(len(cards) <= 4 and len(set(naturals)) == len(naturals), "set.suits")


# rule: run.sequence
def in_sequence(rules, run):
    suit, low, high = run_span(rules, run["cards"])
    places = zip(run["cards"], run_places(suit, low, high), strict=True)
    unbroken = all(card == meant or can_be_wild(rules, card) for card, meant in places)
    return unbroken and (len(run["cards"]) < 14 or low == 1)


# rule: run.ace
def ace_allows(rules, run):
    _suit, low, high = run_span(rules, run["cards"])
    allows = {"high": low >= 2 and high <= 14, "either": high <= 14, "low": high <= 13}
    return rules["melds"]["ace"] == "around" or allows[rules["melds"]["ace"]]


def orders_in(rules, cards, places):
    """Every order of the cards that puts each anchor in its own place."""
    if not cards:
        yield []
    elif holds(places, anchors(rules, cards)):
        for first in set(cards):
            if first == places[0] or can_be_wild(rules, first):
                for rest in orders_in(rules, without(cards, [first]), places[1:]):
                    yield [first, *rest]


# rule: meld.readings
def readings_as(rules, kind, cards, fixed):
    need(big_enough(rules, kind, cards), "meld.size")
    if kind == "set":
        check_suits(rules, cards)
        sets = [{"kind": "set", "cards": sort_cards(cards)}]
        return keep(rules, sets, wilds_allowed, "meld.jokers")
    need(len(cards) <= longest_run(rules), "run.sequence")
    orders = [list(cards)]
    if not fixed:
        suit = anchors(rules, cards)[0][-1]
        spans = [run_places(suit, low, low + len(cards) - 1) for low in range(1, 14)]
        orders = sorted(order for places in spans for order in orders_in(rules, cards, places))
    runs = [{"kind": "run", "cards": order} for order in orders]
    runs = keep(rules, runs, in_sequence, "run.sequence")
    runs = keep(rules, runs, ace_allows, "run.ace")
    return keep(rules, runs, wilds_allowed, "meld.jokers")


def meld_readings(rules, group, kind=None):
    """The legal melds of a group: bare cards, or a meld that is one fixed reading."""
    fixed = isinstance(group, dict)
    cards, kind = (group["cards"], group["kind"]) if fixed else (list(group), kind)
    kinds = [kind] if kind else ["set", "run"]
    check_copies(rules, cards)
    need(any(big_enough(rules, kind, cards) for kind in kinds), "meld.size")
    need(any(card != JOKER for card in cards), "meld.jokers")
    kinds = [kind for kind in kinds if anchors_suit(rules, kind, cards)]
    need(kinds, "meld.shape")
    found, codes = try_each(lambda kind: readings_as(rules, kind, cards, fixed), kinds)
    if not found:
        raise Refused(codes[0])
    return found.get("set", []) + found.get("run", [])


def in_round(option, round):
    return option[round - 1] if isinstance(option, list) else option


# rule: deal.contracts
def contract(rules, round):
    """A (kind, size) for each meld: "2 sets of 3" is [("set", 3), ("set", 3)]."""
    parts = []
    for part in rules["contracts"][round - 1].split(", "):
        count, kind, _of, size = part.split()
        parts += [(kind.removesuffix("s"), int(size))] * int(count)
    return parts


def is_exact(rules, round):
    whole_hand = in_round(rules["ending"]["last_card"], round) == "all-at-once"
    return rules["lay_down"]["exact_size"] and not whole_hand


def fills(rules, round, meld, kind, size):
    if is_exact(rules, round):
        return meld["kind"] == kind and len(meld["cards"]) == size
    return meld["kind"] == kind and len(meld["cards"]) >= size


# rule: contract.shape
def has_shape(rules, round, melds):
    # With both in order of kind and size, they pair off one to one if they can at all.
    melds = sorted(melds, key=lambda meld: (meld["kind"], len(meld["cards"])))
    parts = sorted(contract(rules, round))
    pairs = zip(melds, parts, strict=True)
    return len(melds) == len(parts) and all(fills(rules, round, m, *part) for m, part in pairs)


# rule: contract.same-rank
def ranks_allowed(rules, melds):
    ranks = [set_rank(rules, meld["cards"]) for meld in melds if meld["kind"] == "set"]
    return rules["lay_down"]["same_rank_sets"] or len(set(ranks)) == len(ranks)


# rule: contract.consecutive-runs
def runs_allowed(rules, melds):
    if rules["lay_down"]["consecutive_runs"]:
        return True
    spans = [run_span(rules, meld["cards"]) for meld in melds if meld["kind"] == "run"]
    for (suit, low, high), (next_suit, next_low, next_high) in permutations(spans, 2):
        follows = next_low == high + 1
        if rules["melds"]["ace"] == "around":
            size = (high - low + 1) + (next_high - next_low + 1)
            follows = next_low % 13 == (high + 1) % 13 and size <= 13
        if suit == next_suit and follows:
            return False
    return True


def lay_down_readings(rules, round, groups):
    """Every way to read the groups, one meld each, as the contract of that round."""
    readings = [meld_readings(rules, group) for group in groups]
    check_copies(rules, [card for melds in readings for card in melds[0]["cards"]])
    choices = [list(melds) for melds in product(*readings) if has_shape(rules, round, melds)]
    need(choices, "contract.shape")
    choices = keep(rules, choices, ranks_allowed, "contract.same-rank")
    return keep(rules, choices, runs_allowed, "contract.consecutive-runs")


# rule: lay-off.full
def is_full(rules, meld):
    size, full_at = len(meld["cards"]), rules["melds"]["full_at"]
    if full_at != "unlimited" and size >= full_at:
        return True
    if meld["kind"] == "run":
        return size >= longest_run(rules)
    return rules["melds"]["distinct_suits"] and size >= 4


# rule: lay-off.fit
def extended(rules, card, meld, end):
    cards = meld["cards"]
    if meld["kind"] == "set":
        need(rank_of(card) == set_rank(rules, cards) or can_be_wild(rules, card), "lay-off.fit")
        longer = {"kind": "set", "cards": sort_cards([*cards, card])}
        check_suits(rules, longer["cards"])
    else:
        suit, low, high = run_span(rules, cards)
        below, *_, above = run_places(suit, low - 1, high + 1)
        need(card == (below if end == "low" else above) or can_be_wild(rules, card), "lay-off.fit")
        longer = {"kind": "run", "cards": [card, *cards] if end == "low" else [*cards, card]}
        need(ace_allows(rules, longer), "run.ace")
    need(wilds_allowed(rules, longer), "meld.jokers")
    return longer


def ends_of(meld):
    return ["low", "high"] if meld["kind"] == "run" else [None]


def lay_offs(rules, card, meld, end=None):
    """The meld that results at each end that takes the card."""
    meld_readings(rules, meld)
    need(not is_full(rules, meld), "lay-off.full")
    need(meld["kind"] == "run" or end is None, "lay-off.end")
    check_copies(rules, [*meld["cards"], card])
    ends = [end] if end else ends_of(meld)
    found, codes = try_each(lambda end: extended(rules, card, meld, end), ends)
    if not found:
        raise Refused(max(codes, key=["lay-off.fit", "set.suits", "run.ace", "meld.jokers"].index))
    return found


def lay_off_readings(rules, card, meld):
    return list(lay_offs(rules, card, meld).values())
