"""Wrong versions of the library. Each is a monkeypatch that one check must refute by itself."""

from collections.abc import Callable
from typing import NamedTuple

import attrs

import shanghai_rules as sh
from shanghai_rules._game import claims, transition
from shanghai_rules._game.judging import legality, listing, priority
from shanghai_rules._game.state import Public
from shanghai_rules._game.stepping import rounds, step, turns
from shanghai_rules._game.stepping.draft import Draft
from shanghai_rules._referee.dealing import DealRules
from shanghai_rules._referee.melds import MeldRules
from shanghai_rules._referee.turn import TurnRules
from tests.support.unchecked import altered


class Wrong(NamedTuple):
    check: str
    game: str
    owner: object
    attribute: str
    version: Callable

    def install(self, monkeypatch):
        right = getattr(self.owner, self.attribute)
        if isinstance(right, property):
            wrong = property(lambda game: self.version(right.fget, game))
        else:

            def wrong(*arguments, **named):
                return self.version(right, *arguments, **named)

        monkeypatch.setattr(self.owner, self.attribute, wrong)


WRONG = {}


def refuted_by(check, game, owner, attribute):
    """The function takes the attribute's place, and is given the right one first."""

    def keep(version):
        WRONG[version.__name__] = Wrong(check, game, owner, attribute, version)

    return keep


@refuted_by("invariant.pack", "heavy-penalty", Draft, "lift_covered_discards")
def a_reshuffle_copies_the_top_discard(right, game):
    return right(game) + game.discards


@refuted_by("invariant.melds", "calls-on-a-run", step, "laid_off")
def a_run_grows_at_the_wrong_end(right, laid, card, end, seat):
    return right(laid, card, sh.End.LOW if end is sh.End.HIGH else sh.End.HIGH, seat)


@refuted_by("invariant.melds", "one-call", step, "laid_off")
def a_lay_off_is_credited_to_nobody(right, laid, *how):
    return attrs.evolve(right(laid, *how), played_by=laid.played_by)


@refuted_by("invariant.melds", "all-wild", step, "laid_off")
def a_lay_off_forgets_what_a_meld_was_said_to_be(right, *given):
    laid = right(*given)
    return attrs.evolve(laid, meld=sh.Meld(laid.meld.kind, laid.meld.cards))


@refuted_by("invariant.contract", "one-call", step, "_add_to_meld")
def a_call_puts_the_caller_down(right, game, seat, *how):
    game.down = step._with(game.down, seat, True)
    right(game, seat, *how)


@refuted_by("invariant.progress", "calls-on-a-run", listing, "_plays")
def a_last_card_that_must_be_melded_leaves_no_action(right, game, seat):
    listed, more = right(game, seat)
    return tuple(action for action in listed if action != sh.Pass(seat)), more


@refuted_by("invariant.buys", "renewed-buys", step, "buys_after")
def a_buy_is_charged_to_the_next_seat(right, left, buyer):
    return right(left, (buyer + 1) % len(left))


@refuted_by("invariant.totals", "void-round", Public, "totals")
def only_the_last_round_counts(right, game):
    return game.results[-1].scores if game.results else right(game)


@refuted_by("invariant.out", "bonuses", step, "go_out")
def only_a_discard_goes_out(right, game, log):
    if isinstance(log[-1], sh.Discarded):
        right(game, log)


@refuted_by("invariant.turns", "one-call", turns, "end_round")
def the_turn_limit_ends_nothing(right, game, ending, log):
    if game.turns_played != game.rules.ending.turn_limit:
        right(game, ending, log)


@refuted_by("invariant.full", "swaps-in-sets", step, "swapped")
def a_swap_leaves_the_wild_card_in_the_meld(right, laid, card, at):
    return step.laid_off(laid, card, None, laid.owner)


@refuted_by("invariant.no-new-melds", "bonuses", step, "_lay")
def a_lay_down_is_laid_twice(right, game, melds, log):
    right(game, melds * 2, log)


@refuted_by("invariant.called", "calls-on-a-run", step, "top_is_live")
def a_buy_uncovers_a_called_card(right, game):
    return bool(game.discards)


@refuted_by("invariant.hidden", "one-call", transition, "as_seen")
def the_card_taken_after_a_call_is_shown_to_all(right, event, after, seat):
    return event if isinstance(event, sh.TookCard) else right(event, after, seat)


@refuted_by("invariant.hidden", "one-call", transition, "as_seen")
def a_spectator_sees_the_card_drawn(right, event, after, seat):
    return event if seat is None and isinstance(event, sh.DrewStock) else right(event, after, seat)


@refuted_by("invariant.hidden", "one-call", sh, "view")
def a_view_shows_every_hand(right, state, seat):
    return altered(right(state, seat), hands=state.hands)


@refuted_by("invariant.hidden", "one-call", sh, "view")
def a_view_gives_away_the_seed(right, state, seat):
    return altered(right(state, seat), perfect_cut=state.seed == "0")


@refuted_by("invariant.hidden", "buying", priority, "against_a_claim")
def only_a_seat_that_holds_the_rank_is_asked_to_buy(right, game, seat):
    holds = game.discards[-1].rank in [card.rank for card in game.hands[seat]]
    return right(game, seat) if holds else game._referee.refuse["buy.down"]


@refuted_by("invariant.hidden", "buying", claims, "_claims_of")
def a_buy_is_offered_only_with_a_good_penalty_card(right, game, seat):
    is_good = isinstance(game, sh.View) or game.stock[-1].rank == "5"
    return right(game, seat) if is_good else ()


@refuted_by("a refusal", "one-call", legality, "_out_of_turn")
def a_refusal_shows_the_hand_of_the_player_in_turn(right, game, action):
    return attrs.evolve(right(game, action), cards=game.hands[game.turn])


@refuted_by("the list of legal actions", "swaps-slid", listing, "_swaps")
def only_the_first_swap_is_listed(right, *given):
    return right(*given)[:1]


@refuted_by("the list of legal actions", "all-wild", listing, "_meldings")
def a_set_of_jokers_is_never_listed_as_kings(right, game):
    kings = sh.Meld("set", "JK JK JK", first="K")
    return (melds for melds in right(game) if kings not in melds)


@refuted_by("the list of legal actions", "choices", listing, "lay_downs_of")
def only_the_first_choice_is_listed(right, goals, *given):
    return right(goals[:1], *given)


@refuted_by("the list of legal actions", "once-down", legality, "against_taking_the_discard")
def a_draw_that_is_not_listed_is_accepted(right, game):
    return None


@refuted_by("agreement with the model", "after-draw", step, "draw_from_stock")
def a_penalty_card_is_not_told(right, game, seat, log, penalty=False):
    return right(game, seat, None if penalty else log, penalty=penalty)


@refuted_by("agreement with the model", "no-free-discard", step, "draw_from_stock")
def a_penalty_card_in_turn_is_told_as_the_draw(right, game, seat, log, penalty=False):
    return right(game, seat, log, penalty=seat != game.turn)


@refuted_by("agreement with the model", "no-free-discard", step, "turn_is_asked")
def the_seat_in_turn_is_never_asked_to_buy(right, game):
    return False


@refuted_by("agreement with the model", "winner-deals", DealRules, "next_dealer")
def the_deal_always_passes_left(right, deal, dealer, went_out, players):
    return right(deal, dealer, None, players)


@refuted_by("agreement with the model", "wilds-apart", MeldRules, "crowded")
def a_refusal_has_the_right_code_and_a_wrong_param(right, rules, wilds):
    return rules.refuse("run.wild-gap", wilds, gap=rules.wild_gap + 1)


@refuted_by("agreement with the model", "one-call", rounds, "round_scores")
def each_score_goes_to_the_wrong_seat(right, *given):
    return right(*given)[::-1]


@refuted_by("agreement with the model", "one-call", sh, "view")
def a_view_leaves_out_the_offer(right, state, seat):
    return altered(right(state, seat), offer=None)


@refuted_by("the game as counts", "heavy-penalty", step, "draw_from_stock")
def a_buy_has_no_penalty(right, game, seat, log, penalty=False):
    return penalty or right(game, seat, log)


@refuted_by("the game as counts", "wilds-stay", TurnRules, "against_discarding")
def a_hand_of_wild_cards_has_no_discard(right, turn, card, hand):
    return right(turn, card, (*hand, sh.parse_card("5C")))
