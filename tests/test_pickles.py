"""Pickles hold public facts under public names, and those of every release still open."""

import copy
import pickle
import pickletools
from operator import attrgetter
from pathlib import Path

import attrs
import pytest

import shanghai_rules as sh
from tests.support.samples import PLAYING, one_of_each, parts

RELEASES = {
    path.stem: pickle.loads(path.read_bytes())
    for path in sorted((Path(__file__).parent / "fixtures").glob("values-*.pickle"))
}
VALUES, PARTS = one_of_each(), parts()


def assert_same(opened, value):
    assert type(opened) is type(value)
    assert str(opened) == str(value)
    assert vars(opened) == vars(value) if isinstance(value, Exception) else opened == value


def test_there_is_a_sample_of_every_public_type():
    classes = {name for name in sh.__all__ if isinstance(getattr(sh, name), type)}
    assert classes - VALUES.keys() == {"Event"}


@pytest.mark.parametrize(("release", "name"), [(r, name) for r in RELEASES for name in RELEASES[r]])
def test_a_released_pickle_opens(release, name):
    opened = pickle.loads(RELEASES[release][name])
    if name == "SearchLimitError":
        assert type(opened) is sh.SearchLimitError
    elif name in VALUES | PARTS:
        assert_same(opened, (VALUES | PARTS)[name])
    else:
        assert opened is attrgetter(name)(sh)


@pytest.mark.parametrize("release", RELEASES)
def test_play_goes_on_from_a_released_pickle(release):
    opened = pickle.loads(RELEASES[release]["State"])
    assert sh.to_json(opened) == sh.to_json(PLAYING)
    assert list(sh.legal_actions(opened)) == list(sh.legal_actions(PLAYING))
    assert sh.best_play(opened) == sh.best_play(PLAYING)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_value_comes_back(protocol):
    for value in (VALUES | PARTS).values():
        assert_same(pickle.loads(pickle.dumps(value, protocol)), value)


@pytest.mark.parametrize("name", VALUES)
def test_a_pickle_names_nothing_private(name):
    words = {word for _, word, _ in pickletools.genops(pickle.dumps(VALUES[name]))}
    private = [word for word in words if isinstance(word, str) and "._" in f".{word}"]
    assert private in ([], ["_restore"])


def test_a_copy_of_an_immutable_value_is_the_value():
    for value in (VALUES | PARTS).values():
        if not isinstance(value, Exception):
            assert copy.copy(value) is value
            assert copy.deepcopy(value) is value


@attrs.frozen
class Noted(sh.Violation):
    notes: list


def test_an_apps_own_subclass_is_pickled_and_copied_whole():
    noted = Noted("a.b", "Text.", (), {}, ["seen"])
    assert pickle.loads(pickle.dumps(noted)) == copy.deepcopy(noted) == noted
    assert copy.deepcopy(noted).notes is not noted.notes


def test_states_that_are_opened_one_by_one_share_their_rules():
    one, other = (pickle.loads(pickle.dumps(PLAYING)) for _ in range(2))
    assert one.rules is other.rules
