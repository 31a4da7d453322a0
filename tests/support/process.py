"""`atiende serve`, or `atiende worker`, as a process of its own."""

import os
import subprocess
import sys
import time

import httpx

from tests.support.front import TOKEN
from tests.support.postgres import free_port

ATIENDE = [sys.executable, "-m", "atiende"]


class Served:
    def __init__(self, folder, business, env, command="serve"):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "serve.log"
        self._folder = folder
        self._arguments = [*command.split(), "--business", business, "--port", str(self.port)]
        defaults = {"PUBLIC_URL": self.url, "API_TOKEN": TOKEN}
        self._env = os.environ | defaults | {"DATABASE_URL": f"sqlite:///{folder}/desk.db"} | env

    def __enter__(self):
        headers = {"Authorization": f"Bearer {TOKEN}"}
        self.http = httpx.Client(base_url=self.url, headers=headers, trust_env=False)
        self.start()
        return self

    def __exit__(self, *exception):
        self.http.close()
        self.stop()

    def launch(self):
        command = [*ATIENDE, *self._arguments]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, cwd=self._folder, env=self._env, stdout=log, stderr=log
            )

    def start(self):
        self.launch()
        for _ in range(1200):
            assert self.process.poll() is None, self.log.read_text()
            try:
                self.http.get("/healthz").raise_for_status()
            except httpx.TransportError:
                time.sleep(0.05)
            else:
                return
        raise TimeoutError(self.log.read_text())

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def items(self, path, **query):
        response = self.http.get(f"/api/{path}", params={"limit": 1000, **query})
        return response.raise_for_status().json()["items"]
