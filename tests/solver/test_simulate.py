import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from statistics import fmean

import pytest

import shanghai_rules as sh
from shanghai_rules import _simulate

SHORT = sh.MAY_I.replace({"contracts": ["2 sets", "1 set, 1 run"], "ending.last_card": "discard"})


def figures(executor=None, **options):
    return sh.simulate(SHORT, 3, 8, executor=executor, **{"seed": "split"} | options)


def test_the_figures_are_the_same_however_the_games_are_split():
    with ThreadPoolExecutor(3) as threads:
        assert figures(threads) == figures() != figures(seed="other")
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        assert figures(processes) == figures()


def test_many_games_are_sent_in_batches():
    quick = SHORT.replace({"ending.turn_limit": 1})
    done = []
    with ThreadPoolExecutor(1) as thread:
        found = sh.simulate(
            quick, 3, 503, bots=sh.bots.passive, executor=thread, progress=done.append
        )
    assert found == sh.simulate(quick, 3, 503, bots=sh.bots.passive)
    assert (len(done), done[-1]) == (252, 503)
    assert (found.turns[0], found.blocked[0].value, found.void[0].value) == ((1, 0), 1, 0)


@pytest.mark.cluster
def test_on_a_dask_cluster():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        assert figures(client) == figures(client.get_executor()) == figures()


def test_each_seat_may_have_its_own_bot():
    found = figures(bots=[sh.bots.passive, sh.bots.greedy, sh.bots.passive])
    assert [share.value for share in found.wins] == [0, 1, 0]


def test_each_games_totals_are_those_of_its_seed():
    *_, last = _simulate.play(SHORT, [sh.bots.greedy] * 3, "split/5")
    assert (len(figures().totals), figures().totals[5]) == (8, last.totals)


def test_an_interruption_calls_back_the_games_that_have_not_begun():
    def interrupt(done):
        raise KeyboardInterrupt

    seen = set()

    def bot(view, rng):
        seen.add(rng)
        return sh.bots.passive(view, rng)

    quick = SHORT.replace({"ending.turn_limit": 3})
    with ThreadPoolExecutor(1) as thread, pytest.raises(KeyboardInterrupt):
        sh.simulate(quick, 3, 10**6, bots=bot, executor=thread, progress=interrupt)
    assert len(seen) <= 3 * 4 * 1001


def test_the_margins_match_the_tables():
    assert _simulate._share([0] * 10) == pytest.approx((0, 0.2775), abs=1e-4)  # Wilson
    assert _simulate._share([0, 1] * 50) == pytest.approx((0.5, 0.0962), abs=1e-4)
    values = [1, 2, 3, 4, 5]
    assert _simulate._mean(values) == pytest.approx((fmean(values), 1.963), abs=0.01)  # Student


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((3, 0), {}, "games must be"),
        ((9, 1), {}, "3 to 5"),
        ((3, 1), {"bots": [max]}, "1 bots for 3"),
    ],
)
def test_bad_input(arguments, options, cause):
    with pytest.raises(sh.ShanghaiError, match=cause):
        sh.simulate(SHORT, *arguments, **options)
