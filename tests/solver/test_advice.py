"""Every advised move is legal, and every reason is true, by the public validators and solver."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given

import shanghai_rules as sh
from shanghai_rules._words.catalogue import built_in
from tests.support.effort import effort
from tests.support.play import after
from tests.support.seeded import position
from tests.support.strategies import any_rules, busy_position, rngs, table_size

CODES = {key.split(".")[1] for key in built_in("en") if key.startswith("advice.")}


class Facts:
    """A method for each code, which says whether that reason is true."""

    def __init__(self, state, action, known):
        self.state, self.action, self.rules, self.known = state, action, state.rules, known
        self.seat, self.hand = action.player, state.hands[action.player]
        self.down, self.round = state.down[self.seat], state.rules.round(state.round)

    def needed(self, *more, less=None):
        assert not self.down
        hand = Counter([*self.hand, *more]) - Counter([less] if less else [])
        return sh.cards_needed(hand, self.rules, self.state.round)

    def takes(self, card, target):
        return sh.validate_lay_off(card, self.state.table[target].meld, self.rules).ok

    def worth(self, cards):
        values = self.rules.scoring.values
        return sum(values.get(str(card), values[card.rank or "joker"]) for card in cards)

    def completes(self, card):
        return self.nearer(card, 0)

    def nearer(self, card, count):
        return card == self.state.discards[-1] and self.needed(card) == count < self.needed()

    def no_nearer(self, card):
        return self.needed(card) == self.needed()

    def goes_with(self, card, cards):
        lax = sh.FAMILY.replace({"melds.min_run": 3})
        return all(
            each in self.hand and sh.meld_progress([card, each], lax).needed == 1 for each in cards
        )

    def wild(self, card):
        return card in self.rules.wilds

    def fits(self, card, target):
        return self.takes(card, target)

    def fits_nothing(self, card):
        return not any(self.takes(card, target) for target in range(len(self.state.table)))

    def wins_a_wild(self, card):
        places = [laid.meld.stands_for[at] for laid in self.state.table for at in laid.meld.wilds]
        stood_for = any(p.rank == card.rank and p.suit in (None, card.suit) for p in places)
        return stood_for and self.rules.play.joker_swap != "never"

    def outs(self, count, unseen):
        hidden = Counter(self.state.stock)
        for seat, cards in self.known.items():
            hidden += Counter(self.state.hands[seat]) - Counter(cards)
        helps = sh.arrange(self.hand, self.rules, self.state.round).helps
        return (count, unseen) == (sum(hidden[card] for card in helps), hidden.total())

    def no_choice(self):
        return len(sh.legal_actions(self.state)) == 1

    def too_few(self):
        fewest = min(each.cards for each in self.round.contract.choices)
        return len(self.hand) + 1 < fewest + (self.round.last_card == "discard")

    def penalty(self, count):
        return count == self.rules.buying.penalty

    def save_buys(self):
        later = [self.rules.round(n) for n in range(self.state.round + 1, self.rules.rounds + 1)]
        needs_buys = any(min(c.cards for c in r.contract.choices) > r.cards for r in later)
        return self.rules.buying.per != "round" and needs_buys

    def plain_pass(self):
        return self.state.phase == "buy" and isinstance(self.action, sh.Pass)

    def not_needed(self):
        return self.needed(less=self.action.card) == self.needed()

    def costs(self, points):
        scoring = self.rules.scoring
        counts = scoring.lowest_wins or scoring.down_players_subtract or not self.down
        return counts and points == self.worth([self.action.card])

    def passed_over(self, card):
        return card in self.state.discards and card.rank == self.action.card.rank

    def dead(self):
        return sh.apply(self.state, self.action).offer is None

    def keep(self, card, target):
        return card in sh.apply(self.state, self.action).hands[self.seat] and self.takes(
            card, target
        )

    def keep_wild(self, card):
        return card in self.hand and self.wild(card) and not all(self.state.down)

    def close(self, player, count):
        return self.state.down[player] and len(self.state.hands[player]) == count

    def contract(self):
        return self.needed() == 0

    def sheds(self, points):
        left = sh.apply(self.state, self.action).hands[self.seat]
        return points == self.worth(self.hand) - self.worth(left)

    def goes_out(self):
        state = sh.apply(self.state, self.action)
        state = after(state, *sh.best_play(state)) if state.phase == "play" else state
        return not state.hands[self.seat]

    def call(self):
        return self.state.phase == "shanghai"

    def last_card(self):
        return len(self.hand) == 1 and self.round.last_card in ("meld", "all-at-once")


def parsed(name, value):
    return {"card": sh.parse_card, "cards": lambda cards: map(sh.parse_card, cards)}.get(name, int)(
        value
    )


def follow(history, steps, rng, reached):
    for _ in range(steps):
        state, seat = history.state, history.state.to_act
        if state.is_over:
            return
        seen, known = sh.view(state, seat), history.known_cards(seat)
        advice = sh.advise(seen, known=known)
        assert 1 <= len(advice) == len({each.action for each in advice}) <= 3
        for each in advice:
            assert each.action in sh.legal_actions(state)
            for reason in each.reasons:
                is_true = getattr(Facts(state, each.action, known), reason.code.replace("-", "_"))
                params = {name: parsed(name, value) for name, value in reason.params.items()}
                assert is_true(**params), (reason, each.action, sh.describe(seen))
                reached.add(reason.code)
            assert sh.from_json(sh.to_json(each), sh.Advice) == each
            for language in ("en", "es"):
                assert not re.search(
                    "{[a-zA-Z_]+}|None", sh.describe(each, seen, language=language)
                )
        action = advice[0].action
        if isinstance(action, sh.Discard) and rng.random() < 0.3:
            action = sh.Discard(seat, rng.choice(list(sh.legal_actions(state).of(sh.Discard))).card)
        history = history.play(seat, action)


def test_every_reason_is_true_and_every_move_legal():
    reached = set()

    @effort(25)
    @given(any_rules, rngs)
    def under_any_rules(rules, rng):
        follow(sh.History(rules, table_size(rules, rng), seed=rng.random().hex()), 10, rng, reached)
        for size in (3, 9):
            follow(sh.History.from_state(busy_position(rules, rng, size)), 8, rng, reached)

    under_any_rules()
    for rules, round in ((sh.MAY_I, 2), (sh.MAY_I, 7), (sh.TEN_ROUND, 1), (sh.TEN_ROUND, 9)):
        follow(sh.History(rules, 4, seed=1, round=round), 150, random.Random(0), reached)
    last = position(sh.MAY_I, ["KH", "2C", "3C"], round=7, table=[(0, "5H 6H 7H 8H")], phase="play")
    third_joker = position(sh.MAY_I, ["4C JK 9D JK 2S 5H KD", "2C", "3C"], discards="JK")
    for state in (last, joker_with_no_place(), third_joker):
        follow(sh.History.from_state(state), 1, random.Random(0), reached)
    assert reached == CODES


def test_the_guide_has_every_code():
    page = (Path(__file__).parents[2] / "docs/guide/advice.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.+?) \|", page, flags=re.M)
    assert {code for row in rows for code in re.findall("`(.+?)`", row)} == CODES


def joker_with_no_place():
    hands = ["2D 4H 7H 7S 9D JK", "2C 3C 4C", "3D 4D 5D"]
    return position(sh.MAY_I, hands, table=[(0, "JC JS JK"), (0, "5C 5S JK")], phase="play")


@pytest.mark.parametrize("bot", [sh.bots.greedy, sh.bots.expert])
def test_a_joker_is_not_handed_to_the_next_player(bot):
    for seed in range(5):
        assert not bot(sh.view(joker_with_no_place(), 0), random.Random(seed)).card.is_joker


def test_the_expert_plays_the_first_advice_whatever_its_chance():
    state, rng = sh.new_game(sh.FAMILY, 4, seed=5), random.Random(0)
    while not state.results:
        seen = sh.view(state, state.to_act)
        action = sh.bots.expert(seen, rng)
        assert action == sh.advise(sh.from_json(sh.to_json(seen), sh.View))[0].action
        state = sh.apply(state, action)


def test_a_seat_is_advised_on_its_claim_before_it_is_asked():
    hands = ["5H 6H", "2C 3D", "4C 4D 9C 9H 9S KS", "KD"]
    state = sh.apply(position(sh.MAY_I, hands, discards="4H"), sh.DrawStock(0))
    idle, plain, keen, watching = (sh.advise(sh.view(state, seat)) for seat in (0, 1, 2, None))
    assert (idle, watching, keen[0].action) == ((), (), sh.Buy(2))
    assert [reason.code for each in plain for reason in each.reasons][-1] == "plain-pass"


def test_known_cards_count_as_seen_and_impossible_ones_are_refused():
    hands = ["4C 4D 9C 9D 9H KS 2S", "4H 4H 4S 4S", "3C"]
    seen = sh.view(position(sh.MAY_I, hands, discards="QD"), 0)

    def outs(**known):
        return sh.advise(seen, **known)[0].reasons[-1].params["count"]

    assert outs() - outs(known={1: "4H 4H 4S"}) == 3
    with pytest.raises(sh.ShanghaiError, match="no room"):
        sh.advise(seen, known={2: "4H 4H"})
