"""The proofs trust that a formula means what its Python does."""

from itertools import product

import pytest
import z3

from .symbolic import Term, Undecided, example, formula

X, Y = z3.Ints("x y")


@pytest.mark.parametrize(
    "predicate",
    [
        lambda x, y: 1 - x == y * 2 + 1 or -y > x - 1,
        lambda x, y: 0 <= x < y if x != 1 else not 2 * x + y >= 2,
        lambda x, y: min(x, y) <= 0 and (x, y) < (y, 1) and x in (y, -1),
        lambda x, y: (x > 0) == (sum([x, y]) > 0),
    ],
)
def test_a_formula_is_true_just_when_its_python_is(predicate):
    found = formula(predicate, Term(X), Term(Y))
    for x, y in product(range(-2, 3), repeat=2):
        value = z3.simplify(z3.substitute(found, (X, z3.IntVal(x)), (Y, z3.IntVal(y))))
        assert bool(value) == predicate(x, y)


@pytest.mark.parametrize("predicate", [lambda x: x // 2 == 0, lambda x: not x])
def test_what_has_no_translation_is_refused(predicate):
    with pytest.raises(TypeError):
        formula(predicate, Term(X))


def test_unknown_is_no_proof(monkeypatch):
    monkeypatch.setattr(z3.Solver, "check", lambda *_: z3.unknown)
    with pytest.raises(Undecided):
        example(X > 0)
