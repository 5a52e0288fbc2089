"""Groups that are nearly all wild, which have the most readings and the most ways to finish."""

from functools import partial

import shanghai_rules as sh

from .drawing import KINDS, Corner


def calls(rules, rng):
    corner = Corner(rules, rng)

    pack = map(str, rules.pack(rules.deal.max_players))
    wilds = [card for card in pack if card == "JK" or (rules.melds.wild_twos and card[0] == "2")]

    def group(count):
        cards = rng.sample(wilds, min(count, len(wilds)))
        cards += [corner.card()] * (rng.random() < 0.8)
        return corner.written(rng.sample(cards, len(cards)), rng.choice(KINDS))

    # The sizes left out have thousands of readings and yet are under the limit, which is slow.
    yield partial(sh.validate_meld, group(rng.choice([2, 3, 4, 5, 12])), rules)
    yield partial(sh.validate_lay_off, corner.card(), group(rng.choice([2, 3, 4, 12])), rules)
    round = rng.randint(1, rules.rounds)
    contract = rules.round(round).contract
    sizes = [*contract.sets, *contract.runs]
    yield partial(sh.validate_contract, [group(min(size - 1, 3)) for size in sizes], rules, round)
    yield partial(
        sh.contract_progress, [group(rng.randrange(size)) for size in sizes], rules, round
    )
