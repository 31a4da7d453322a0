"""Starts the systems that are compared, and warms them up."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from atiende.runtime.logs import configure_logs
from bench.compare.answers import Recorded
from bench.compare.processes import run_atiende, run_baseline
from bench.compare.rounds import play_round
from bench.compare.systems import HOSTING, Atiende, Baseline
from bench.compare.workload import record
from tests.fakes import FakeModel

SYSTEMS = ("atiende", "langchain", "supervisor", "agno")
_WARMING_PER_SECOND = 40


@contextmanager
def open_systems(names, cases, folder, exchange, baseline_python):
    with ExitStack() as stack:

        def start(name):
            (place := folder / name).mkdir()
            model, home = stack.enter_context(FakeModel()), exchange.new_number()
            env = home.env | model.env
            if name != "atiende":
                server = stack.enter_context(run_baseline(place, name, baseline_python, env))
                return Baseline(name, server, model, exchange)
            lead = home.set_clock(min(case.script.now for case in cases))
            env |= HOSTING | {"BENCH_LEAD": str(lead)}
            # With a business of its own, it starts up just as a one-business server does.
            server = stack.enter_context(run_atiende(place, "shop", env))
            return Atiende(server, model, exchange, cases)

        with ThreadPoolExecutor(1) as pool:  # they start while the cases are rehearsed
            starting = [pool.submit(start, name) for name in names]
            conversations = _rehearse(cases, folder)
        systems = [started.result() for started in starting]
        for system in systems:
            system.expect(conversations)
            play_round(system, per_second=_WARMING_PER_SECOND)
        yield systems


def _rehearse(cases, folder):
    configure_logs(logging.WARNING)
    with FakeModel() as model:
        model.answer = Recorded()
        return asyncio.run(record(cases, model, folder))
