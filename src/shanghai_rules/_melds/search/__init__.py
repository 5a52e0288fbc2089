"""The one search for lay-downs, which the listing, the solver and the validators share.

Take the hand 7C 7D 7S 4H 5H 7H KD JK, for the contract "1 set of 3, 1 run of 4" of `may-i`.

>>> from shanghai_rules import MAY_I, parse_cards
>>> from shanghai_rules._melds.search.lay_downs import ANY_SIZE, search_for
>>> from shanghai_rules._rules.rules import referee_for
>>> (goal,) = referee_for(MAY_I, 2).goals
>>> hand, search = parse_cards("7C 7D 7S 4H 5H 7H KD JK"), search_for(goal)

1. `sieve` counts holes. The best set has none and the best run has one, which the joker can fill.
   Nearly every other hand stops here.

   >>> search.may_hold(hand)
   True

2. `shapes` knows each meld that the rules allow, apart from its cards: "three sevens", or "hearts
   from the 4, four long". `plans` picks a shape for each meld of the contract, and drops a choice
   as soon as it has more holes than the hand has wild cards.

   >>> from shanghai_rules._melds.search.plans import Planner
   >>> [[(str(each.kind), each.low) for each in plan]
   ...  for plan in Planner(goal, search.slots(0, 0), hand, 0, ANY_SIZE)]
   [[('run', 4), ('set', 7)]]

3. `fillings` gives the cards for each shape, and `lay_downs` puts the steps together.

   >>> search.first(hand)
   (Meld('set', '7C 7D 7S'), Meld('run', '4H 5H JK 7H'))

For a hand that is short, `plans` is allowed some missing cards, and `supply` takes the place of
`fillings`: it uses the most of the hand, and names what must come from the pack. Melds that a
player has begun are `remainders` of shapes, and `finishing` asks `supply` about those.

These modules work on cards as bits and indexes. Their callers see only cards and melds.
"""
