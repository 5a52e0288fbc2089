"""The options that may differ from round to round."""


def in_round(value, round):
    return value[round - 1] if isinstance(value, list) else value


def cards_dealt(rules, round):
    return in_round(rules["deal"]["cards"], round)


def buy_limit(rules, round):
    return in_round(rules["buying"]["limit"], round)


def last_card(rules, round):
    return in_round(rules["ending"]["last_card"], round)


# rule: deal.contracts
def contract(rules, round):
    """A (kind, size) for each meld: "2 sets of 3" is [("set", 3), ("set", 3)]."""
    melds = []
    for part in rules["contracts"][round - 1].split(", "):
        count, kind, _of, size = part.split()
        melds += [(kind.removesuffix("s"), int(size))] * int(count)
    return melds
