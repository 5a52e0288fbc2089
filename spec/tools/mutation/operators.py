"""The mutants of the model: each has one small change to one place."""

import ast
from collections import Counter
from copy import copy
from itertools import pairwise
from typing import NamedTuple

from .copies import sources

# What no vector is meant to cover: the list of exports, and the judge of the solver's arrangements.
LEFT_OUT = ("__init__.", "hands.is_arrangement")

_OPPOSITES = [
    *((ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn), (ast.And, ast.Or)),
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.BitOr, ast.BitAnd)),
    *((ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv)),
]
_OPERATORS = dict([*_OPPOSITES, *map(reversed, _OPPOSITES)])
_OPERATORS |= {ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult}
_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}
_CHECKS = ("need", "keep", "check_", "chosen_", "meld_readings", "lay_down_readings")


class Mutant(NamedTuple):
    name: str
    module: str
    # The line of the statement that must run for the change to matter.
    line: int
    source: str


def _with(node, **fields):
    node = copy(node)
    vars(node).update(fields)
    return node


def _is_condition(node, parent):
    match parent:
        case ast.If(test=test) | ast.IfExp(test=test) | ast.match_case(guard=test):
            return node is test
    return isinstance(parent, ast.comprehension) and node in parent.ifs


def _is_in_no_answer(node, parent):
    """Whether it is the `strict` of a zip, or the code for refused rules, which `changed` drops."""
    if isinstance(parent, ast.keyword):
        return parent.arg == "strict"
    return isinstance(node, ast.Constant) and str(node.value).startswith("rules.")


def _replacements(node, parent):
    if _is_in_no_answer(node, parent):
        return
    if _is_condition(node, parent):
        yield from (ast.Constant(True), ast.Constant(False))
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield _with(node, ops=[*ops[:at], _OPERATORS[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(op=op, values=values):
            yield _with(node, op=_OPERATORS[type(op)]())
            for at in range(len(values)):
                yield _with(node, values=values[:at] + values[at + 1 :])
        case ast.BinOp(op=op) | ast.AugAssign(op=op):
            yield _with(node, op=_OPERATORS[type(op)]())
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        # Text in brackets is a key, and a wrong one would only crash.
        case ast.Constant(value=str(value)):
            if not isinstance(parent, ast.Subscript | ast.Expr | ast.JoinedStr):
                yield ast.Constant(value + "?")
        case ast.Name(id=name) if name in _NAMES:
            yield ast.Name(_NAMES[name])
    match node:
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Raise():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Subscript(), *_]):
            yield ast.Pass()


def _is_check(statement):
    call = statement.value if isinstance(statement, ast.Expr | ast.Assign | ast.Return) else None
    return isinstance(call, ast.Call) and ast.unparse(call.func).startswith(_CHECKS)


def _changes(node, parent, line):
    """For each change under a node: its statement's line, its parent, and the old and new nodes."""
    if isinstance(node, ast.stmt) and not (isinstance(parent, ast.If) and parent.orelse == [node]):
        line = node.lineno
    for new in _replacements(node, parent):
        yield line, parent, [node], [new]
    for first, second in pairwise(node.body if isinstance(node, ast.FunctionDef) else []):
        if _is_check(first) and _is_check(second) and not isinstance(second, ast.Return):
            yield first.lineno, node, [first, second], [second, first]
    if not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            yield from _changes(child, node, line)


def _spliced(source, old, new):
    lines = source.encode().splitlines(keepends=True)

    def offset(line, column):
        return sum(map(len, lines[: line - 1])) + column

    data = b"".join(lines)
    for was, now in reversed(list(zip(old, new, strict=True))):
        text = ast.unparse(now) if isinstance(now, ast.stmt) else f"({ast.unparse(now)})"
        start, end = offset(was.lineno, was.col_offset), offset(was.end_lineno, was.end_col_offset)
        data = data[:start] + text.encode() + data[end:]
    return data.decode()


def _described(parent, old, new):
    was, now = ("; ".join(map(ast.unparse, nodes)) for nodes in (old, new))
    if len(old) > 1:
        return f"{was} -> the other way round"
    if isinstance(old[0], ast.Constant | ast.Name) and isinstance(parent, ast.expr | ast.keyword):
        around = ast.unparse(parent)
        return f"{was} -> {now}" + (f" in {around}" if len(around) <= 50 else "")
    return f"{was} -> {now}"


def mutants():
    """Every mutant. Its name has no line number, so that it outlasts changes elsewhere."""
    seen = Counter()
    for module, source in sources().items():
        tree = ast.parse(source)
        for top in tree.body:
            target = top.targets[0].id if isinstance(top, ast.Assign) else ""
            where = f"{module}.{getattr(top, 'name', target)}"
            if where.startswith(LEFT_OUT):
                continue
            for line, parent, old, new in _changes(top, tree, top.lineno):
                name = f"{where}: {_described(parent, old, new)}"
                seen[name] += 1
                name += f" ({seen[name]})" if seen[name] > 1 else ""
                yield Mutant(name, module, line, _spliced(source, old, new))
