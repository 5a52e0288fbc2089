"""The library's own searches, asked as a test has the question: with rules and a round."""

from shanghai_rules._base.effort import Effort
from shanghai_rules._melds.search.lay_downs import search_for
from shanghai_rules._melds.search.shortfall import Shortfall
from shanghai_rules._rules.rules import referee_for


def contract_search(rules, round):
    return search_for(referee_for(rules, round).goals[0])


def closest(rules, round, hand, pack=None):
    """The nearest lay-down, or None if these cards of the pack make none."""
    found = Shortfall(referee_for(rules, round).goals[0], hand, Effort(), pack).ever_closer()
    return [None, *found][-1]
