"""The servers under test, each a process of its own that knows only the fakes."""

import os
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, sleep

import httpx
import psutil

from atiende.settings import Settings
from bench.compare.workload import CASES, Failed
from tests.support.front import TOKEN
from tests.support.postgres import free_port

ROOT = Path(__file__).parents[2]
FOLDERS = {case.folder for case in CASES}

# Nothing in the caller's environment may change a default, or send anything out.
CLEAN = {name.upper(): "" for name in Settings.model_fields}
CLEAN |= {
    f"{prefix}_TRACING{suffix}": "false"
    for prefix in ("LANGSMITH", "LANGCHAIN")
    for suffix in ("", "_V2")
}
CLEAN |= {"AGNO_TELEMETRY": "false", "OPENAI_API_BASE": "", "OPENAI_PROXY": "", "no_proxy": "*"}
CLEAN |= {"PYTHONPATH": str(ROOT)}


@dataclass(frozen=True)
class Server:
    process: psutil.Popen
    url: str
    http: httpx.Client
    log: Path

    def cpu_seconds(self):
        times = self.process.cpu_times()
        return times.user + times.system


def run_atiende(folder, business, env):
    launcher = [sys.executable, "-m", "bench.compare.launcher"]
    return _run([*launcher, "serve", "--business", business, "--port"], folder, env)


def run_baseline(folder, name, python, env):
    return _run([python, "-m", "bench.compare.baselines", name, *FOLDERS], folder, env)


@contextmanager
def _run(command, folder, env):
    """The port is the command's last argument."""
    port, log = free_port(), folder / "server.log"
    url = f"http://127.0.0.1:{port}"
    own = {"PUBLIC_URL": url, "API_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{folder}/desk.db"}
    # Nothing here speaks TLS, and every model client would load the world's certificates.
    own |= {"SSL_CERT_FILE": "", "SSL_CERT_DIR": str(folder)}
    env, headers = os.environ | CLEAN | own | env, {"Authorization": f"Bearer {TOKEN}"}
    with (
        log.open("wb") as out,
        httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False) as http,
        psutil.Popen([*command, str(port)], cwd=folder, env=env, stdout=out, stderr=out) as process,
    ):
        try:
            yield _once_ready(Server(process, url, http, log))
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()  # its data is thrown away, so it need finish nothing


def _once_ready(server):
    deadline = monotonic() + 120
    while server.process.poll() is None and monotonic() < deadline:
        with suppress(httpx.TransportError):
            server.http.get("/healthz").raise_for_status()
            return server
        sleep(0.1)
    raise Failed(f"A server did not start:\n{server.log.read_text()}")
