"""A view as text. `fixtures/pictures.txt` has enough of them to show every entry."""

import re
import unicodedata

import pytest

import shanghai_rules as sh
from shanghai_rules._words.catalogue import built_in
from tests.support.play import after, whole_game
from tests.support.seeded import position

from .test_describe import ENGLISH, NAMES, Watched
from .test_wording import check

TABLE = [(0, "5H JK 7H 8H"), (1, "9C 9D 9H")]
PLAYING = position(sh.MAY_I, ["9S 4H KS", "2C 3D", "3C"], round=2, phase="play", table=TABLE)


def states():
    yield from (after(PLAYING, *[sh.Discard(0, "9S")] * count) for count in (0, 1))
    yield after(PLAYING, sh.Discard(0, "9S", shanghai=True))
    yield after(PLAYING, sh.Discard(0, "KS"), sh.DrawStock(1))
    for last_card in ("meld", "all-at-once"):
        rules = sh.FAMILY.replace({"ending.last_card": last_card})
        yield sh.new_game(rules, 3, seed=1, round=2, totals=[1, 20, 300], buys_left=[1, 0, 2])
    for round in (1, 7):
        rules = sh.MAY_I.replace({"ending.last_card": "discard"})
        last = position(rules, ["KS", "2C JK", "3C"], round=round, phase="play", table=TABLE)
        yield after(last, sh.Discard(0, "KS"))


def test_every_entry_is_reached_and_reads_well():
    lines, reached = [], set()
    for state in states():
        for seat, you in ((state.to_act, None), (None, None), (0, 1)):
            entries, view = Watched(), sh.view(state, seat)
            picture = sh.describe(view, names=NAMES[:2], you=you, language=entries)
            if not reached.issuperset(entries.used):
                spanish = sh.describe(view, names=NAMES[:2], you=you, language="es")
                lines += [picture, "-" * 80, spanish, "=" * 80]
            reached.update(entries.used)
    assert {key for key in ENGLISH if key.startswith("view.")} <= reached
    check("pictures.txt", lines)


def columns(line):
    seen = [sign for sign in line if unicodedata.category(sign) not in ("Mn", "Cf")]
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in seen)


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_fits_80_columns_and_loses_no_card(language):
    long = {f"words.{key}": "語" * 30 for key in ("set", "buy", "round")}
    hand = "2-3-4-5-6-7-8-9-10-J-Q-K-AS 2-3-4-5-6-7-8-9-10-J-Q-K-AD"
    table = [(1, "2-3-4-5-6-7-8-9-10-J-Q-K-AH"), (2, "9C 9D 9H")]
    crowded = position(sh.MAY_I.replace(long), [hand, "2C", "3C"], table=table)
    for state in (crowded, *[state for _, _, state in whole_game(sh.MAY_I)[::-40]]):
        view = sh.view(state, 0)
        picture = sh.describe(view, names=["W" * 200, "名" * 30, "a b " * 9], language=language)
        assert max(map(columns, picture.splitlines())) <= 80
        for card in (*view.hand, *[card for laid in view.table for card in laid.meld.cards]):
            assert card.is_joker or card.symbol in picture


@pytest.mark.parametrize(
    "name",
    ["名前", "Zoe\u0308", "a\n  3. b\r\x85\u2028", "\x1b[2J\b", "\u202eAnn", "", "{0}", "שרה"],
)
def test_an_odd_name_leaves_the_lines_in_order(name):
    view = sh.view(PLAYING, 0)
    lines = sh.describe(view, names=["Ann", name, "Cy"]).splitlines()
    assert len(lines) == len(sh.describe(view, names=NAMES).splitlines())
    assert len({columns(re.split(r"\d+ card", line)[0]) for line in lines[2:5]}) == 1
    assert "".join(lines).replace("\u2068שרה\u2069", "").isprintable()
    assert "שרה" not in "".join(lines).replace("\u2068שרה\u2069", "")


def test_a_meld_has_the_number_that_is_typed_for_it():
    view = sh.view(PLAYING, 0)
    (number,) = re.findall(r"(\d)\. .* 9♣ 9♦ 9♥", sh.describe(view))
    assert sh.parse_action(f"add 9s to {number}", view) == sh.LayOff(0, "9S", 1)


def test_a_catalogue_from_before_the_picture_goes_on_working():
    older = {key: text for key, text in built_in("es").items() if not key.startswith("view.")}
    assert "Your hand: 4♥ 9♠ K♠" in sh.describe(sh.view(PLAYING, 0), language=older)


def test_only_a_view_is_drawn_and_only_a_view_needs_no_game():
    with pytest.raises(TypeError, match="describe a seat's view"):
        sh.describe(PLAYING)
    with pytest.raises(TypeError, match="game must be a View, a State or Rules"):
        sh.describe(sh.Pass(0))
