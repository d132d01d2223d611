import os
import time

import pytest

from mazeart.core import parallel
from mazeart.core.errors import InputError
from mazeart.core.units import parse_paper
from mazeart.core.workers import TookTooLongError, WaitedTooLongError, WorkerDiedError, Workers


def test_a_failing_or_dying_call_costs_no_other():
    with Workers(1) as workers:
        calls = [workers.submit(*call) for call in ((abs, -1), (os._exit, 3), (int, "x"), (abs, -2))]
        assert [type(call.exception()) for call in calls[1:3]] == [WorkerDiedError, ValueError]
        assert [calls[0].result(), calls[3].result()] == [1, 2]


def test_a_slow_call_is_stopped_and_one_left_waiting_is_turned_away():
    with Workers(1, seconds=2, patience=1.9) as workers:
        while workers.submit(int).exception():
            pass
        slow, waiting = workers.submit(time.sleep, 600), workers.submit(int)
        with pytest.raises(TookTooLongError):
            slow.result()
        with pytest.raises(WaitedTooLongError):
            waiting.result()


def test_spread_keeps_the_order_across_processes(monkeypatch):
    monkeypatch.setattr(parallel, "_WORTH_SECONDS", -1)
    monkeypatch.setattr(parallel, "_BATCH_SECONDS", 1e-7)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    assert list(parallel.spread(str, range(50), None)) == [str(number) for number in range(50)]
    assert len(set(parallel.spread(eval, ["__import__('os').getpid()"] * 50, None))) > 1


@pytest.mark.parametrize("cores", [2, 5])
def test_shared_workers_outlast_a_spread_and_its_first_error(monkeypatch, cores):
    monkeypatch.setattr(parallel, "_WORTH_SECONDS", -1)
    monkeypatch.setattr(parallel, "_BATCH_SECONDS", 1e-7)
    monkeypatch.setattr(parallel, "_cores", lambda: cores)

    def processes():
        return set(parallel.spread(eval, ["__import__('os').getpid()"] * 40, None))

    with parallel.sharing_workers():
        seen = processes()
        with pytest.raises(InputError) as raised:
            list(parallel.spread(parse_paper, ["a4"] * 3 + [f"bad{number}" for number in range(9)], None))
        assert "bad0" in str(raised.value)
        seen |= processes()
    assert 1 < len(seen) <= (2 if cores == 2 else 6)


def test_an_abandoned_call_frees_its_worker():
    with Workers(1) as workers:
        slow, waiting = workers.submit(time.sleep, 600), workers.submit(time.sleep, 600)
        workers.abandon(waiting)
        while not slow.done():
            if slow.running():
                workers.abandon(slow)
            time.sleep(0.01)
        assert (type(slow.exception()), waiting.cancelled()) == (WorkerDiedError, True)
        assert workers.submit(abs, -1).result() == 1


def test_calls_fail_when_no_worker_can_start(monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-python")
    with Workers(2) as workers:
        assert [type(workers.submit(int).exception(timeout=60)) for _ in range(3)] == [WorkerDiedError] * 3
