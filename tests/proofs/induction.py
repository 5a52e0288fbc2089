"""The induction over `spec/counts.py`, as questions for z3.

Whatever is named `against` gives a counterexample, or `None` if z3 proves that there is none.
"""

from copy import copy

import attrs
import z3

from spec import counts, theorems

from .symbolic import Term, as_z3, example, formula, unknown

BEFORE, AFTER = unknown(counts.Counts, "before"), unknown(counts.Counts, "after")
RULES, NEXT_RULES = unknown(counts.Rules, "rules"), unknown(counts.Rules, "next")
UNSEEN = unknown(counts.Unseen, "unseen")


@attrs.frozen
class Case:
    """A case of the induction: all that is `given` when the counts become AFTER under `rules`."""

    given: z3.BoolRef
    rules: counts.Rules

    def is_possible(self):
        return example(self.given) is not None

    def against(self, claim):
        return example(self.given, z3.Not(formula(claim, AFTER, self.rules)))


def case_of(step):
    """That of a step from any counts that keep the invariants, or of the game's beginning."""
    if step is counts.begin_game:
        given, rules = formula(theorems.playable, RULES), RULES
    elif step is counts.deal:
        given, rules = z3.And(_sound(), _next_round()), NEXT_RULES
    else:
        given, rules = _sound(), RULES
    return Case(z3.And(given, formula(_leads_to_after, step, rules)), rules)


def every_game_ends(after, rules):
    return theorems.every_game_ends(after, rules, BEFORE, RULES)


def our_turn_to_act():
    """Our seat may be any, so it may be the one to act."""
    ours = formula(lambda: BEFORE.phase != counts.GAME_OVER and BEFORE.place == BEFORE.asked)
    return z3.And(_sound(), _next_round(), ours)


def against_a_way_on():
    return example(our_turn_to_act(), z3.Not(formula(_way_on_is_open)))


def against_beginning_anywhere():
    """A round, a number of buys left and a place at the table with which no game can begin."""

    def is_refused():
        allowed = 1 <= BEFORE.round <= RULES.rounds and 0 <= BEFORE.buys_left <= RULES.buys_allowed
        seated = allowed and 0 <= UNSEEN.place < RULES.players
        return seated and _taken(counts.begin_game, RULES, UNSEEN) is None

    return example(formula(is_refused))


def _way_on_is_open():
    step = theorems.way_on(BEFORE, RULES)
    rules = NEXT_RULES if step is counts.deal else RULES
    return _taken(step, rules, counts.Unseen()) is not None


def _sound():
    invariants = [formula(invariant, BEFORE, RULES) for invariant in theorems.INVARIANTS]
    return z3.And(formula(theorems.playable, RULES), *invariants)


def _next_round():
    return z3.And(
        formula(theorems.playable, NEXT_RULES), formula(theorems.follows, NEXT_RULES, RULES)
    )


def _taken(step, rules, unseen):
    changed = copy(BEFORE)
    try:
        step(changed, rules, unseen)
    except counts.Impossible:
        return None
    return changed


def _leads_to_after(step, rules):
    changed = _taken(step, rules, UNSEEN)
    if changed is None:
        return False
    fields = counts.Counts.__slots__
    return Term(z3.And([as_z3(getattr(AFTER, name) == getattr(changed, name)) for name in fields]))
