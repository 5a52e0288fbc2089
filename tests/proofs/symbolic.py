"""Plain Python as a z3 formula: run it on unknowns, once down each path through its branches."""

import operator
from typing import get_type_hints

import z3


class Undecided(Exception):
    """z3 answered "unknown", which proves nothing."""


def _operation(apply):
    return lambda term, other: Term(apply(term.z3, as_z3(other)))


class Term:
    """An unknown integer or truth value. It has only the operators that mean the same in z3."""

    def __init__(self, expression):
        self.z3 = expression

    def __bool__(self):
        if not z3.is_bool(self.z3):
            raise TypeError("Compare a number, rather than ask whether it is true.")
        return _Path.current.branch(self.z3)

    def __neg__(self):
        return Term(-self.z3)

    __add__ = __radd__ = _operation(operator.add)
    __mul__ = __rmul__ = _operation(operator.mul)
    __sub__, __rsub__ = _operation(operator.sub), _operation(lambda right, left: left - right)
    __eq__, __ne__ = _operation(operator.eq), _operation(operator.ne)
    __lt__, __le__ = _operation(operator.lt), _operation(operator.le)
    __gt__, __ge__ = _operation(operator.gt), _operation(operator.ge)


def as_z3(value):
    if isinstance(value, Term):
        return value.z3
    return {bool: z3.BoolVal, int: z3.IntVal}[type(value)](value)


def unknown(record, name):
    """A record whose every field is an unknown."""
    sorts, fields = {int: z3.Int, bool: z3.Bool}, get_type_hints(record)
    return record(*[Term(sorts[type](f"{name}.{field}")) for field, type in fields.items()])


class _Path:
    """One run. It takes the turnings given, and then the true side of each new branch."""

    current = None

    def __init__(self, turnings, untried):
        self.given, self.untried = turnings, untried
        self.taken, self.conditions, self.known = [], [], {}

    def branch(self, condition):
        # `conditions` keeps each expression alive, so z3 can't give its ID to another.
        if condition.get_id() not in self.known:
            if len(self.taken) < len(self.given):
                side = self.given[len(self.taken)]
            else:
                side = True
                self.untried.append([*self.taken, False])
            self.taken.append(side)
            self.conditions.append(condition if side else z3.Not(condition))
            self.known[condition.get_id()] = side
        return self.known[condition.get_id()]


def formula(predicate, *arguments):
    """A formula that is true of just those values for which the predicate is."""
    cases, untried = [], [[]]
    while untried:
        path = _Path.current = _Path(untried.pop(), untried)
        try:
            result = predicate(*arguments)
        finally:
            _Path.current = None
        if result is not False:
            cases.append(z3.And(*path.conditions, as_z3(result)))
    return z3.Or(cases)


def example(*formulas):
    """Values that make all the formulas true, or `None` if z3 proves that there are none."""
    solver = z3.Solver()
    solver.set(timeout=120_000)
    answer = solver.check(z3.And(formulas))
    if answer == z3.unknown:
        raise Undecided(solver.reason_unknown())
    if answer == z3.unsat:
        return None
    model = solver.model()
    return {name.name(): model[name] for name in sorted(model, key=str)}
