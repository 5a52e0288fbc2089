"""Pictures from `svg`, for the guide. The README's is written by `make generated`."""

import shanghai_rules as sh

from .markup import styled


def table():
    melds = [(1, "9C 9D JK"), (1, "4S 5S 6S 7S 8S"), (2, "QC QH QS"), (2, "5H JK 7H 8H")]
    hands = ["3C 4C 6C JD JH JS KS AD 9H 2D JK", "2C 10D KH", "3D 4H 10S AS"]
    state = sh.position(sh.MAY_I, hands, round=2, table=melds, discards="5C", seed=0)
    return sh.svg(sh.view(state, 0), names=["Ann", "Bo", "Cy"])


def gallery():
    values = [
        sh.validate_meld("9S 9D JK JK", sh.MAY_I),
        sh.validate_meld("5H 6H 7H JK", sh.MAY_I),
        sh.arrange("3S 4S 6S 7H 7D 7C KC", sh.MAY_I, 2),
    ]
    # A blank line would end Markdown's block of HTML.
    drawn = [each.replace("\n", " ") for each in (*map(sh.svg, values), table())]
    return [styled("gallery", *[f"<div>{each}</div>" for each in drawn])]
