"""What a search reached, as tags, and the tags that the specification asks for.

A tag is `action:TYPE`, `event:TYPE`, `ending:NAME`, a rule's ID, `OPTION=VALUE`, or a case from
`cases.py`. A rule that can refuse is reached when it refuses, and any other when a step shows it at
work. An option's value is reached when the game has it, and would go otherwise with another value.
"""

from contextlib import suppress
from itertools import zip_longest

import attrs

import shanghai_rules as sh
from shanghai_rules._formats.messages import ACTIONS, EVENTS
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import Choice, Flag
from shanghai_rules._rules.rules import values_of
from spec.tools import prose

from . import cases
from .search import Step, walk
from .writing import message

_CHAPTERS = ("deal", "melds", "turn", "lay-down", "laying-off", "buying", "shanghai", "endings")
_CHAPTERS += ("scoring", "events", "chance")
OUT_OF_REACH = {
    "chance.dealer",  # only before the first deal
    "deal.later",  # the same
    "meld.copies",  # an action's cards are in a hand or on the table, so the pack has them
    "score.unsaid",  # a game knows every fact that a score needs
}

# For a number, the values that differ in kind. The last number stands for any from there up.
_NUMBERS = {
    "deal.perfect_cut_bonus": (0, 1),
    "melds.min_set": (3, 4),
    "melds.min_run": (3, 4),
    "melds.max_run": ("unlimited", 3),
    "melds.wild_gap": (0, 1, 2),
    "melds.full_at": ("unlimited", 3),
    "lay_down.run_gap": (0, 1),
    "buying.limit": ("unlimited", 0, 1),
    "buying.penalty": (0, 1, 2, 3),
    "ending.turn_limit": (1, 2),
    "ending.reshuffles": ("unlimited", 0, 1),
    "scoring.low_ace": (0,),
    "scoring.one_turn_bonus": (0, 1),
    "scoring.one_turn_clean_bonus": ("none", 0),
}
# These make a real pack and the first deal, or only name things.
_NOT_OF_PLAY = ("name", "words.", "deal.")
# These have lists or tables as values, and `cases.py` says what must be seen of each.
_BY_CASES = ("contracts", "melds.wild_cards", "scoring.values")
_OF_PLAY = [key for key in OPTIONS if not key.startswith(_NOT_OF_PLAY + _BY_CASES)]
_OF_PLAY += ["deal.cutter", "deal.next_dealer", "deal.perfect_cut_bonus"]


def _values(key):
    kind = OPTIONS[key].type
    if isinstance(kind, Choice):
        return [str(value) for value in kind.enum]
    return (False, True) if isinstance(kind, Flag) else _NUMBERS[key]


def _tag(key, value):
    if key in _NUMBERS and isinstance(value, int) and value >= _NUMBERS[key][-1]:
        return f"{key}>={_NUMBERS[key][-1]}"
    return f"{key}={str(value).lower()}"


def everything():
    rules = {rule.id for name in _CHAPTERS for rule in prose.page(name)[1]}
    return {
        *[f"action:{name}" for name in ACTIONS],
        *[f"event:{name}" for name in EVENTS if name != "took-back"],  # only a history has that
        *[f"ending:{ending}" for ending in sh.Ending],
        *[_tag(key, value) for key in _OF_PLAY for value in _values(key)],
        *rules - OUT_OF_REACH,
        *cases.EVERY_CASE,
    }


_SHOWN_BY_EVENTS = {
    "dealt": ("deal.dealer", "deal.cards", "chance.stream", "chance.shuffle"),
    "drew-stock": ("event.draw", "event.hidden"),
    "reshuffled": ("end.reshuffle", "chance.reshuffle"),
    "bought": ("event.buy",),
    "laid-down": ("deal.contracts", "event.meld"),
    "discarded": ("event.discard", "turn.legal"),
    "took-card": ("shanghai.call", "chance.call"),
    "round-ended": ("event.round",),
    "game-ended": ("score.winner",),
}


def tags_of(step):
    before, after, rules = step.before.state, step.after.state, step.after.state.rules
    yield f"action:{message(step.action)['type']}"
    for event in map(message, step.events[None]):
        yield f"event:{event['type']}"
        yield from _SHOWN_BY_EVENTS.get(event["type"], ())
        if event.get("penalty"):
            yield "buy.penalty"
        if event["type"] == "dealt" and rules.deal.perfect_cut_bonus:
            yield "chance.cut"
        if event["type"] == "uncovered":
            yield "buy.after-draw" if rules.buying.window == "after-draw" else "buy.uncovered"
    if after.table is not before.table:
        for laid in after.table:
            yield from _tags_of_meld(rules, laid.meld)
    if len(after.results) > len(before.results):
        yield from _tags_of_ending(step, before, after)
    yield from cases.of_step(before, step.action, after)


def tags_of_refusal(violation):
    return violation.code, *cases.of_refusal(violation)


def _tags_of_meld(rules, meld):
    for card, meant in zip(meld.cards, meld.stands_for, strict=True):
        if card.rank != meant.rank:
            by_name = "meld.wild-cards" if card in rules.melds.wild_cards else "meld.wild-twos"
            yield "meld.readings" if card.is_joker else by_name
    if not rules.melds.limits_on_lay_offs and not sh.validate_meld(meld, rules):
        yield "lay-off.limits"


def _tags_of_ending(step, before, after):
    rules, result = after.rules, after.results[-1]
    yield f"ending:{result.ending}"
    if result.ending != "blocked":
        yield f"end.{result.ending}"
    elif after.turns_played == rules.ending.turn_limit:
        yield "end.turn-limit"
    elif after.turns_played > before.turns_played:
        yield "end.stuck"
    if any(result.scores):
        yield from ("score.values", f"score.{rules.scoring.method}")
    if before.perfect_cut and rules.deal.perfect_cut_bonus and result.ending != "void":
        yield "deal.perfect-cut"
    if result.ending == "out" and (before.down_this_turn or isinstance(step.action, sh.LayDown)):
        # Under the penalty method, a player who went out scores nothing but a bonus.
        bonus = -result.scores[result.went_out] if rules.scoring.lowest_wins else 0
        if bonus and bonus == rules.scoring.one_turn_clean_bonus:
            yield "score.clean"
        elif bonus and bonus == rules.scoring.one_turn_bonus:
            yield "score.one-turn"


def options_of(game):
    """The tag of each option of play, as the game has it in its round, and that option's key."""
    values, tags = values_of(game.start.rules), {}
    for key in _OF_PLAY:
        value = OPTIONS[key].write(values[key])
        tags[_tag(key, value[game.start.round - 1] if isinstance(value, list) else value)] = key
    return tags


def _story(game):
    for step in walk(game):
        if isinstance(step, Step):
            renewed = step.after.state.buys_left if isinstance(step.action, sh.Deal) else None
            yield step.after.path, step.events[None], renewed


def _with_other_values(game, key):
    for value in _values(key):
        written = f'"{value}"' if isinstance(value, str) else str(value).lower()
        other = attrs.evolve(game, rules=f"{game.rules}, {key} = {written}")
        with suppress(sh.ShanghaiError):
            if other.start.rules != game.start.rules:
                yield other


def matters(game, key):
    """Whether another value of the option changes what can be done, or what then happens."""
    # Side by side, so that a value which changes nothing isn't searched to the end.
    stories = map(_story, (game, *_with_other_values(game, key)))
    return any(each != ours for ours, *theirs in zip_longest(*stories) for each in theirs)
