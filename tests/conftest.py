import os

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.caches import empty_caches

pytest.register_assert_rewrite("tests.support")

MUTATING = "MUTANT_UNDER_TEST" in os.environ

# Seeded and untimed, so that a run gives the same answer on any machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.explicit, Phase.generate] + [Phase.shrink] * (not MUTATING),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=MUTATING)
def _empty_caches():
    """mutmut runs a mutant only on the tests that it saw call that code, which a cache hides."""
    if os.environ["MUTANT_UNDER_TEST"] == "stats":
        empty_caches()
