"""How long each command takes to give its first answer, and `atiende eval` its last.

Run it with `python -m bench.startup`. Each figure is the median of the runs.
"""

import argparse
import compileall
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from statistics import median
from subprocess import PIPE
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from bench.compare.processes import CLEAN, ROOT
from bench.large import write_business
from tests.fakes import FakeMeta, FakeModel
from tests.support.process import ATIENDE, Served
from tests.support.talk import LUCIA, reading

IMPORT = [sys.executable, "-c", "from atiende import open_desk; print('ready')"]
PLAIN, OPEN = "quiero salsa", "mi prima dice que lo de ustedes es otro cuento"


def spent(process, started):
    return perf_counter() - started, sum(process.cpu_times()[:2])


def until(expected, command, env=(), text=""):
    """Until the command prints `expected`, given a customer's `text`."""
    started, env = perf_counter(), os.environ | dict(env)
    with psutil.Popen(command, env=env, stdin=PIPE, stdout=PIPE, text=True) as process:
        with suppress(BrokenPipeError):
            print(json.dumps({"from": LUCIA, "text": text}), file=process.stdin, flush=True)
        assert any(expected in line for line in process.stdout), command
        taken = spent(process, started)
        process.kill()
    return taken


def chat(business, text, calls, env=()):
    command = [*ATIENDE, "chat", "--json", "--business", business]
    return until(f'"model_calls": {calls}', command, env, text)


def serve(business, env):
    """On a new database, which it has to create."""
    with TemporaryDirectory() as folder:
        started = perf_counter()
        with Served(Path(folder), business, env) as served:
            return spent(psutil.Process(served.process.pid), started)


def main(runs):
    compileall.compile_dir(ROOT / "atiende", quiet=1)  # as installing does
    with TemporaryDirectory() as scratch, FakeModel() as model, FakeMeta() as meta:
        os.environ.update(CLEAN, TMPDIR=scratch)  # a killed chat leaves its database there
        large = str(write_business(Path(scratch, "large")))
        model.answer = lambda _: reading("off_topic")
        tests = [*ATIENDE, "eval", ROOT / "tests/conversations"]
        ways = {
            "--help": (runs, until, "Usage", [*ATIENDE, "--help"]),
            "from atiende import open_desk": (runs, until, "ready", IMPORT),
            "chat, no key": (runs, chat, "studio", PLAIN, 0),
            "chat, a key, no call": (runs, chat, "studio", PLAIN, 0, model.env),
            "chat, a key, one call": (runs, chat, "studio", OPEN, 1, model.env),
            "chat, no key, large business": (1, chat, large, PLAIN, 0),
            "serve, no key": (runs, serve, "studio", meta.env),
            "serve, a key": (runs, serve, "studio", meta.env | model.env),
            "serve, no key, large business": (1, serve, large, meta.env),
            "eval tests/conversations": (1, until, " passed", tests),
        }
        print(f"{'Seconds':32}{'wall':>6}{'CPU':>6}")
        for label, (count, measure, *arguments) in ways.items():
            taken = [measure(*arguments) for _ in range(count)]
            wall, cpu = map(median, zip(*taken, strict=True))
            print(f"{label:32}{wall:6.2f}{cpu:6.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    main(parser.parse_args().runs)
