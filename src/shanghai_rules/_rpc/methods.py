"""Which functions are served, and calling one as its signature says."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature

import shanghai_rules as sh

from .._base.wording import closest, listed, quoted
from .._formats.node import FormatError, Node
from . import adapters
from .readers import READERS

_FUNCTIONS: tuple[Callable[..., object], ...] = (
    sh.parse_card,
    sh.parse_cards,
    sh.locate,
    sh.sort_cards,
    sh.validate_meld,
    sh.validate_contract,
    sh.validate_lay_off,
    sh.meld_progress,
    sh.contract_progress,
    sh.score_hand,
    sh.winners,
    sh.bonuses,
    sh.describe,
    sh.svg,
    sh.parse_action,
    sh.preset,
    sh.parse_rules,
    sh.rulebook,
    sh.new_game,
    sh.position,
    sh.apply,
    sh.transition,
    sh.view,
    sh.events,
    sh.opening_events,
    sh.validate_action,
    adapters.legal_actions,
    sh.claims,
    sh.settle_claims,
    adapters.replay,
    sh.cards_needed,
    sh.find_contract,
    sh.arrange,
    sh.best_play,
    sh.sample_state,
    sh.advise,
)
METHODS = {function.__name__: function for function in _FUNCTIONS} | {
    "bots.casual": adapters.seeded(sh.bots.casual),
    "bots.expert": adapters.seeded(sh.bots.expert),
    "bots.greedy": adapters.seeded(sh.bots.greedy),
    "bots.passive": adapters.seeded(sh.bots.passive),
}


@cache
def parameters(method: str) -> Mapping[str, Parameter]:
    return signature(METHODS[method]).parameters


def no_such_method(name: str) -> str:
    close = closest(name[:40], METHODS, 0.7)
    return f"there is no method {quoted(name)}" + (f'; did you mean "{close}"?' if close else "")


def call(method: str, params: Node) -> object:
    given, arguments = _by_name(method, params), {}
    for name, parameter in parameters(method).items():
        required = parameter.default is parameter.empty
        if required and name not in given:
            raise FormatError(f"{params.path}.{name}", f"this is missing; {_usage(method)}")
        # Many languages write null for whatever wasn't set.
        if required or (name in given and given[name].value is not None):
            arguments[name] = READERS[name](given[name])
    return sh.to_data(METHODS[method](**arguments))


def _by_name(method: str, params: Node) -> dict[str, Node]:
    known = parameters(method)
    if isinstance(params.value, list):
        names = [name for name, each in known.items() if each.kind is not each.KEYWORD_ONLY]
        if len(params.value) > len(names):
            raise params.error(f"in a list, {method} takes only {listed(names)}")
        return dict(zip(names, params.items(), strict=False))
    given = params.children()
    for name, node in given.items():
        if name not in known:
            raise node.error(f"this key is unknown; {_usage(method)}")
    return given


def _usage(method: str) -> str:
    return f"{method} takes {listed(parameters(method))}"
