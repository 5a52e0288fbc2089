"""Stand-ins for the functions that take or give what JSON can't hold: lazy results, a `Random`."""

from collections import deque
from collections.abc import Callable
from itertools import islice
from random import Random

import shanghai_rules as sh

from .._base.checks import within
from .._base.limits import MAX_LISTED


def legal_actions(
    state_or_view: sh.State | sh.View, *, type: type[sh.Action] | None = None, limit: int = 1000
) -> dict[str, object]:
    limit = within("limit", limit, 0, MAX_LISTED)
    legal = sh.legal_actions(state_or_view)
    found = tuple(islice(legal if type is None else legal.of(type), limit + 1))
    return {"actions": found[:limit], "more": len(found) > limit}


def replay(record: sh.Record, *, step: int | None = None) -> sh.State:
    """The state after `step` actions, or the last. All of a game's states would be megabytes."""
    last = len(record.actions)
    step = last if step is None else within("step", step, 0, last)
    return deque(islice(sh.replay(record), step + 1), maxlen=1).pop()


def seeded(bot: sh.bots.Bot) -> Callable[..., object]:
    def play(view: sh.View, seed: str | None = None) -> sh.Action:
        return bot(view, Random(seed))

    return play
