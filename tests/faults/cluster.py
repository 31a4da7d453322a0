"""An installation, as real processes behind a balancer."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from atiende.settings import Settings
from tests.faults.balancer import Balancer
from tests.faults.model import UnreliableModel
from tests.support import postgres, redis
from tests.support.process import ATIENDE

_ROOT = Path(__file__).parents[2]
_ADMIN_TOKEN = "test-admin-token"
_START_SECONDS = 120


class Process:
    """It has a model of its own, which tells when it is in mid-turn."""

    def __init__(self, name, command, folder, env, model):
        port = postgres.free_port()
        self.url, self.log = f"http://127.0.0.1:{port}", folder / f"{name}.log"
        self.model, self.ready = model, False
        self._command = [*command, "--port", str(port)]
        self._folder, self._env = folder, env | model.env

    def __enter__(self):
        self.launch()
        return self

    def __exit__(self, *exception):
        self.kill()

    def launch(self):
        with self.log.open("ab") as log:
            self._child = subprocess.Popen(
                self._command, cwd=self._folder, env=self._env, stdout=log, stderr=log
            )

    def wait_until_ready(self):
        deadline = time.monotonic() + _START_SECONDS
        with httpx.Client(trust_env=False, verify=False) as http:
            while not self.has_ended and time.monotonic() < deadline:
                with suppress(httpx.HTTPError):
                    http.get(f"{self.url}/healthz").raise_for_status()
                    self.ready = True
                    return
                time.sleep(0.1)
        raise RuntimeError(f"{self.log.stem} did not start:\n{self.log.read_text()[-2000:]}")

    @property
    def has_ended(self):
        return self._child.poll() is not None

    def kill(self):
        self.ready = False
        self._child.kill()
        self._child.wait()

    def freeze(self):
        self.ready = False
        self._child.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._child.send_signal(signal.SIGCONT)
        self.ready = True


@dataclass(frozen=True)
class Cluster:
    url: str
    database_url: str
    webs: list[Process]
    workers: list[Process]
    postgres: postgres.Server | None
    redis: redis.Server | None

    @property
    def processes(self):
        return [*self.webs, *self.workers]

    def host(self, salon):
        httpx.post(
            f"{self.url}/api/businesses",
            json=salon.registration,
            headers={"Authorization": f"Bearer {_ADMIN_TOKEN}"},
            timeout=60,
            trust_env=False,
            verify=False,
        ).raise_for_status()
        salon.meta.webhook_url = self.url


@contextmanager
def running(folder, plan, model_mishaps):
    with ExitStack() as stack:
        env = _environment(plan)
        program = (
            [sys.executable, "-m", "tests.faults.broken", plan.broken] if plan.broken else ATIENDE
        )

        def launch(name, *arguments):
            model = stack.enter_context(UnreliableModel(model_mishaps))
            return stack.enter_context(Process(name, [*program, *arguments], folder, env, model))

        if plan.sqlite:
            database = broker = None
            env["DATABASE_URL"] = f"sqlite:///{folder}/desk.db"
            webs, workers = [launch("serve", "serve")], []
        else:
            database = stack.enter_context(postgres.running())
            broker = stack.enter_context(redis.running())
            env |= {"DATABASE_URL": database.new_database(), "REDIS_URL": broker.url}
            webs = [launch(f"web-{n}", "serve", "--no-workers") for n in range(plan.webs)]
            workers = [launch(f"worker-{n}", "worker") for n in range(plan.workers)]
        for process in (*webs, *workers):
            process.wait_until_ready()
        balancer = stack.enter_context(Balancer([web.url for web in webs]))
        yield Cluster(balancer.url, env["DATABASE_URL"], webs, workers, database, broker)


def _environment(plan):
    """A developer's own keys must never reach the run."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name.lower() not in Settings.model_fields
        and not name.startswith(("OPENAI_", "LANGSMITH_"))
    }
    return inherited | {
        "PYTHONPATH": str(_ROOT),
        "ADMIN_TOKEN": _ADMIN_TOKEN,
        "ENCRYPTION_KEY": "a-key-that-only-the-fault-run-uses",
        "BURST_SECONDS": "0.5",
        "MODEL_TIMEOUT_SECONDS": str(plan.model_seconds),
        "RECONCILE_SECONDS": str(plan.reconcile_seconds),
    }
