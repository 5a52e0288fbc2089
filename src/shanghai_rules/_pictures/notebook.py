"""The tables that a notebook shows."""

from html import escape

from .._base.wording import capital, noun
from .._formats.rules_file import toml_value
from .._real_cards.scorepad import Scorepad
from .._rules.rules import Rules, written_values
from .._telling.describing import scene_for
from .._telling.tables import Rows, pad_rows


def html(value: Rules | Scorepad) -> str:
    if isinstance(value, Scorepad):
        return table(pad_rows(scene_for(value, None, None, None, "en"), value), value.rules.name)
    rounds = [(capital(noun(value.words.round)), "Contract", "Cards dealt")]
    for number in range(1, value.rounds + 1):
        round = value.round(number)
        rounds.append((str(number), str(round.contract), str(round.cards)))
    options = [(key, toml_value(each)) for key, each in written_values(value).items() if "." in key]
    folded = f"<details><summary>Options</summary>{table([('Key', 'Value'), *options])}</details>"
    return table(rounds, value.name) + folded


def table(rows: Rows, caption: str = "") -> str:
    heading, *body = [
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for tag, row in zip(["th"] + ["td"] * (len(rows) - 1), rows, strict=True)
    ]
    return (
        f"<table><caption>{escape(caption)}</caption><thead><tr>{heading}</tr></thead>"
        f"<tbody>{''.join(f'<tr>{row}</tr>' for row in body)}</tbody></table>"
    )
