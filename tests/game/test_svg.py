"""Pictures, and what a notebook shows. `tests/browser/test_svg.py` looks at the pixels."""

from xml.etree import ElementTree

import pytest

import shanghai_rules as sh
from shanghai_rules._pictures.faces import face
from tests.support.refusals import with_rules
from tests.support.samples import HEARTS, STATE, one_of_each

SAMPLES = one_of_each()
HOSTILE = ['<script>&"', "\x00\x1b[31m\ud800\uffff", "</text>" * 30]


def texts(picture, tag="text"):
    return [each.text for each in ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")]


def marked(verdict):
    picture = sh.svg(verdict)
    return " ".join(
        str(card) for card in sh.CARDS for _ in range(picture.count(face(card, at_fault=True)))
    )


def test_each_card_has_its_own_drawing_with_no_text():
    pictures = {sh.svg(card).partition("</title>")[2] for card in sh.CARDS}
    assert len(pictures) == 53
    assert texts(sh.svg(sh.CARDS)) == []


def test_a_wild_card_shows_what_it_stands_for():
    assert face(sh.CARDS[-1], HEARTS.stands_for[1]) in sh.svg(HEARTS)


def test_a_verdict_marks_the_cards_at_fault_among_the_rest():
    verdict = sh.validate_meld("9S 9D JK JK", sh.MAY_I)
    assert marked(verdict) == marked(sh.from_json(sh.to_json(verdict), sh.Verdict)) == "JK JK"
    assert face(sh.parse_card("9S")) in sh.svg(verdict)
    assert "A meld may hold only one joker." in texts(sh.svg(verdict))
    assert "comodín" in sh.svg(verdict, sh.MAY_I, language="es")
    with pytest.raises(TypeError, match="game"):
        sh.svg(verdict, language="es")


def test_a_copy_in_a_sound_group_is_not_marked():
    picture = sh.svg(sh.validate_contract(["8S 8D 8H", "9C 9D 8S"], sh.MAY_I, 1))
    eight = sh.parse_card("8S")
    assert 0 < picture.index(face(eight)) < picture.index(face(eight, at_fault=True))


def test_every_refusal_can_be_drawn():
    for violation, game in with_rules():
        said = " ".join(texts(sh.svg(sh.Verdict((), (violation,)), game)))
        assert said.endswith(sh.describe(violation, game))


def test_a_state_is_drawn_as_a_spectator_sees_it():
    assert sh.svg(STATE) == STATE._repr_svg_() == sh.svg(sh.view(STATE, None))
    guess = sh.sample_state(sh.view(STATE, 1), 5)
    assert sh.svg(sh.view(guess, 1)) == sh.svg(sh.view(STATE, 1)) != sh.svg(STATE)


def test_names_stay_text():
    picture = sh.svg(STATE, names=HOSTILE)
    assert '<script>&"' in texts(picture)
    assert {each.tag.partition("}")[2] for each in ElementTree.fromstring(picture).iter()} == {
        *("svg", "title", "rect", "text", "path", "g")
    }


@pytest.mark.parametrize("name", ["Card", "Meld", "Verdict", "Arrangement", "View", "State"])
def test_it_draws_itself_in_a_notebook(name):
    picture = SAMPLES[name]._repr_svg_()
    assert picture == sh.svg(SAMPLES[name])._repr_svg_()
    assert all(texts(picture, "title"))


def test_tables_in_a_notebook():
    rules = sh.MAY_I.replace({"name": "<b>", "words.set": "<i>"})
    pad = sh.Scorepad(rules, HOSTILE).end_round([0, 45, 20])
    cells = {}
    for value in (rules, pad, SAMPLES["Simulation"]):
        page = ElementTree.fromstring(f"<div>{value._repr_html_()}</div>")
        cells[type(value)] = [each.text for each in page.iter() if each.tag in ("td", "th")]
    assert {"2 <i>s of 3", "melds.ace", '"high"'} <= {*cells[sh.Rules]}
    assert {'<script>&"', "45"} <= {*cells[sh.Scorepad]}
    assert "25.0% ±  3.1" in cells[sh.Simulation]


def test_the_words_of_a_picture():
    def said(hand, **how):
        return texts(sh.svg(sh.arrange(hand, sh.MAY_I, 1), **how), "title")[0].splitlines()

    assert said("JC JD QH QS QC AS") == [
        "1 card short of the contract.",
        "jack of clubs, jack of diamonds; queen of clubs, queen of hearts, queen of spades",
        "Spare: ace of spades",
        "Would help: jack of clubs, jack of diamonds, jack of hearts, jack of spades joker",
    ]
    assert said("KC KD 5H 5S")[0] == "2 cards short of the contract."
    assert said("KC KD KS 5H 5S 5S", language="es")[0] == "El contrato está completo."
    assert "That isn't legal." in texts(sh.svg(sh.validate_meld("KC", sh.MAY_I)))
