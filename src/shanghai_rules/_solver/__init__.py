"""The best rest of a turn, found exactly.

Take a player who is down, under `may-i`. They hold 4H 9H 9S KC, and the table has a run and a set.

>>> import shanghai_rules as sh
>>> table = [(0, "5H 6H 7H 8H"), (1, "9C 9D 9H")]
>>> state = sh.position(sh.MAY_I, ["4H 9H 9S KC", "2C", "3C"], phase="play", table=table)

1. `turn` is the hand and the table as the solver imagines them. `cards_at_hand` splits the hand
   into natural cards and wild ones, and adds the wild cards that swaps might win.

   >>> from shanghai_rules._solver.cards_at_hand import CardsAtHand
   >>> from shanghai_rules._solver.turn import Turn
   >>> turn = Turn.of(state, state._referee.goals[0])
   >>> at_hand = CardsAtHand(turn, may_add=True, may_swap=False)
   >>> at_hand.naturals, at_hand.held_wilds, at_hand.winnable
   ((<KC>, <4H>, <9H>, <9S>), (), ())

2. A *target* is a meld on the table, a slot of the contract, or the place for new melds. `moves`
   lists each target's *moves*: everything that could happen to that one meld in this turn.

   >>> from shanghai_rules._base.effort import Effort
   >>> from shanghai_rules._solver.plays import targets_for
   >>> for target in targets_for(at_hand, Effort()):
   ...     print([[card for card, _ in move.lay_offs] for move in target.moves])
   [[], [<9H>], [<9H>, <4H>], [<4H>]]
   [[], [<9S>], [<9S>, <9H>], [<9H>]]

3. `costs` says what it costs to be left with some cards. Going out beats any score.

   >>> from shanghai_rules._solver.costs import NOT_OUT, Costs
   >>> costs = Costs(turn)
   >>> costs.of_leaving(sh.parse_cards("KC")), costs.of_leaving(sh.parse_cards("4H KC")) - NOT_OUT
   (0, 5)

4. Targets affect each other only through the hand: both want the 9H here. `choices` merges the
   moves that need the same cards, and `choosing` picks a choice for each target by branch and
   bound. That search only counts the wild cards, and `wild_use` then decides which goes where.

5. `plays` turns the chosen moves into actions, and `best` adds the discard.

   >>> [str(action) for action in sh.best_play(state)]  # doctest: +NORMALIZE_WHITESPACE
   ['lay off 9♥ on the high end of meld 1', 'lay off 4♥ on the low end of meld 1',
    'lay off 9♠ on meld 2', 'discard K♣']

Three house rules need more than one search. Each choice of a contract has its own. Where a bonus
turns on melding no wild card, `clean_bonus` has the search run again. Where a swap's wild card must
go straight back on the table, `relaying` runs the search many times.
"""
