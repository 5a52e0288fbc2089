"""The public names, each with its signature and its docstring, which is Markdown with doctests."""

import ast
import enum
import inspect
import re
from functools import cache

import shanghai_rules as sh
from shanghai_rules._cards.reading import CardsLike

from .markup import fenced

# Programs get instances of these classes from the library, so no constructor is shown.
_NOT_CALLED = (
    *(sh.State, sh.View, sh.Rules, sh.TableMeld, sh.LegalActions, sh.Simulation),
    *(sh.Contract, enum.Enum, Exception),
)
_ALIASES = {"bots.Bot": sh.bots.Bot, "Action": sh.Action, "CardsLike": CardsLike}


@cache
def homes():
    """Each public name, and the module that the package takes it from."""
    imports = [n for n in ast.walk(ast.parse(inspect.getsource(sh))) if type(n) is ast.ImportFrom]
    found = {each.name: node.module for node in imports for each in node.names}
    public = {name: found[name] for name in sh.__all__ if name != "bots"}
    return public | {f"bots.{name}": "bots" for name in sh.bots.__all__}


def names(*modules):
    """The functions and then the classes of these modules or packages. Constants are left out."""
    found = [
        name
        for module in modules
        for name, home in homes().items()
        if home == module or (home.startswith(f"{module}.") and module != "bots")
    ]
    kinds = (inspect.isfunction, inspect.isclass)
    return [name for is_kind in kinds for name in found if is_kind(_value(name))]


def entries(*modules):
    return [_entry(name, _value(name)) for name in names(*modules)]


def _value(name):
    return getattr(sh.bots if "." in name else sh, name.rpartition(".")[2])


def _entry(name, value):
    module, _, name = f"shanghai_rules.{name}".rpartition(".")
    body = [f":module: {module}", _docstring(value)]
    if inspect.isfunction(value):
        return _directive("function", name + _signature(value), body)
    if issubclass(value, enum.Enum):
        body.append(f"Members: {', '.join(f'`{each.name}`' for each in value)}.")
    if issubclass(value, Exception):
        parent = value.__base__.__name__
        return _directive("exception", name, [*body[:1], f"A `{parent}`.", *body[1:]])
    if not issubclass(value, _NOT_CALLED) and value is not sh.Event:
        name += _signature(value).partition(" -> ")[0]
    return _directive("class", name, [*body, *_members(value)], fence="::::")


def _members(owner):
    for name, member in vars(owner).items():
        if name.startswith("_") or not member.__doc__:
            continue
        if isinstance(member, property):
            yield _directive("property", name, [_docstring(member)])
        elif inspect.isfunction(member):
            signature = re.sub(r"\(self(, )?", "(", _signature(member))
            yield _directive("method", name + signature, [_docstring(member)])


def _directive(kind, heading, body, fence=":::"):
    gap = "\n" if body[0].startswith(":module:") else "\n\n"
    return f"{fence}{{py:{kind}}} {heading}{gap}" + "\n\n".join([*body, fence])


def _docstring(value):
    paragraphs = inspect.getdoc(value).split("\n\n")
    return "\n\n".join(fenced("pycon", p) if p.startswith(">>>") else p for p in paragraphs)


def _signature(value):
    """The signature, with the long unions under their names, and no module paths."""
    text = str(inspect.signature(value))
    for name, alias in _ALIASES.items():
        text = text.replace(str(alias), name).replace(str(alias).replace(" | ", ", "), name)
    text = text.replace(" | ellipsis", "").replace("= Ellipsis", "= ...")
    text = re.sub(r"-> '(\w+)'", r"-> \1", text)
    text = re.sub(r"<function (\w+) at \w+>", r"\1", text)
    text = re.sub(r"<\w+\.\w+: ('[^']*')>", r"\1", text)
    text = re.sub(r"[+~]?\bT(_co)?\b", "T", text)
    return re.sub(r"\b(?!bots\.)(?:[a-z_]\w*\.)+(?=[A-Za-z])", "", text)
