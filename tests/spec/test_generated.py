"""The files that are drawn from the spec are fresh."""

import pytest

from spec.tools import generate


@pytest.mark.parametrize("path", generate.FILES)
def test_it_is_not_stale(path):
    fresh = (generate.ROOT / path).read_text(encoding="utf-8") == generate.FILES[path]()
    assert fresh, "run `make generated`"
