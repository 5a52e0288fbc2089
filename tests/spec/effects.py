"""What house rules do in play. Each effect says whether one step shows it."""

from typing import NamedTuple

import shanghai_rules as sh
from spec.tools.implementations import Library


class Step(NamedTuple):
    before: sh.State
    action: sh.Action
    after: sh.State
    refused: dict  # the code of each other action that was tried in vain
    previous: sh.Action | None

    @property
    def rules(self):
        return self.before.rules

    @property
    def grown(self):
        """The melds that were on the table and have gained a card."""
        pairs = zip(self.before.table, self.after.table, strict=False)
        return [new.meld for old, new in pairs if len(new.meld.cards) > len(old.meld.cards)]

    @property
    def laid(self):
        """The melds that the step laid or changed."""
        return [each.meld for each in self.after.table if each not in self.before.table]

    def refusals_of_lay_offs(self):
        """Each meld that refused a card, with the code."""
        tried = [(each, code) for each, code in self.refused.items() if isinstance(each, sh.LayOff)]
        return [(self.before.table[each.target].meld, code) for each, code in tried]

    def did(self, kind):
        return isinstance(self.action, kind)

    def gainers(self, without):
        """The seats that score otherwise than they would under these changes to the rules."""
        if len(self.after.results) == len(self.before.results):
            return set()
        plain = Library(self.rules.replace(without)).load(Library(self.rules).data(self.before))
        scores = self.after.results[-1].scores, sh.apply(plain, self.action).results[-1].scores
        return {seat for seat, (got, due) in enumerate(zip(*scores, strict=True)) if got != due}


def refusal(code):
    def felt(step):
        return code in step.refused.values()

    felt.__name__ = code
    return felt


def a_smaller_pack_for_fewer_players(step):
    return (len(step.rules.pack(step.before.players)), step.before.players) == (2 * 52 + 3, 3)


def a_larger_pack_for_more(step):
    return len(step.rules.pack(step.before.players)) == 3 * 52 + 5


def a_first_dealer_who_drew_low(step):
    state = step.before
    if state.step or state.table or state.phase != "draw":
        return False
    by_high_card = step.rules.replace({"deal.first_dealer": "high-card"})
    return state.dealer not in (0, sh.new_game(by_high_card, state.players, seed=state.seed).dealer)


def a_bonus_for_the_cutter_on_the_right(step):
    right = (step.after.dealer - 1) % step.after.players
    return step.gainers({"deal.perfect_cut_bonus": 1}) == {right}


def broken_by_laying_off(step):
    verdicts = [sh.validate_meld(meld, step.rules) for meld in step.grown]
    return [verdict.violations[0].code for verdict in verdicts if not verdict]


def a_lay_off_beyond_the_wild_limit(step):
    return "meld.jokers" in broken_by_laying_off(step)


def a_lay_off_that_repeats_a_suit(step):
    return "set.suits" in broken_by_laying_off(step) and any(
        step.action.card.rank not in (None, "2") and meld.cards.count(step.action.card) > 1
        for meld in step.grown
        if step.did(sh.LayOff)
    )


def a_wild_two_in_its_own_place(step):
    return any(
        card.rank == "2" and str(card) == str(meant)
        for laid in set(step.after.table) - set(step.before.table)
        for card, meant in zip(laid.meld.cards, laid.meld.stands_for, strict=True)
        if laid.meld.kind == "run" and step.did((sh.LayDown, sh.LayMeld))
    )


def two_runs_of_a_suit_laid_apart(step):
    melds = step.action.melds if step.did(sh.LayDown) else ()
    suits = [meld.stands_for[0].suit for meld in melds if meld.kind == "run"]
    return len(set(suits)) < len(suits)


def a_swap(step):
    return step.did(sh.SwapJoker)


def a_swap_before_laying_down(step):
    return a_swap(step) and not step.before.down[step.action.player]


def a_swap_once_down(step):
    return a_swap(step) and step.before.down[step.action.player]


def a_wild_card_out_of_reach_inside_a_run(step):
    table = step.before.table
    return any(
        code == "swap.allowed" and table[action.target].meld.kind == "run"
        for action, code in step.refused.items()
    )


def a_relaid_wild_card(step):
    return a_swap(step) and step.action.onto != step.action.target and len(step.grown) == 1


def a_slid_wild_card(step):
    return a_swap(step) and step.grown == [step.after.table[step.action.target].meld]


def going_out_by_a_swap(step):
    return a_swap(step) and not step.after.hands[step.action.player]


def more_buys_than_one_round_gives(step):
    return max(step.after.buys_left) > step.rules.round(step.after.round).buy_limit > 0


def a_buy_in_a_round_that_gives_none(step):
    return step.did(sh.Buy) and step.rules.round(step.before.round).buy_limit == 0


def a_buy_after_the_draw(step):
    turn = step.before.turn
    unchanged = step.after.hands[turn] == step.before.hands[turn]
    return step.did(sh.Buy) and step.after.phase == "play" and unchanged


def a_buy_of_the_card_under_a_drawn_discard(step):
    return step.did(sh.Buy) and isinstance(step.previous, sh.DrawDiscard)


def a_clean_bonus(step):
    return step.gainers({"scoring.one_turn_clean_bonus": "none"}) == {step.action.player}


def the_plain_bonus_for_a_wild_card_melded(step):
    return step.gainers({"scoring.one_turn_bonus": 0}) == {step.action.player}


def red_aces(step):
    """For each red ace in the melds of this step, whether it is wild there."""
    return [
        at in meld.wilds
        for meld in step.laid
        for at, card in enumerate(meld.cards)
        if str(card) in ("AH", "AD")
    ]


def a_wild_ace_melded(step):
    return True in red_aces(step)


def a_wild_ace_melded_as_itself(step):
    return False in red_aces(step)


def a_wild_ace_won(step):
    action = step.action
    return a_swap(step) and step.before.table[action.target].meld.cards[action.at].rank == "A"


def a_run_through_the_wild_rank(step):
    runs = [meld.stands_for for meld in step.laid if meld.kind == "run"]
    return any(place.rank == "7" for places in runs for place in places[1:-1])


def a_lay_down(step):
    return step.did(sh.LayDown)


def a_meld_that_is_mostly_wild(step):
    melds = [meld for meld in step.laid if sh.validate_meld(meld, step.rules)]
    return any(len(meld.wilds) > len(meld.cards) / 2 for meld in melds)


def a_meld_with_no_natural_card(step):
    return any(len(meld.wilds) == len(meld.cards) for meld in step.laid)


def a_card_added_to_a_stated_meld(step):
    return step.did(sh.LayOff) and "first" in sh.to_data(step.before.table[step.action.target].meld)


def a_wild_card_kept_out_of_a_set(step):
    refusals = step.refusals_of_lay_offs()
    return any(
        (meld.kind, meld.wilds, code) == ("set", (), "meld.jokers") for meld, code in refusals
    )


def a_run_with_two_wild_cards(step):
    return any(meld.kind == "run" and len(meld.wilds) == 2 for meld in step.laid)


def a_run_that_is_full_at_five(step):
    refusals = step.refusals_of_lay_offs()
    return any((meld.kind, code) == ("run", "lay-off.full") for meld, code in refusals)


def laying_choice(index):
    def felt(step):
        choice = step.rules.round(step.before.round).contract.choices[index]
        return a_lay_down(step) and len(step.action.melds) == len(choice.slots)

    felt.__name__ = f"choice {index}"
    return felt


def a_score_for_the_queen_of_spades(step):
    return bool(step.gainers({"scoring.values": {"QS": step.rules.scoring.values["Q"]}}))


def a_wild_card_discarded_for_want_of_another(step):
    return step.did(sh.Discard) and step.action.card.is_joker


def a_buy_in_turn(step):
    return step.did(sh.Buy) and step.action.player == step.before.turn


def a_free_first_discard(step):
    return step.did(sh.DrawDiscard)


def a_deal_that_does_not_pass_left(step):
    return step.did(sh.Deal) and step.after.dealer != (step.before.dealer + 1) % step.after.players


def a_deal_after_a_blocked_round(step):
    return step.did(sh.Deal) and step.before.results[-1].ending == "blocked"
