"""The library's own searches, asked as a test has the question: with rules and a round."""

from shanghai_rules._base.effort import Effort
from shanghai_rules._melds.search.lay_downs import search_for
from shanghai_rules._melds.search.shortfall import Shortfall
from shanghai_rules._rules.rules import referee_for


def contract_search(rules, round):
    (goal,) = referee_for(rules, round).goals
    return search_for(goal)


def closest(rules, round, hand, pack=None):
    """The nearest lay-down, or None if these cards of the pack make none."""
    searches = [Shortfall(goal, hand, Effort(), pack) for goal in referee_for(rules, round).goals]
    found = [supply for search in searches for supply in search.ever_closer()]
    return min(found, key=lambda supply: len(supply.missing), default=None)


def fewest_cards(rules, round):
    return referee_for(rules, round).smallest_goal.cards
