"""The files of the JavaScript package that are made from the library."""

import json
import re

import shanghai_rules as sh
from shanghai_rules._base import limits, sentences
from shanghai_rules._words.catalogue import LANGUAGES, built_in

from . import params, prose
from .schema import READING, enum, schema

_HEADER = "// Made from the Python library by `make generated`. Edit that, not this.\n\n"
# Shapes that the schema writes out in place, and that deserve a name.
_NAMED = {
    **{kind.__name__: enum(kind) for kind in (sh.Rank, sh.Suit, sh.Kind, sh.End, sh.Phase)},
    "Ending": enum(sh.Ending),
}
_PLAIN = {"string": "string", "integer": "number", "boolean": "boolean", "null": "null"}
_PYTHON_ONLY = (
    "view.",
    "action.",
    "reading",
    "verdict.",
    "arrangement.",
    "pad.",
    "advice",
    "spoken",
    "refusal.history.",
)
# The names of these would hide a part of JavaScript, or of the browser.
_RENAMED = {"Record": "GameRecord", "Event": "GameEvent"}


def _literal(value, indent=None):
    return json.dumps(value, ensure_ascii=False, indent=indent)


def _key(name):
    return name if name.isidentifier() else _literal(name)


def _block(lines):
    return "{\n" + "".join(f"  {line}\n" for each in lines for line in each.splitlines()) + "}"


def _type(shape):
    named = _NAMED | {"Reading": READING}
    return next((name for name in named if named[name] == shape), None) or _written_out(shape)


def _written_out(shape):
    match shape:
        case {"$ref": path}:
            return path.rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"enum": values}:
            return " | ".join(map(_literal, values))
        case {"const": value}:
            return _literal(value)
        case {"items": item}:
            inner = _type(item)
            return f"readonly {inner}[]" if inner.isidentifier() else f"readonly ({inner})[]"
        case {"properties": fields, "required": required}:
            named = _block(_field(name, each, name in required) for name, each in fields.items())
            by_card = " & Readonly<Partial<Record<Card, number>>>"
            return named + by_card * ("patternProperties" in shape)
        case {"additionalProperties": value}:
            return f"Readonly<Record<string, {_type(value)}>>"
    return _PLAIN[shape["type"]]


def _field(name, shape, required=True):
    about = f"/** {shape['description']} */\n" if "description" in shape else ""
    return f"{about}readonly {_key(name)}{'' if required else '?'}: {_type(shape)};"


def types():
    shapes = {
        _RENAMED.get(name, name): _written_out(shape)
        for name, shape in (schema()["$defs"] | _NAMED).items()
    }
    shapes["Verdict<Reading = Meld | readonly Meld[] | Action>"] = shapes.pop("Verdict")
    shapes["Rules"] = "TableRules & { readonly format: 1 }"
    shapes["Params"] = _block(_field(*each) for each in params.shapes().items())
    shapes["Code"] = "keyof Params"
    own = {"code": {"$ref": "C"}, "params": {"$ref": "Params[C]"}}
    plain = schema()["$defs"]["Violation"]
    violation = _written_out(plain | {"properties": plain["properties"] | own})
    shapes["Violation"] = f"{{ [C in Code]: {violation} }}[Code]"
    return "\n".join(f"export type {name} = {shape};\n" for name, shape in shapes.items())


def _test(shape):
    """The schema of an option, as a call of the functions in `js/src/rules/allowed.ts`."""
    match shape:
        case {"anyOf": [one, {"items": each}]} if one == each:
            return f"byRound({_test(one)})"
        case {"anyOf": _} | {"enum": _} | {"const": _} | {"type": "null"}:
            return f"oneOf({', '.join(_choices(shape))})"
        case {"minimum": low, "maximum": high}:
            return f"whole({low}, {high})"
        case {"items": {"pattern": pattern}, "maxItems": most}:
            return f"someOf(/{pattern}/, {most})"
        case {"items": {"pattern": pattern}}:
            return f"someOf(/{pattern}/, Infinity, 1)"
        case {"properties": fields}:
            (each,) = {_test(field) for field in fields.values()}
            others = "".join(f", /{pattern}/" for pattern in shape.get("patternProperties", ()))
            return f"forEach({_literal(list(fields))}, {each}{others})"
        case {"additionalProperties": value}:
            return f"forEach([], {_test(value)}, /^[0-9]+$/)"
    return {"string": "text", "boolean": "flag"}[shape["type"]]


def _choices(shape):
    """The values that a schema allows by name, and a test for each other kind of value."""
    match shape:
        case {"anyOf": choices}:
            return [choice for each in choices for choice in _choices(each)]
        case {"enum": values}:
            return [*map(_literal, values)]
        case {"const": value}:
            return [_literal(value)]
        case {"type": "null"}:
            return ["null"]
    return [_test(shape)]


def _option(name, shape):
    if "description" not in shape:
        return f"{name}: {_block(_option(*each) for each in shape['properties'].items())},"
    absent = f", {_literal(shape['default'])}" if "default" in shape else ""
    return f"{name}: [{_test(shape)}{absent}],"


def options():
    fields = schema()["$defs"]["TableRules"]["properties"]
    table = _block(_option(*each) for each in fields.items())
    used = sorted({*re.findall(r"\b\w+(?=\()", table), "flag", "text"})
    return (
        f'import {{ {", ".join(used)}, type Options }} from "../rules/allowed.js";\n\n'
        f"export const OPTIONS: Options = {table};\n"
    )


def variants():
    imports = 'import { frozen } from "../frozen.js";\nimport type { Rules } from "./types.js";\n'
    return imports + "".join(
        f"\nexport const {name.upper().replace('-', '_')}: Rules = "
        f"/* @__PURE__ */ frozen({_literal(sh.to_data(sh.preset(name)), 2)});\n"
        for name in prose.VARIANTS
    )


def _camel(name):
    return re.sub("_(.)", lambda letter: letter[1].upper(), name.lower())


def _path_of(key):
    """Where a catalogue's entry is among the sentences, if a validator can say it.

    The sentences of a refusal that has only cases are one object, with a key for each case.
    """
    if not re.fullmatch(
        r"refusal\.((meld|set|run|contract)\..*|lay-off\.(fit|full|takes))|contract\.or", key
    ):
        return ()
    stem, _, case = key.rpartition(".")
    is_case = stem.count(".") == 2 and stem not in built_in("en")
    name = _camel(re.sub(r"[.-]", "_", (stem if is_case else key).removeprefix("refusal.")))
    return (name, case) if is_case else (name,)


def _error(name, text):
    """A sentence with blanks is a function, which takes them in the order of their first use."""
    blanks = ", ".join(f"{each}: Blank" for each in dict.fromkeys(re.findall(r"{(\w+)}", text)))
    value = f"({blanks}): string => `{text.replace('{', '${')}`" if blanks else _literal(text)
    return f"export const {_camel(name)} = {value};\n"


def messages():
    """An export for each error and refusal, so that a bundle holds only those that it can say."""
    errors = "".join(_error(name, text) for name, text in vars(sentences).items() if name.isupper())
    texts = {}
    for key, text in built_in("en").items():
        match _path_of(key):
            case [name]:
                texts[name] = text
            case [name, case]:
                texts.setdefault(name, {})[case] = text
    return f"type Blank = string | number;\n\n{errors}" + "".join(
        f"export const {name} = {_literal(text, 2)}{' as const' * isinstance(text, dict)};\n"
        for name, text in texts.items()
    )


def _english(key, text):
    """An English entry, which shares its text with the sentences where it can."""
    match _path_of(key):
        case [name]:
            return f"{_literal(key)}: say.{name},"
        case [name, case]:
            return f"...cases({_literal(key.removesuffix(f'.{case}'))}, say.{name}),"
    return _entry(key, text)


def _entry(key, text):
    return f"{_literal(key)}: {_literal(text)},"


def catalogue(code):
    """Without the entries for what only Python has."""
    entries = [
        (key, text) for key, text in built_in(code).items() if not key.startswith(_PYTHON_ONLY)
    ]
    start = f"export const {code.upper()}: Readonly<Record<string, string>> ="
    if code != "en":
        return f"{start} {_block(_entry(*each) for each in entries)};\n"
    imports = 'import { cases } from "../words/cases.js";\nimport * as say from "./sentences.js";\n'
    table = _block(dict.fromkeys(_english(*each) for each in entries))
    # A bundler can't tell by itself that spreading the cases has no side effect.
    return f"{imports}\n{start} /* @__PURE__ */ (() => ({table}))();\n"


def most():
    wanted = ("MAX_TEXT", "MAX_CARDS", "MAX_READINGS", "MAX_SEARCH_STEPS")
    return "".join(f"export const {name} = {getattr(limits, name):_};\n" for name in wanted)


_MAKERS = {
    "types": types,
    "options": options,
    "variants": variants,
    "sentences": messages,
    "limits": most,
    **{code: lambda code=code: catalogue(code) for code in LANGUAGES},
}
FILES = {
    f"js/src/generated/{name}.ts": lambda make=make: _HEADER + make()
    for name, make in _MAKERS.items()
}
