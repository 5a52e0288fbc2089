"""Whether some melds make the contract."""

from itertools import permutations, product

from .cards import card_order, sort_cards
from .melds import check_copies, meld_readings, run_high, run_low, run_suit, set_rank
from .options import contract, last_card
from .refusal import need_some


def cards_of(melds):
    return [card for meld in melds for card in meld["cards"]]


def tidy(meld):
    """A copy of a meld as it would lie on the table, where a set is sorted."""
    cards = sort_cards(meld["cards"]) if meld["kind"] == "set" else list(meld["cards"])
    return {"kind": meld["kind"], "cards": cards}


# rule: turn.lay-down
def in_table_order(melds):
    return sorted(
        (tidy(meld) for meld in melds),
        key=lambda meld: (meld["kind"] == "run", [card_order(card) for card in meld["cards"]]),
    )


# rule: contract.shape
def fills(rules, round, meld, part):
    kind, size = part
    if rules["lay_down"]["exact_size"] and last_card(rules, round) != "all-at-once":
        return meld["kind"] == kind and len(meld["cards"]) == size
    return meld["kind"] == kind and len(meld["cards"]) >= size


# rule: contract.shape
def has_shape(rules, round, melds):
    # With both in order of kind and size, they pair off one to one if they can at all.
    melds = sorted(melds, key=lambda meld: (meld["kind"], len(meld["cards"])))
    parts = sorted(contract(rules, round))
    return len(melds) == len(parts) and all(
        fills(rules, round, meld, part) for meld, part in zip(melds, parts, strict=True)
    )


# rule: contract.same-rank
def ranks_allowed(rules, melds):
    ranks = [set_rank(rules, meld["cards"]) for meld in melds if meld["kind"] == "set"]
    return rules["lay_down"]["same_rank_sets"] or len(set(ranks)) == len(ranks)


# rule: contract.consecutive-runs
def follows_on(rules, first, second):
    if run_suit(rules, first) != run_suit(rules, second):
        return False
    gap = run_low(rules, second) - (run_high(rules, first) + 1)
    if rules["melds"]["ace"] == "around":
        return gap % 13 == 0 and len(first) + len(second) <= 13
    return gap == 0


# rule: contract.consecutive-runs
def runs_allowed(rules, melds):
    runs = [meld["cards"] for meld in melds if meld["kind"] == "run"]
    return rules["lay_down"]["consecutive_runs"] or not any(
        follows_on(rules, first, second) for first, second in permutations(runs, 2)
    )


def lay_down_readings(rules, round, groups, players=None):
    """Every way to read the groups, one meld each, as the contract of that round."""
    readings = [meld_readings(rules, group, players=players) for group in groups]
    check_copies(rules, cards_of(melds[0] for melds in readings), players)
    choices = [list(choice) for choice in product(*readings)]
    choices = need_some([c for c in choices if has_shape(rules, round, c)], "contract.shape")
    choices = need_some([c for c in choices if ranks_allowed(rules, c)], "contract.same-rank")
    return need_some([c for c in choices if runs_allowed(rules, c)], "contract.consecutive-runs")
