"""The invariants of `spec/invariants.md`, each as a check on one step, under its ID."""

from functools import cache
from itertools import islice

import attrs

import shanghai_rules as sh
from shanghai_rules._cards.piles import in_order
from shanghai_rules._options.wild_options import by_kind

from .counting import check_counts
from .play import made_up

INVARIANTS = {}


def invariant(id):
    return lambda check: INVARIANTS.setdefault(id, check)


def cards_in(state):
    piles = [*state.hands, state.stock, state.discards, *[laid.meld.cards for laid in state.table]]
    return in_order([card for pile in piles for card in pile])


@invariant("invariant.pack")
def pack_is_whole(before, action, state, pack=None):
    """`pack` is for a game that is played with fewer cards than the rules give."""
    assert cards_in(state) == (pack or state.rules.pack(state.players))


@cache
def once_laid(rules):
    """The rules that still bind a meld that has been added to."""
    if rules.melds.limits_on_lay_offs:
        return rules
    limits = by_kind(rules.melds.wild_limit).items()
    lifted = {str(kind): "any" if limit == "any" else "one-natural" for kind, limit in limits}
    return rules.replace(
        {"melds.wild_limit": lifted, "melds.wild_gap": 0, "melds.distinct_suits": False}
    )


@invariant("invariant.melds")
def melds_are_legal(before, action, state):
    for laid in state.table[len(before.table) :]:
        assert sh.validate_meld(laid.meld, state.rules)
    for laid in set(state.table) - set(before.table):
        assert sh.validate_meld(laid.meld, once_laid(state.rules))
        assert len(laid.played_by) == len(laid.meld.cards)
        assert set(laid.played_by) <= set(range(state.players))


@invariant("invariant.contract")
def down_by_the_contract(before, action, state):
    for seat, down in enumerate(state.down):
        melds = [laid.meld for laid in state.table if laid.owner == seat]
        assert down == bool(melds)
        if down and not before.down[seat]:
            assert sh.validate_contract(melds, state.rules, state.round)


@invariant("invariant.progress")
def play_can_go_on(before, action, state):
    assert (state.to_act is None) == state.is_over == (not sh.legal_actions(state))
    assert state.is_over or next(iter(sh.legal_actions(state))).player == state.to_act


@invariant("invariant.buys")
def buys_are_within_the_limit(before, action, state):
    limit = state.rules.round(state.round).buy_limit
    dealt, per = isinstance(action, sh.Deal), state.rules.buying.per
    for seat, left in enumerate(state.buys_left):
        if limit is None or (dealt and per == "round"):
            assert left == limit
        elif dealt and per == "carried":
            assert left == before.buys_left[seat] + limit
        else:
            assert 0 <= left == before.buys_left[seat] - (action == sh.Buy(seat))


@invariant("invariant.totals")
def totals_add_up(before, action, state):
    assert state.results[: len(before.results)] == before.results
    new = state.results[len(before.results) :]
    assert len(new) == (state.phase in ("round-over", "game-over"))
    gained = new[0].scores if new else [0] * state.players
    assert state.totals == tuple(map(sum, zip(before.totals, gained, strict=True)))
    assert state.opening_totals == before.opening_totals
    rows = [
        state.opening_totals or [0] * state.players,
        *[result.scores for result in state.results],
    ]
    assert state.totals == tuple(map(sum, zip(*rows, strict=True)))
    assert state.winners == (sh.winners(state.rules, state.totals) if state.is_over else ())


@invariant("invariant.hidden")
def hidden_cards_stay_hidden(before, action, state):
    seat = state.step % state.players
    seen = sh.view(state, seat)
    assert seen.hand == state.hands[seat]
    assert seen.hands == (state.hands if state.phase in ("round-over", "game-over") else None)
    assert not hasattr(seen, "stock")
    assert not hasattr(seen, "seed")
    assert sh.view(sh.sample_state(seen, state.step), seat) == seen


@invariant("invariant.out")
def an_empty_hand_ends_it(before, action, state):
    over = state.phase in ("round-over", "game-over")
    empty = [seat for seat, hand in enumerate(state.hands) if not hand]
    went_out = state.results[-1].went_out if over else None
    assert empty == ([] if went_out is None else [went_out])


@invariant("invariant.turns")
def play_comes_to_an_end(before, action, state):
    over = state.phase in ("round-over", "game-over")
    assert state.turns_played < state.rules.ending.turn_limit + over
    if state.round == before.round and state.turn != before.turn:
        assert state.turns_played == before.turns_played + 1


@invariant("invariant.full")
def a_full_meld_stays(before, action, state):
    for old, new in zip(before.table, state.table, strict=False):
        if len(old.meld.cards) >= (state.rules.melds.full_at or 99):
            assert len(new.meld.cards) == len(old.meld.cards)


@invariant("invariant.no-new-melds")
def only_contracts_on_the_table(before, action, state):
    if not state.rules.play.new_melds and state.round == before.round:
        choices = state.rules.round(state.round).contract.choices
        went_down, laid = sum(state.down) - sum(before.down), len(state.table) - len(before.table)
        assert laid in [went_down * len(choice.slots) for choice in choices]


@invariant("invariant.called")
def a_called_card_is_dead(before, action, state):
    if state.offer:
        assert not getattr(action, "shanghai", False)
        assert not state.rules.play.shanghai_calls or not state.called[-1]


def checked_step(before, action, rng):
    """Apply an action, checking every invariant and that asking and doing agree."""
    kept = attrs.astuple(before, recurse=False, filter=lambda field, _: field.eq)
    legal = sh.legal_actions(before)
    listed = list(islice(legal, 300))
    assert len(set(listed)) == len(listed)
    for tried in [action, rng.choice(listed), made_up(before, rng), made_up(before, rng)]:
        verdict = sh.validate_action(before, tried)
        try:
            sh.apply(before, tried)
            refused = ()
        except sh.IllegalAction as refusal:
            refused = refusal.violations
        assert refused == verdict.violations
        assert (tried in legal) == verdict.ok
        assert tried not in listed or verdict.readings == (tried,)
        assert not verdict or len(listed) == 300 or verdict.readings[0] in listed
    state = sh.apply(before, action)
    assert attrs.astuple(before, recurse=False, filter=lambda field, _: field.eq) == kept
    assert state.step == before.step + 1
    for check in INVARIANTS.values():
        check(before, action, state)
    check_counts(before, action, state)
    return state
