"""A score pad, against a plain list of rows, through any order of buys, rounds and corrections."""

import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import shanghai_rules as sh
from tests.support.effort import effort

SEATS, SCORES = st.integers(0, 2), st.integers(-200, 200)
ROUNDS, BUYS = 5, 2


class Pads(RuleBasedStateMachine):
    @initialize(
        base=st.sampled_from([sh.MAY_I, sh.FAMILY]),
        per=st.sampled_from(["game", "round", "carried"]),
        next_dealer=st.sampled_from(["left", "went-out"]),
        dealer=SEATS,
    )
    def start(self, base, per, next_dealer, dealer):
        changes = {"contracts": ["2 sets"] * ROUNDS, "buying.limit": BUYS, "buying.per": per}
        self.rules = base.replace(changes | {"deal.next_dealer": next_dealer})
        self.pad = sh.Scorepad(self.rules, ["Ann", "Bo", "Cy"], dealer=dealer)
        self.rows, self.buys, self.dealer = [], [BUYS] * 3, dealer

    @rule(seat=SEATS)
    def buy(self, seat):
        if len(self.rows) == ROUNDS or not self.buys[seat]:
            with pytest.raises(sh.IllegalAction):
                self.pad.buy(seat)
        else:
            self.pad = self.pad.buy(seat)
            self.buys[seat] -= 1

    @precondition(lambda self: len(self.rows) < ROUNDS)
    @rule(row=st.lists(SCORES, min_size=3, max_size=3), went_out=st.none() | SEATS)
    def end_round(self, row, went_out):
        winner_deals = self.rules.deal.next_dealer == "went-out"
        self.rows.append(list(row))
        if len(self.rows) < ROUNDS:
            if winner_deals:
                with pytest.raises(sh.UnsettledError, match="went_out"):
                    self.pad.end_round(row)
            by_winning = winner_deals and went_out is not None
            self.dealer = went_out if by_winning else (self.dealer + 1) % 3
            kept, given = {"game": (1, 0), "round": (0, 1), "carried": (1, 1)}[
                self.rules.buying.per
            ]
            self.buys = [left * kept + BUYS * given for left in self.buys]
        self.pad = self.pad.end_round(row, went_out=went_out)

    @rule(round=st.integers(1, ROUNDS), seat=SEATS, score=SCORES)
    def correct(self, round, seat, score):
        if round > len(self.rows):
            with pytest.raises(sh.ShanghaiError, match="hasn't been scored"):
                self.pad.correct(round, seat, score)
        else:
            self.pad = self.pad.correct(round, seat, score)
            self.rows[round - 1][seat] = score

    @rule()
    def store_and_open(self):
        self.pad = sh.from_json(sh.to_json(pickle.loads(pickle.dumps(self.pad))), sh.Scorepad)

    @invariant()
    def the_pad_is_the_rows(self):
        pad, is_over = self.pad, len(self.rows) == ROUNDS
        totals = [sum(row[seat] for row in self.rows) for seat in range(3)]
        best = (min if self.rules.scoring.lowest_wins else max)(totals)
        assert (list(map(list, pad.scores)), list(pad.totals)) == (self.rows, totals)
        assert (pad.round, pad.is_over) == (len(self.rows) + (not is_over), is_over)
        assert (pad.dealer, pad.cutter, list(pad.buys_left)) == (
            self.dealer,
            self.dealer,
            self.buys,
        )
        assert pad.winners == tuple(seat for seat in range(3) if is_over and totals[seat] == best)


TestPads = Pads.TestCase
TestPads.settings = settings(effort(40), stateful_step_count=40)
