"""Describing what the steps of a game give: actions, events, refusals and progress."""

import contextlib
from functools import cache, partial
from itertools import islice

import shanghai_rules as sh
from tests.support import play, refusals
from tests.support.strategies import busy_position

from .drawing import KINDS, Corner

NAMES = [None, ["ann", "Bo", "{player}", "$&"], ["Ann"], {1: "éva"}]
NAMES += [["Ann\r\nBo wins.", "\x1b[2J\u202e", " ", "\x85\u2028\x00"]]
OWN_ENTRIES = {"play.discard": "{Player}: {Card}", "word.run": "street", "play.pass": "{nobody}"}
ENDINGS = [
    sh.GameEnded((1, 1, 2), (0, 1)),
    sh.GameEnded((1, 2, 2), (0,)),
    sh.Dealt(2, 1, (), sh.CARDS[0], perfect_cut=True),
    sh.Dealt(2, 1, (), sh.CARDS[-1], perfect_cut=True, cutter=0),
    *[sh.RoundEnded(1, sh.RoundResult((0, 0), None, ending)) for ending in ("void", "blocked")],
    sh.Reshuffled(12),
    sh.Uncovered(sh.CARDS[9]),
]


@cache
def _examples():
    return list(refusals.with_rules())


def _things(rules, rng):
    """Each with the game that it is about."""
    yield rng.choice(ENDINGS), rules
    yield rng.choice(_examples())
    for kind in KINDS:
        cards = Corner(rules, rng).near_meld(kind, rng.randint(1, 5), rng.randint(0, 2))
        yield sh.meld_progress(cards, rules, kind=kind), rules
    for violation in sh.validate_contract([], rules, rng.randint(1, rules.rounds)).violations:
        yield violation, rules
    with contextlib.suppress(sh.ShanghaiError):  # a table size that these rules can't seat
        start = busy_position(rules, rng, rng.randint(2, 9))
        for before, action, _ in islice(play.steps(start, rng, whim=0.7), 5):
            seat = rng.choice([None, *range(before.players)])
            game = rng.choice([rules, sh.view(before, seat)])
            odd = play.made_up(before, rng)
            told = (
                action,
                odd,
                *sh.events(before, action, seat),
                *sh.validate_action(before, odd).violations,
            )
            yield from ((each, game) for each in rng.sample(told, 2))


def calls(rules, rng):
    for value, game in _things(rules, rng):
        # The rules of an example aren't those that "$rules" stands for.
        if isinstance(game, sh.Rules) and game is not rules:
            game = sh.view(sh.new_game(game, game.deal.max_players, seed=0), 0)
        yield partial(
            sh.describe,
            value,
            game,
            names=rng.choice(NAMES),
            you=rng.choice([None, 0, 0, 1, 1, 2]),
            language=rng.choice(["en", "en-GB", "es", "es", OWN_ENTRIES]),
        )
