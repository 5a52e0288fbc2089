"""One table server for each module of tests that wants one."""

import pytest

from .table_server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("table")) as server:
        yield server
